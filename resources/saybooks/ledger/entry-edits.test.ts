import { expect, test } from 'vitest';
import { ledgerSpace } from '../testing/figures.ts';
import { recordOf } from '../testing/state.ts';

const WEAR = { Depreciation: 700, 'Fixed assets': -700 };
const wear = (amount: number) => [
  { account: 'Depreciation', debit: amount },
  { account: 'Fixed assets', credit: amount },
];

test('an open entry is changed in place, its reversal with it, and undo puts it back', () => {
  const { books, call, entry, profit } = ledgerSpace();
  const entry_id = entry('2026-01-31', WEAR, { reverse: true });
  const before = recordOf(books);
  expect(call('gl_update_entry', { entry_id, date: '2026-02-28', lines: wear(900) })).toMatchObject({
    id: entry_id,
    memo: 'By hand',
    reversed_on: '2026-03-01',
  });
  expect(['01', '02', '03'].map((month) => profit({ period: `2026-${month}` }).Depreciation)).toEqual([
    undefined,
    900,
    -900,
  ]);
  expect(() => call('gl_update_entry', { entry_id, lines: [wear(1)[0], wear(2)[1]] })).toThrow(
    /does not balance/,
  );
  call('core_undo');
  expect(recordOf(books)).toEqual(before);
});

test('a void entry cannot be changed, nor the change before its void undone', () => {
  const { call, entry } = ledgerSpace();
  const entry_id = entry('2026-01-31', WEAR);
  const { undo } = call('gl_update_entry', { entry_id, lines: wear(900) }).meta;
  call('gl_void_entry', { entry_id, reason: 'Wrong' });
  expect(() => call('gl_update_entry', { entry_id, memo: 'Again' })).toThrow(/is void/);
  expect(() => call('core_undo', undo.arguments)).toThrow(/later work depends on it/);
});

test('a locked entry can be copied to an open day, with its payees', () => {
  const { call, entry, lock } = ledgerSpace();
  const entry_id = entry('2026-01-31', WEAR, { payee: 'Alder Roofing' });
  lock('2026-01-31');
  const { lines, locked } = call('gl_entry', { entry_id });
  expect([locked, lines[0].payee]).toEqual([true, 'Alder Roofing']);
  expect(call('gl_copy_entry', { entry_id, date: '2026-02-10' })).toMatchObject({ id: 'JE-0002', lines });
});

test.for([
  ['2026-02-28', ['2026-03-31', '2026-04-30']],
  ['2026-01-30', ['2026-02-28', '2026-03-30', '2026-04-30']],
] as const)('an entry of %s repeats on its day of each month, and no month twice', ([date, days]) => {
  const { call, entry } = ledgerSpace();
  const entry_id = entry(date, WEAR);
  call('gl_repeat_entry', { entry_id, through: '2026-03-31' });
  call('gl_repeat_entry', { entry_id, through: '2026-05-15' });
  expect(
    call('gl_entries')
      .items.map((one) => one.date)
      .reverse(),
  ).toEqual([date, ...days]);
  expect(() => call('gl_repeat_entry', { entry_id: 'JE-2', through: '2026-04-30' })).toThrow(/No month/);
  expect(() => call('gl_repeat_entry', { entry_id, through: '2062-01-01' })).toThrow(/at most 120 months/);
});

test('later repeats are changed or stopped together', () => {
  const { call, cells, entry } = ledgerSpace();
  const { entries } = call('gl_repeat_entry', { entry_id: entry('2026-01-31', WEAR), through: '2026-05-31' });
  expect(call('gl_update_entry', { entry_id: entries[0], lines: wear(900), and_later: true }).changed).toBe(
    4,
  );
  call('gl_void_entry', { entry_id: entries[2], reason: 'Sold', and_later: true });
  expect(cells('profit-and-loss')).toContainEqual(['Depreciation', 700, 900, 900, 0, 0, 2500]);
});
