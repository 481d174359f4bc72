// What may turn a file round, and what may only ask.
import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { brief, text } from '../testing/brief.ts';

const CASES: [name: string, file: string, kind: string | null, reading: string][] = [
  [
    'receipts called charges, net of their fees',
    text`
    Transaction Date,Type,Order,Payout Status,Amount,Fee,Net
    2024-03-01,charge,#1,paid,80.00,2.62,77.38
    2024-03-02,charge,#2,pending,20.00,0.88,19.12
    2024-03-03,refund,#1,pending,-80.00,0.00,-80.00`,
    null,
    'unchecked: 2024-03-01 7738, 2024-03-02 1912, 2024-03-03 -8000',
  ],
  [
    'a card’s rows under a title that says so',
    'Oakbank Credit Card Statement\nDate,Description,Amount\n2024-03-01,Cafe,4.00\n2024-03-02,Taxi,9.00\n2024-03-03,PAYMENT THANK YOU,-20.00',
    'card',
    'unchecked: 2024-03-01 -400, 2024-03-02 -900, 2024-03-03 2000',
  ],
  [
    'receipts with no minus anywhere, net of their fees',
    'Date,Details,Gross,Commission,Paid to you\n2024-03-01,Shop sale,50.00,1.50,48.50\n2024-03-02,Shop sale,10.00,0.30,9.70',
    null,
    'unchecked: 2024-03-01 4850, 2024-03-02 970',
  ],
  [
    'receipts called charges, with nothing to show whose side it is',
    'Date,Type,Description,Amount\n2024-03-01,charge,Subscription,9.00\n2024-03-02,charge,Subscription,9.00\n2024-03-03,charge,Subscription,9.00\n2024-03-04,refund,Subscription,-9.00',
    null,
    'unchecked: 2024-03-01 -900, 2024-03-02 -900, 2024-03-03 -900, 2024-03-04 900 | asks signs',
  ],
  [
    'receipts worded from the payer’s side',
    text`
    Date,Description,Amount,Balance
    2024-03-01,Payment to Fennel Ltd,300.00,400.00
    2024-03-02,Payment to Fennel Ltd,200.00,600.00
    2024-03-03,Payment to Fennel Ltd,100.00,700.00
    2024-03-04,Sweep,-650.00,50.00`,
    'bank',
    'reconciled: 2024-03-01 30000, 2024-03-02 20000, 2024-03-03 10000, 2024-03-04 -65000 | asks signs',
  ],
  [
    'a holder named on the rows paid by card only',
    'Date,Description,Amount,Cardholder\n2024-03-01,Acme,900.00,\n2024-03-02,Birch,700.00,\n2024-03-03,Oakline,-8.00,Ada King',
    null,
    'unchecked: 2024-03-01 90000, 2024-03-02 70000, 2024-03-03 -800',
  ],
  [
    'a holder on every row of an account with a balance',
    'Date,Description,Amount,Balance,Card Holder\n2024-03-01,Acme,900.00,950.00,Ada\n2024-03-02,Birch,700.00,1650.00,Ada\n2024-03-03,Oakline,-8.00,1642.00,Ada',
    'bank',
    'reconciled: 2024-03-01 90000, 2024-03-02 70000, 2024-03-03 -800',
  ],
  [
    'a card’s number on every row of an account with a balance',
    'Date,Card No.,Description,Amount,Balance\n2024-03-01,4421,Acme,900.00,950.00\n2024-03-02,4421,Birch,700.00,1650.00\n2024-03-03,4421,Oakline,-8.00,1642.00',
    'bank',
    'reconciled: 2024-03-01 90000, 2024-03-02 70000, 2024-03-03 -800 | asks signs',
  ],
  [
    'a card with a member on every row',
    'Date,Description,Card Member,Amount\n2024-03-01,Lantern,Ada,24.10\n2024-03-02,Oakline,Bo,8.00',
    'card',
    'unchecked: 2024-03-01 -2410, 2024-03-02 -800 | asks signs',
  ],
  [
    'a card with a member on every row, and its payment',
    'Date,Description,Card Member,Amount\n2024-03-01,Lantern,Ada,24.10\n2024-03-02,Payment - thank you,Ada,-8.00',
    'card',
    'unchecked: 2024-03-01 -2410, 2024-03-02 800',
  ],
  [
    'invoices paid, with a holder on every row',
    'Date,Description,Card Holder,Amount\n2024-03-01,Invoice 7,Ada,900.00\n2024-03-02,Birch,Ada,700.00\n2024-03-03,Oakline,Ada,-8.00',
    null,
    'unchecked: 2024-03-01 90000, 2024-03-02 70000, 2024-03-03 -800 | asks signs',
  ],
  [
    'a bank account that receives a payment',
    'Date,Description,Amount,Balance\n2024-03-01,Payment received,900.00,950.00\n2024-03-02,Birch,-50.00,900.00\n2024-03-03,Oakline,-8.00,892.00',
    'bank',
    'reconciled: 2024-03-01 90000, 2024-03-02 -5000, 2024-03-03 -800',
  ],
  [
    'a bank account with a loan’s columns, which it leaves empty',
    'Date,Description,Amount,Principal,Interest,Balance\n2024-03-01,Acme,900.00,900.00,0.00,950.00\n2024-03-02,Birch,-50.00,-50.00,0.00,900.00',
    'bank',
    'reconciled: 2024-03-01 90000, 2024-03-02 -5000',
  ],
  [
    'a loan known by its balance',
    'Date,Description,Amount,Principal Balance\n2024-03-01,Payment,500.00,9500.00\n2024-04-01,Payment,500.00,9000.00',
    'loan',
    'reconciled: 2024-03-01 50000, 2024-04-01 50000',
  ],
  [
    'a card known only by the words of its payment',
    'Date,Description,Amount\n01/15/2024,LANTERN BOOKS,24.10\n01/16/2024,AUTOPAY PAYMENT - THANK YOU,-300.00\n01/17/2024,OAKLINE,8.00',
    'card',
    'unchecked: 2024-01-15 -2410, 2024-01-16 30000, 2024-01-17 -800 | asks signs',
  ],
  [
    'a loan’s export, by its columns',
    text`
    Date,Description,Payment Amount,Principal,Interest,Escrow,Balance
    2024-05-01,Instalment,700.00,404.00,196.00,100.00,38794.00
    2024-04-01,Instalment,700.00,402.00,198.00,100.00,39198.00
    2024-03-01,Instalment,700.00,400.00,200.00,100.00,39600.00`,
    'loan',
    'reconciled: 2024-03-01 40000, 2024-04-01 40200, 2024-05-01 40400',
  ],
  [
    'a loan whose interest is added to it',
    text`
    Mortgage statement
    Opening balance     9,000.00
    Closing balance     8,545.00
    Date         Description          Amount
    2024-03-05   Repayment           -500.00
    2024-03-31   Interest              45.00`,
    'loan',
    'reconciled: 2024-03-05 50000, 2024-03-31 -4500',
  ],
  [
    'a loan with no running balance',
    text`
    Loan number 55-0071        Maturity date 2029-01-05
    Beginning principal balance     9,000.00
    Ending principal balance        8,087.00
    Date         Description     Amount paid    Principal    Interest
    2024-03-05   Instalment           500.00       455.00       45.00
    2024-04-05   Instalment           500.00       458.00       42.00`,
    'loan',
    'reconciled: 2024-03-05 45500, 2024-04-05 45800',
  ],
  [
    'a bank account that pays a loan',
    text`
    Checking statement
    Ask us about a business loan
    Opening balance     900.00
    Closing balance     400.00
    Date         Description          Amount
    2024-03-05   Loan payment        -500.00`,
    'bank',
    'reconciled: 2024-03-05 -50000',
  ],
];

test.each(CASES)('%s', (_, file, kind, reading) => {
  const read = readText(file);
  expect([read.statements[0]?.kind, brief(read)]).toEqual([kind, reading]);
});

test.each(CASES.filter(([, , , reading]) => reading.includes('asks')))(
  'either answer settles %s',
  (_, file) => {
    const first = readText(file);
    const amounts = ({ statements }) => statements[0].rows.map(({ amount }) => amount);
    const [same, other] = first.questions[0]!.choices.map(({ value }) =>
      readText(file, { answers: { signs: value } }),
    );
    expect([same!.questions, other!.questions]).toEqual([[], []]);
    expect(amounts(same)).toEqual(amounts(first));
    expect(amounts(other)).toEqual(amounts(first).map((amount) => -amount));
    expect(other!.statements[0]!.check).toBe(first.statements[0]!.check);
  },
);

test('a loan beside a bank account is owed', () => {
  const { statements } = readText(text`
    Statement period: March 1, 2024 to March 31, 2024
    Checking account number 00127310
    Beginning balance     900.00
    Ending balance        450.00
    Date     Description     Deposits   Withdrawals
    03/04    Acme               50.00
    03/05    To van loan                     500.00

    Loan account number 00550071       Maturity date 2029-01-05
    Previous principal balance    9,000.00
    New principal balance         8,545.00
    Date     Description      Amount    Principal   Interest
    03/05    Instalment       500.00       455.00      45.00`);
  expect(statements).toMatchObject([
    { kind: 'bank', closing: 45_000, check: 'reconciled' },
    {
      kind: 'loan',
      account: 'Loan 0071',
      closing: -854_500,
      check: 'reconciled',
      rows: [{ amount: 45_500 }],
    },
  ]);
});

test('says why the reading won, when asked', () => {
  const file = CASES[0]![1];
  expect(readText(file).reasons).toBeUndefined();
  expect(readText(file, { explain: true }).reasons).toEqual([
    expect.stringMatching(
      /^The amounts are in "Net": they are another column less its fees\. It scores .* for "Amount"\.$/,
    ),
    'The amount includes "Fee": it is the net column.',
    'The file does not say what kind of account it is.',
    'The signs stand as printed: fees shrink the positive amounts, so those came in.',
    'No opening balance was found, so the rows cannot be added up against it.',
  ]);
});
