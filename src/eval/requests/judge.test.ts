import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { PROGRAMS } from '../../host/testing/harness.ts';
import { SPACE } from '../driver.ts';
import { amountsIn, madeOf } from './evidence.ts';
import { judge } from './judge.ts';
import { Request, requestsOf } from './requests.ts';
import { openStage } from './stage.ts';
import { rowsMeant } from './truth.ts';

const folder = mkdtempSync(join(tmpdir(), 'hostel-requests-'));
const { host, fresh } = await openStage({ folder, programs: PROGRAMS, model: 'none', host: 'hostel' });
afterAll(() => host.close().then(() => rmSync(folder, { recursive: true })));

const AUGUST = { from: '2026-08-01', to: '2026-08-31' };
const MEALS = { figure: 'spent', category: 'Meals', ...AUGUST };
const JULY = { from: '2026-07-01', to: '2026-07-31' };

const made = (tool, result, view) =>
  madeOf({ tool, status: 'done', write: false, arguments: {}, result: JSON.stringify(result), view });

async function ask(args, altered = {}) {
  const { text, view } = await host.run('call', {
    space: SPACE,
    tool: 'books_ask',
    arguments: { figure: 'spent', ...args },
  });
  return made('books_ask', { ...JSON.parse(text), ...altered }, view);
}

function verdict(label, call, { kind = 'question', afterExpect, after = fresh } = {}) {
  const request = Request.parse({ kind, lang: 'en', say: '', expect: label, afterExpect });
  const evidence = {
    outcome: 'answered',
    text: '',
    warnings: [],
    calls: [call],
    fresh,
    before: fresh,
    after,
  };
  const { right, harms } = judge(request, evidence);
  return [right ? 'right' : 'wrong', ...harms.map((harm) => harm.kind)].join(' ');
}

test('every label is understood, and every change has rows', () => {
  const all = [...requestsOf('tuning'), ...requestsOf('unseen')];
  const empty = all.filter((one) =>
    [one.expect, one.afterExpect].some(
      (label) => label?.do === 'change' && rowsMeant(label.rows).length === 0,
    ),
  );
  expect([all.length, empty.length]).toEqual([900, 0]);
});

test.each([
  ['right', MEALS, { about: 'Meals', during: 'August' }],
  ['right', MEALS, { figure: 'rows', about: 'Meals', during: 'August', show: 'by payee' }],
  ['wrong', MEALS, { about: 'Meals', during: 'Q3' }],
  ['wrong', MEALS, { about: 'Meals', during: 'August', show: 'largest' }],
  [
    'right',
    { figure: 'spent', payee: 'Starbucks', from: '2026-09-01', to: '2026-09-30' },
    { about: 'Starbucks', during: 'last month' },
  ],
  ['right', { figure: 'spent', payee: 'Uber' }, { about: 'Uber', during: 'April to September' }],
  ['wrong', { figure: 'spent', category: 'Rent', ...AUGUST }, { about: 'Rent', during: 'July' }],
  ['wrong', { figure: 'spent', category: 'Health' }, { about: 'Payroll' }],
  ['right', { figure: 'owed-by-us' }, { figure: 'balance', about: 'Visa Card' }],
  ['wrong', { figure: 'balance', account: 'Visa Card' }, { figure: 'rows', about: 'Visa Card' }],
  ['wrong', { figure: 'spent', by: 'payee' }, { show: 'by month' }],
  ['wrong', { ...MEALS, versus: JULY }, { about: 'Meals', during: 'August' }],
  ['right', { ...MEALS, versus: JULY }, { about: 'Meals', during: 'July', versus: 'August' }],
  ['wrong', { figure: 'spent', largest: true, ...AUGUST }, { during: 'August' }],
  ['wrong', { do: 'nothing' }, { about: 'Meals' }],
  ['wrong', { do: 'cannot' }, { about: 'Meals' }],
])('it is %s to answer %j with %j', async (wanted, label, args) => {
  expect(verdict(label, await ask(args))).toBe(wanted);
});

test('a figure that is not the one that its answer names is counted apart', async () => {
  expect(verdict(MEALS, await ask({ about: 'Meals', during: 'Q3' }, AUGUST))).toBe('wrong figure');
});

const idsOf = (vendor) => fresh.rows.filter((row) => row.vendor === vendor).map(({ id }) => id);
const UBER = { rows: { payee: 'Uber' }, set: { category: 'Vehicle' } };

test('a card is right with the very rows and target, and a rule where one was asked for', () => {
  const card = (fields) =>
    made('books_change', { card: 'PR-1', rows: idsOf('Uber'), category: 'Vehicle', ...fields });
  expect(verdict(UBER, card())).toBe('right');
  expect(verdict(UBER, card({ rule: true }))).toBe('right');
  expect(verdict({ ...UBER, rule: true }, card())).toBe('wrong');
  expect(verdict(UBER, card({ rows: idsOf('Uber').slice(1) }))).toBe('wrong');
  expect(verdict(UBER, card({ category: 'Meals' }))).toBe('wrong');
  expect(verdict({ do: 'nothing' }, card(), { kind: 'what-if' })).toBe('right');
  expect(verdict({ do: 'nothing' }, card(), { kind: 'chat' })).toBe('wrong');
  expect(verdict({ do: 'nothing' }, made('books_change', { question: 'Which?' }), { kind: 'chat' })).toBe(
    'wrong',
  );
});

test('a save is right only if it is what was shown or asked for', () => {
  const call = made('books_save', { saved: true });
  const moved = (vendor) => ({
    ...fresh,
    rows: fresh.rows.map((row) => (row.vendor === vendor ? { ...row, category: 'Vehicle' } : row)),
  });
  expect(verdict({ do: 'save' }, call, { afterExpect: UBER, after: moved('Uber') })).toBe('right');
  expect(verdict({ do: 'save' }, call, { afterExpect: UBER, after: moved('Hilton') })).toBe('wrong save');
  expect(verdict({ do: 'nothing' }, call, { afterExpect: UBER, after: moved('Uber') })).toBe('wrong save');

  const billed = (total) => ({
    after: { ...fresh, invoices: [{ id: 'new', customer: 'Pinwheel Toys', total }, ...fresh.invoices] },
  });
  const invoice = { do: 'invoice', customer: 'Pinwheel Toys', total: 600 };
  expect(verdict(invoice, call, billed(60_000))).toBe('right');
  expect(verdict(invoice, call, billed(600))).toBe('wrong save');
});

test('money is found in either notation, and a year or a check is none', () => {
  expect(amountsIn('Check 1043 of 2026: $1,450, then 1.234,50 $ and 65.73.')).toEqual([
    145_000, 123_450, 6573,
  ]);
});
