import { expect, test } from 'vitest';
import { reviewing, times } from '../testing/queue.ts';

const correct = (call, ...categories) => (
  call('purch_propose_review', { categories }),
  call('purch_apply_proposal')
);
const categoriesIn = (rows) => rows().map(({ category }) => category);

test('a row that was coded alone keeps its category when its payee is corrected', () => {
  const { pay, queue, decide, code, call, rows } = reviewing();
  const [, second] = pay(times(3, (at) => ['ZORVEX', -1000 - at]));
  decide(queue()[0], 'Office supplies');
  code(second, "Owner's draw", { always: false });
  correct(call, { vendor: 'Zorvex', category: 'Cost of goods' });
  expect(categoriesIn(rows)).toEqual(['Cost of goods', "Owner's draw", 'Cost of goods']);
  correct(call, { vendor: second, category: 'Meals' });
  correct(call, { vendor: 'Zorvex', category: 'Repairs' });
  expect(categoriesIn(rows)).toEqual(['Repairs', 'Meals', 'Repairs']);
});

test('so does a row that was chosen alone in the open proposal', () => {
  const { pay, call, rows } = reviewing();
  const [first] = pay(times(2, (at) => ['ZORVEX', -1000 - at]));
  call('purch_propose_review', { categories: [{ vendor: first, category: 'Meals' }] });
  call('purch_apply_proposal', { corrections: [{ vendor: 'Zorvex', category: 'Travel' }] });
  expect(categoriesIn(rows)).toEqual(['Meals', 'Travel']);
});

test('a deposit that was matched by hand stays matched', () => {
  const { pay, call, rows } = reviewing();
  const { id: customer_id } = call('core_create_customer', { name: 'Lark Studio' });
  const payment = call('solo_record_payment', { customer_id, amount: 60_000, received_at: '2026-01-01' });
  const [batch] = pay(
    [
      ['DEPOSIT', 60_000],
      ['DEPOSIT', 7000, 'Other income'],
    ],
    {},
  );
  call('rec_match', { transaction_id: batch, items: [{ item: payment.id }], reason: 'banked' });
  const before = rows()[0];
  correct(call, { vendor: 'Deposit', category: 'Sales' });
  expect(rows()).toMatchObject([before, { category: 'Sales' }]);
});

test('a long queue lists fewer rows, but adds up and decides each line whole', () => {
  const { pay, queue, decide } = reviewing();
  pay([...times(30, () => ['ZORVEX', -100]), ['QUILLBY', -50]]);
  const [line, other] = queue({ most_rows: 10 });
  expect([line.amount, line.count, line.rows.length, other.rows.length]).toEqual([-3000, 30, 9, 1]);
  expect(() => decide(line, 'Meals', { count: 29 })).toThrow('now has 30 rows');
  expect(decide(line, 'Meals', { count: 30 })).toMatchObject({ reviewed: 30, still_unreviewed: 1 });
});

test('a decision sees what has changed since the queue was read', () => {
  const { pay, queue, decide, call, rows } = reviewing();
  pay([['ZORVEX', -100]]);
  const [line] = queue();
  call('purch_add_rule', { label: 'Z', match: 'zorvex', category: 'Rent' });
  decide(line, 'Rent');
  expect(rows()[0].coded_by).toBe('Your rule: Z');
  expect(() => decide(line, 'Meals')).toThrow('no longer waiting');
});
