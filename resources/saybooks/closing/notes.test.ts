import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';

const USUAL = [
  [800_000, 'BIRCH DENTAL', 'Sales'],
  [-200_000, 'OAK PROPERTIES', 'Rent'],
  [-15_000, 'CASCADE POWER', 'Utilities'],
  [-9000, 'PIXEL HOSTING', 'Software and subscriptions'],
];

/** Three usual months, closed, and then an April of these rows. */
function notesOfApril(april: typeof USUAL) {
  const { call, importRows, code, rows } = space();
  let opening = 100_000;
  for (const [index, month] of [USUAL, USUAL, USUAL, april].entries()) {
    if (index === 3) call('gl_close_period', { through: '2026-03-31', reason: 'Quarter' });
    const { transactions } = importRows(
      month.map(([amount, words]) => [`2026-0${index + 1}-10`, amount, words]),
      { opening },
    );
    for (const [at, { id }] of transactions.entries()) code(id, month[at][2], { always: false });
    for (const [amount] of month) opening += amount;
  }
  const { ready, notes } = call('gl_close_checklist', { through: '2026-04-30' });
  expect(ready).toBe(true);
  return { notes, rowsOf: ({ rows: { payee, from, to } }) => rows({ vendor: payee, from, to }) };
}

test('a usual month, and one that is a little off, have no notes', () => {
  expect(notesOfApril(USUAL).notes).toEqual([]);
  expect(notesOfApril(USUAL.with(2, [-33_000, 'CASCADE POWER', 'Utilities'])).notes).toEqual([]);
});

test('a usual payee that is missing is noted, and opens its earlier rows', () => {
  const { notes, rowsOf } = notesOfApril(USUAL.slice(0, 3));
  expect(notes).toMatchObject([
    {
      kind: 'missing-payee',
      text: 'Pixel Hosting has no row in April 2026, after one in each of the 3 months before.',
    },
  ]);
  expect(rowsOf(notes[0])).toHaveLength(3);
});

test('a payee coded unlike before is noted', () => {
  const { notes, rowsOf } = notesOfApril(USUAL.with(2, [-15_000, 'CASCADE POWER', 'Meals']));
  expect(notes).toMatchObject([
    { kind: 'recoded', text: 'Cascade Power is Meals on 1 row in April 2026, and was Utilities before.' },
  ]);
  expect(rowsOf(notes[0])).toHaveLength(4);
});

test('an account far off its usual month is noted', () => {
  expect(notesOfApril([...USUAL, [-400_000, 'OAK PROPERTIES', 'Rent']]).notes).toEqual([
    {
      kind: 'unusual',
      text: 'Rent is $6,000.00 in April 2026, and usually $2,000.00.',
      rows: { account: 'Rent', currency: 'USD', from: '2026-04-01', to: '2026-04-30' },
    },
  ]);
});

test('rows set aside, and a loan that no lender has vouched for, are noted', () => {
  const { notes } = notesOfApril([
    ...USUAL,
    [-700, 'ODD CHARGE', 'Ignored'],
    [500_000, 'HARBOR LENDING', 'Loans'],
  ]);
  expect(notes.map(({ kind }) => kind)).toEqual(['unchecked-debt', 'set-aside']);
});
