import { expect, test } from 'vitest';
import { BILL } from './testing/papers.ts';
import { readKind } from './testing/read.ts';

const billOf = (text, options) => {
  const { kind, data, asked, fault } = readKind(text, options);
  const [{ vendor, number, date, due, lines }] = data;
  return [kind, vendor, number, date, due, lines[0]?.amount, ...asked, ...(fault ? [fault] : [])];
};

test.each([
  [BILL, ['Fernhill Paper Supply, Inc.', 'FP-2041', '2026-03-16', '2026-04-15', 129_900]],
  [
    'INVOICE\nQuay Linen Co\n\nInvoice #    Date    Terms\n7718    03/04/2026    Net 30\nDue date 04/03/2026\n\nNapkins    85.00\nBalance due    $85.00',
    ['Quay Linen Co', '7718', '2026-03-04', '2026-04-03', 8500],
  ],
  [
    'Tax Invoice\nFrom: Lark Design Ltd\nInvoice number INV-0031\nDate: 9 March 2026\nPayable within 14 days\nSubtotal £1,000.00\nDiscount 100.00\nVAT @ 20% 180.00\nTotal £1,080.00\nAmount paid 0.00\nAmount due £1,080.00',
    ['Lark Design Ltd', 'INV-0031', '2026-03-09', '2026-03-23', 108_000],
  ],
  [
    'Valley Power\nYour electric bill\nBill date: Mar 5, 2026\nPrevious balance    210.00\nCurrent charges    188.40\nTotal amount due by Mar 26, 2026    $398.40',
    ['Valley Power', undefined, '2026-03-05', '2026-03-26', 18_840],
  ],
  [
    'Vendor,Oak Dairy\nInvoice No,88\nInvoice Date,2026-03-02\nDue Date,2026-03-09\nItem,Amount\nMilk,40.00\nCream,12.50\nTotal,52.50',
    ['Oak Dairy', '88', '2026-03-02', '2026-03-09', 5250],
  ],
  [
    'TAX INVOICE    Invoice Date    Kea Produce Ltd\nBirch Works    3 Aug 2026    PO Box 4\nInvoice Number    Auckland\nINV-0342\nSubtotal    120.00\nTOTAL GST 15%    18.00\nTOTAL NZD    138.00\nDue Date: 20 Aug 2026',
    ['Kea Produce Ltd', 'INV-0342', '2026-08-03', '2026-08-20', 13_800],
  ],
  [
    'Invoice\nInvoice number    8F2A-07\nDate of issue    August 1, 2026\nDate due    August 31, 2026\nPixel Cloud    Bill to\n5 Market St    Birch Works\nTotal    $49.00',
    ['Pixel Cloud', '8F2A-07', '2026-08-01', '2026-08-31', 4900],
  ],
])('bill %# is read', (text, expected) => {
  expect(billOf(text)).toEqual(['bill', ...expected]);
});

test('a credit note is below zero, and its currency is read', () => {
  const { data } = readKind(
    'Lark Design\nCredit note\nCredit note number 12\nDate 13.03.2026\nTotal    1.080,00 €',
    { kind: 'bill' },
  );
  expect(data).toMatchObject([{ currency: 'EUR', lines: [{ amount: -108_000 }] }]);
});

test('figures that disagree hold a bill back', () => {
  expect(readKind(BILL.replace('$1,299.00', '$1,399.00')).fault).toMatch(
    /subtotal of 1,200.00.*total of 1,399.00/,
  );
  expect(readKind(BILL.replace(/Toner.*\n/, '')).questions[0].text).toMatch(/lines come to 820.00/);
  expect(readKind(`${BILL}\nPrevious balance    40.00`).questions[0].text).toMatch(
    /earlier balance of 40.00/,
  );
});

test('day or month first is asked where nothing proves it', () => {
  const text = BILL.replace('03/16/2026', '03/04/2026').replace('04/15/2026', '04/05/2026');
  expect(readKind(text).asked).toEqual(['date-order']);
  expect(billOf(text, { answers: { 'date-order': 'dmy' } }).slice(3)).toEqual([
    '2026-04-03',
    '2026-05-04',
    129_900,
  ]);
});

test('a list gives every bill, and is held to its total', () => {
  const list =
    'Vendor,Bill No,Bill Date,Due Date,Amount\nOak Dairy,88,2026-03-02,2026-03-09,40.00\nOak Dairy,88,2026-03-02,2026-03-09,12.50\nQuay Linen,7,2026-03-04,,85.00\nTotal,,,,';
  const { kind, data, fault } = readKind(`${list}137.50`);
  expect([kind, data.map(({ lines }) => lines.length), fault]).toEqual(['bill', [2, 1], undefined]);
  expect(readKind(list.replace('85.00', '')).fault).toBe('Line 4 has no amount.');
  expect(readKind(`${list}140.00`).fault).toMatch(/137.50.*140.00/);
  expect(readKind('Who,When,Owed\nOak Dairy,2026-03-02,40.00', { kind: 'bill' }).asked).toContain(
    'column-vendor',
  );
});

test('a statement that mentions invoices, and a paid receipt, are no bills', () => {
  expect(
    readKind('Date,Description,Amount\n2026-03-02,INVOICE 88 OAK DAIRY,-40.00\n2026-03-03,TOTAL WINE,-9.00')
      .kind,
  ).toBe('statement');
  expect(
    readKind('Pixel App\nReceipt\nInvoice number 4471\nDate Mar 3, 2026\nTotal $20.00\nAmount paid $20.00')
      .kind,
  ).toBe('receipt');
});

/** The amounts under each answer to the one question. */
function underAnswers(text) {
  const [{ id, choices }] = readKind(text).questions;
  return choices.map(({ value }) =>
    readKind(text, { answers: { [id]: value } }).data.flatMap(({ lines }) =>
      lines.map(({ amount }) => amount),
    ),
  );
}

test.each([
  `${BILL}\nPayments/Credits    -299.00\nBalance due    1,000.00`,
  `${BILL}\nAmount paid    299.00`,
  BILL.replace(/Total .*/, 'Deposit paid    -299.00\nBalance due    1,000.00'),
])('a bill that is partly paid is entered whole or as what is left, on the person’s word: %#', (text) => {
  expect(underAnswers(text)).toEqual([[129_900], [100_000]]);
});

test.each(['PAID', '*** Paid in full ***', 'Paid on 03/20/2026', 'Balance due    0.00'])(
  'an invoice that ends in %s may be a receipt',
  (mark) => {
    expect(readKind(`${BILL}\n${mark}`).asked).toEqual(['kind']);
    expect(readKind(`${BILL}\n${mark}`, { answers: { kind: 'bill' } })).toMatchObject({
      asked: [],
      data: [{ lines: [{ amount: 129_900 }] }],
    });
  },
);

test('terms that speak of paying, and the payment of an earlier bill, are no payment of this one', () => {
  for (const line of ['Must be paid in full within 30 days', 'Paid    0.00'])
    expect(readKind(`${BILL}\n${line}`).asked).toEqual([]);
  const power =
    'Valley Power\nYour electric bill\nBill date: Mar 5, 2026\nPrevious balance    210.00\nPayment received    -210.00\nCurrent charges    188.40\nAmount due    188.40';
  expect(billOf(power).slice(5)).toEqual([18_840]);
});

test('a list’s open balances and statuses count', () => {
  const list = `Vendor,Type,Num,Date,Due Date,Status,Amount,Open Balance
Oak Dairy,Bill,1,2026-03-02,2026-04-01,Open,700.00,300.00
Oak Dairy,Bill,2,2026-03-03,2026-04-02,Paid,40.00,
Oak Dairy,Bill,3,2026-03-04,2026-04-03,Void,55.00,
Oak Dairy,Bill Payment,4,2026-03-05,,,-20.00,-20.00`;
  expect(underAnswers(list)).toEqual([[70_000, 4000], [30_000]]);
});

test('a receipt’s total is not that of a suggested tip', () => {
  expect(readKind('Luigi\nReceipt\nMar 3, 2026\nTotal 64.00\n20% tip: 10.80 Total 64.80').data.total).toBe(
    6400,
  );
});
