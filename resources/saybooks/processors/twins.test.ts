import { expect, test } from 'vitest';
import { debitsByAccount } from '../testing/ledger-balances.ts';
import { space } from '../testing/space.ts';

const SALE = '2026-03-02,100.00,3.00,97.00';
const PRINTED = `Date,Gross,Fee,Net\n${SALE}`;
const exported = (...ids) => ['Date,Gross,Fee,Net,ID', ...ids.map((id) => `${SALE},${id}`)].join('\n');

test.each([
  [PRINTED, exported('a', 'b')],
  [exported('a'), `${PRINTED}\n${SALE}`],
  [exported('a'), exported('b')],
])('a line with no id is the one of its day and amounts, and two ids are two sales: %#', (...texts) => {
  const { call, books } = space();
  for (const text of texts) call('purch_import_processor_report', { text, processor: 'Till' });
  expect(debitsByAccount(books).Sales).toBe(-20_000);
});

test('an unnamed report that repeats a processor’s lines waits', () => {
  const { call } = space();
  call('purch_import_processor_report', { text: exported('a'), processor: 'Till' });
  expect(() => call('purch_import_processor_report', { text: PRINTED })).toThrow('lines from Till');
});
