import { expect, test } from 'vitest';
import { BILL } from './testing/papers.ts';
import { readKind } from './testing/read.ts';

const VENDORS = `Oak Paper
Statement
Amount due: $612.00

Date        Transaction      Amount     Balance
10/31/2026  Balance forward             0.00
11/05/2026  INV #2041        428.00     428.00
11/20/2026  PMT #5512       -428.00     0.00
11/24/2026  INV #2077        612.00     612.00`;

test.each([
  [
    'a list of payouts',
    'id,Amount,Arrival Date (UTC),Status,Description\npo_1,96.80,2026-11-04,paid,PAYOUT\npo_2,193.90,2026-11-17,paid,PAYOUT',
  ],
  [
    'a list of deposits',
    'Deposit Date,Type,Collected,Fees,Deposited,Deposit ID\n2026-11-03,Payment,$100.00,-$2.70,$97.30,A1\n2026-11-16,Payment,$200.00,-$5.30,$194.70,A2',
  ],
  [
    'a list of payments whose refunds pass for a running balance',
    'id,Created date (UTC),Amount,Amount Refunded,Description\nch_1,2026-11-02,100.00,0.00,Order 1\nch_2,2026-11-14,200.00,200.00,Order 2',
  ],
  [
    'a list of open invoices',
    'Date,Num,Customer,Amount,Open Balance\n2026-11-02,1001,Acme,500.00,500.00\n2026-11-14,1002,Beta,700.00,300.00',
  ],
  [
    'a list of sales that keeps a running total',
    'Date,Product/Service,Memo,Amount,Balance\n2026-11-02,Catering,Lunch,500.00,500.00\n2026-11-14,Catering,Dinner,700.00,1200.00',
  ],
  ['a vendor’s statement', VENDORS],
  [
    'a vendor’s statement that ages what is due',
    `${VENDORS.replaceAll('INV #', 'Cups ')}\n\nCurrent   1-30 days   31-60 days   61-90 days`,
  ],
])('%s is a statement only on the person’s word', (_, text) => {
  expect(readKind(text)).toMatchObject({ kind: 'other', asked: ['kind'] });
  expect(readKind(text, { answers: { kind: 'statement' } }).kind).toBe('statement');
});

const titled = (title) =>
  `Ace Plumbing\n${title}\nInvoice #: 56\nDate: 11/14/2026\nDue Date: 12/14/2026\nBoiler    470.00\nTotal    $470.00`;

test.each(['ESTIMATE', 'Quote #311', 'PRO FORMA INVOICE', 'Remittance Advice'])(
  'a paper titled %s is a bill only on the person’s word',
  (title) => {
    expect(readKind(titled(title))).toMatchObject({ kind: 'other', asked: ['kind'] });
    expect(readKind(titled(title), { answers: { kind: 'bill' } }).data).toMatchObject([{ number: '56' }]);
  },
);

test('an invoice that quotes its order, and a bank whose deposits quote invoices, are not asked about', () => {
  for (const text of [titled('INVOICE\nPurchase order: 55'), `${BILL}\nEstimate 311`])
    expect(readKind(text)).toMatchObject({ kind: 'bill', asked: [] });
  expect(readKind(VENDORS.replace('Amount due: $612.00', 'Checking 4421')).kind).toBe('statement');
  expect(readKind('Date,Description,Amount\n2026-03-02,Purchase order 55,-40.00').kind).toBe('statement');
});
