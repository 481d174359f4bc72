import { expect, test } from 'vitest';
import { debitsByAccount } from '../testing/ledger-balances.ts';
import { space } from '../testing/space.ts';

const TILL_HEAD =
  'Date,Time,Gross Sales,Discounts,Service Charges,Net Sales,Gift Card Sales,Tax,Tip,Partial Refunds,Total Collected,Card,Cash,Square Gift Card,Fees,Net Total,Transaction ID,Deposit ID,Deposit Date,Event Type';
const TILL = [
  '2026-03-02,08:10,$100.00,-$10.00,$0.00,$90.00,$0.00,$7.20,$5.00,$0.00,$102.20,$102.20,$0.00,$0.00,-$2.80,$99.40,s1,DEP0001,2026-03-03,Payment',
  '2026-03-02,09:00,$20.00,$0.00,$0.00,$20.00,$0.00,$1.60,$0.00,$0.00,$21.60,$0.00,$21.60,$0.00,$0.00,$21.60,s2,,,Payment',
  '2026-03-16,10:00,$0.00,$0.00,$0.00,$0.00,$50.00,$0.00,$0.00,$0.00,$50.00,$50.00,$0.00,$0.00,-$1.40,$48.60,s3,DEP0002,2026-03-17,Payment',
  '2026-03-16,11:00,-$10.00,$0.00,$0.00,-$10.00,$0.00,-$0.80,$0.00,$0.00,-$10.80,-$10.80,$0.00,$0.00,$0.00,-$10.80,s4,DEP0002,2026-03-17,Refund',
  '2026-03-20,12:00,$15.00,$0.00,$0.00,$15.00,$0.00,$1.20,$0.00,$0.00,$16.20,$0.00,$0.00,$16.20,$0.00,$16.20,s5,,,Payment',
  '2026-03-31,13:00,$40.00,$0.00,$0.00,$40.00,$0.00,$3.20,$0.00,$0.00,$43.20,$43.20,$0.00,$0.00,-$1.20,$42.00,s6,,,Payment',
];
const till = (rows = TILL) => [TILL_HEAD, ...rows].join('\n');
const DEPOSITS = [
  ['2026-03-03', 9940, 'SQUARE INC 260303'],
  ['2026-03-18', 3780, 'SQUARE INC 260318'],
];
const MARCH = {
  periodStart: '2026-03-01',
  periodEnd: '2026-03-31',
  opening: 0,
  kind: 'bank',
  account: 'Checking',
};
const AFTER_MARCH = {
  Checking: 13720,
  Cash: 2160,
  'Square clearing': 4200,
  'Processing fees': 540,
  'Discounts given': 1000,
  'Refunds given': 1000,
  Sales: -17500,
  'Sales tax payable': -1240,
  'Tips payable': -500,
  'Gift cards outstanding': -3380,
};

function shop() {
  const made = space();
  return {
    ...made,
    report: (text = till(), more = {}) => made.call('purch_import_processor_report', { text, ...more }),
    bank: (rows = DEPOSITS) =>
      made.importRows(rows, { ...MARCH, closing: rows.reduce((all, row) => all + row[1], 0) }),
    blockers: () => made.call('gl_close_checklist', { through: '2026-03-31' }).blockers,
    balances: () => debitsByAccount(made.books),
  };
}

test.each(['report first', 'bank first', 'bank first, and coded as sales'])(
  'income is gross and counts once: %s',
  (order) => {
    const { report, bank, rows, code, balances, blockers, call } = shop();
    if (order !== 'report first') bank();
    if (order.endsWith('sales')) for (const { id } of rows()) code(id, 'Sales');
    const { meta } = report();
    if (order === 'report first') bank();
    expect(balances()).toEqual(AFTER_MARCH);
    expect(meta.flagged?.map((flag) => flag.code)).toEqual(
      order.endsWith('sales') ? ['counted-once'] : undefined,
    );
    expect(blockers()).toEqual([]);
    expect(call('gl_close_checklist', { through: '2026-03-31' }).clearing).toMatchObject([
      { name: 'Square', balance: 4200, on_its_way: 0, paired: 2 },
    ]);
  },
);

test('a report twice is refused, and one that overlaps adds only its new lines and payouts', () => {
  const { report, bank, balances } = shop();
  bank();
  report(till([TILL[0], TILL[1], TILL[2].replace('DEP0002,2026-03-17', ',')]));
  expect(report()).toMatchObject({ lines_in: 3, lines_skipped: 3, paired: 1 });
  expect(() => report(till(TILL.toReversed()))).toThrow('in the books already');
  expect(() => report(till(TILL.slice(1)))).toThrow('in the books already');
  expect(balances()).toEqual(AFTER_MARCH);
});

test('a deposit that only has the amount is proposed and doubted, and the answer holds for the next', () => {
  const { report, bank, call, balances, rows, importRows } = shop();
  bank([['2026-03-03', 9940, 'MERCHANT SETTLEMENT']]);
  expect(report().paired).toBe(0);
  expect(call('purch_review_queue').lines[0]).toMatchObject({ category: 'Square clearing' });
  const [doubt] = call('purch_doubts').items;
  expect(doubt).toMatchObject({
    kind: 'counted-twice',
    sides: [{ amount: 9940 }, { words: 'Square payout' }],
  });
  call('purch_settle_doubt', { id: doubt.id, answer: 'same' });
  importRows([['2026-03-18', 3780, 'MERCHANT SETTLEMENT']], { account: 'Checking' });
  expect(rows().map(({ category }) => category)).toEqual(['Square clearing', 'Square clearing']);
  expect(balances()).toEqual(AFTER_MARCH);
});

test('two deposits that fit one payout pair with neither', () => {
  const { report, bank, call } = shop();
  report();
  bank([DEPOSITS[0], ['2026-03-05', 9940, 'SQUARE INC 260305']]);
  expect(call('purch_doubts', { kind: 'counted-twice' }).items).toHaveLength(2);
});

test('a deposit from the processor or of the till’s cash is doubted while it is coded as income', () => {
  const { report, bank, call, code, rows, balances } = shop();
  bank([DEPOSITS[0], ['2026-03-09', 2000, 'BRANCH DEPOSIT'], ['2026-03-18', 3700, 'SQUARE INC INSTANT']]);
  for (const { id } of rows()) code(id, 'Sales');
  report();
  const doubts = call('purch_doubts').items;
  expect(doubts).toHaveLength(2);
  for (const { id } of doubts) call('purch_settle_doubt', { id, answer: 'same' });
  expect(balances()).toMatchObject({ Sales: -17500, Cash: 160 });
  expect(call('gl_close_checklist', { through: '2026-03-31' }).blockers).toMatchObject([
    { kind: 'processor', text: 'The bank has another amount for 1 Square payout.' },
  ]);
});

test('the close waits for a payout that no bank row shows, and for sales that no report has', () => {
  const { report, bank, blockers } = shop();
  bank([DEPOSITS[0]]);
  report();
  expect(blockers()).toMatchObject([{ text: 'No bank row was found for 1 Square payout ($37.80).' }]);

  const other = shop();
  other.bank([['2026-03-04', 30000, 'STRIPE TRANSFER']]);
  other.report(
    'balance_transaction_id,created_utc,currency,gross,fee,net,reporting_category\nt1,2026-03-02 10:00:00,usd,-300.00,0.00,-300.00,payout\nt2,2026-03-20 10:00:00,usd,100.00,3.20,96.80,charge',
  );
  expect(other.blockers()).toMatchObject([{ text: expect.stringContaining('Stripe paid out $203.20 more') }]);
});

test('what a report does not explain waits in Ask client', () => {
  const { report, balances } = shop();
  const { meta } = report(
    'Date,Name,Type,Gross,Fee,Net\n2026-03-04,Ink Club,Subscription Payment,-14.00,0.00,-14.00',
    { processor: 'Wallet' },
  );
  expect(meta.flagged).toMatchObject([{ code: 'unexplained' }]);
  expect(balances()).toEqual({ 'Ask client': 1400, 'Wallet clearing': -1400 });
  expect(report('Date,Name,Type,Gross,Fee,Net\n2026-03-05,Ann,Payment,10.00,-0.50,9.50').processor).toBe(
    'Wallet',
  );
});

test('undo and discard each take a report out whole, and a locked period takes none', () => {
  const { report, bank, call, balances, code, rows } = shop();
  bank();
  const before = balances();
  const { tool, arguments: args } = report().meta.undo;
  call(tool, args);
  expect(balances()).toEqual(before);
  expect(call('gl_discard_report', { id: report().id }).rows_to_review).toBe(2);
  expect(balances()).toEqual(before);

  for (const { id } of rows()) code(id, 'Sales');
  call('gl_close_period', { through: '2026-03-31', reason: 'Month end' });
  expect(() => report()).toThrow('locked through 2026-03-31');
});

test('a report is not taken as a statement, unless the person says that it is one', () => {
  const { call } = shop();
  expect(() => call('purch_import_statement', { text: till(), account: 'Till' })).toThrow(
    'is a processor’s report, not a statement',
  );
  expect(
    call('purch_import_statement', { text: till(), account: 'Till', file_kind: 'statement' }).rows_in,
  ).toBe(6);
});

test('sales tax is shown as collected, paid and due, month by month', () => {
  const { report, importRows, code, rows, call } = shop();
  report();
  importRows([['2026-04-20', -1200, 'STATE DEPT OF REVENUE']]);
  code(rows()[0].id, 'Sales tax payable');
  const period = { from: '2026-03-01', to: '2026-04-30' };
  expect(call('gl_sales_tax', period)).toMatchObject({ collected: 1240, paid: 1200, due: 40 });
  expect(call('gl_sales_tax', { period: '2026-04' })).toMatchObject({
    due_before: 1240,
    collected: 0,
    due: 40,
  });
  expect(call('gl_report', { report: 'sales-tax', ...period }).lines.map(({ cells }) => cells)).toEqual([
    ['Due at the start', null, null, 0],
    ['March 2026', 1240, 0, 1240],
    ['April 2026', 0, 1200, 40],
    ['Total', 1240, 1200, 40],
  ]);
});
