import { expect, test } from 'vitest';
import type { ProposalLine } from '../../../src/contract/views.ts';
import { space } from '../testing/space.ts';

function withRows() {
  const books = space();
  books.importRows([
    ['2026-01-03', -900, 'CORNER OVEN'],
    ['2026-01-09', -1100, 'CORNER OVEN'],
    ['2026-01-12', -90_000, 'QUAYSIDE PROPERTIES'],
    ['2026-01-31', -500, 'MONTHLY SERVICE FEE'],
  ]);
  const queue = (): ProposalLine[] => books.call('purch_review_queue').lines;
  const decide = (line: ProposalLine | undefined, category: unknown, always?: boolean) =>
    books.call('purch_decide_review', {
      decisions: [{ rows: line?.rows.map(({ id }) => id), category, always }],
    });
  const remembered = () => books.call('purch_vocabulary').vendors.map(({ name }: { name: string }) => name);
  return { ...books, queue, decide, remembered };
}

test('one decision codes all of a vendor, and an accepted proposal keeps its source', () => {
  const { queue, decide, rows, remembered, call } = withRows();
  const [rent, bakery, fee] = queue();
  expect([rent?.amount, bakery?.amount, fee?.amount]).toEqual([-90_000, -2000, -500]);
  decide(bakery, 'Meals');
  decide(rent, 'Rent', false);
  decide(fee, fee?.category, false);
  expect(rows()).toMatchObject([
    { category: 'Meals', coded_by: 'Chosen by you' },
    { category: 'Meals' },
    { category: 'Rent' },
    { category: 'Bank fees', coded_by: fee?.source },
  ]);
  expect(remembered()).toEqual(['Corner Oven']);
  call('purch_forget_vendor', { vendor: 'Corner Oven' });
  expect(remembered()).toEqual([]);
});

test('a line that was coded meanwhile is refused whole', () => {
  const { queue, decide, rows, code } = withRows();
  const bakery = queue()[1];
  code('T-0001', 'Groceries');
  expect(() => decide(bakery, 'Meals')).toThrow('T-0001 is no longer waiting for review');
  expect(rows().slice(0, 2)).toMatchObject([{ category: 'Groceries' }, { status: 'unreviewed' }]);
});

test('an account is found by its label, but not in another currency', () => {
  const { call } = withRows();
  const find = (label: string, currency?: string) =>
    call('purch_find_account', { label, currency }).account_id;
  expect(find('Account 1100')).toBe(call('purch_accounts').items[0].id);
  expect([find('Checking 1100', 'EUR'), find('Checking 2200')]).toEqual([null, null]);
});
