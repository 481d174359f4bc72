import { expect, test } from 'vitest';
import { inTurn, space } from '../testing/space.ts';

function imported() {
  const books = space();
  books.importRows([
    ['2026-05-04', -450, 'FERN CAFE'],
    ['2026-05-09', -9000, 'SWIFT RAIL'],
  ]);
  return books;
}

test('a write named by its id is undone after a restart, once, and the log says who and why', () => {
  const first = imported();
  const { undo } = first.code('T-0001', 'Meals').meta;
  first.code('T-0002', 'Travel');
  first.books.db.close();

  const { call, rows } = space('business', first.books.file);
  call(undo.tool, { ...undo.arguments, _reason: 'Asked to' }, inTurn('1'));
  expect(rows().map(({ category }) => category)).toEqual(['Uncategorised', 'Travel']);
  expect(call('core_audit', { subject_id: 'T-0001' }).items).toMatchObject([
    { id: 'A-0002', actor: 'person', undone_by: 'A-0004' },
  ]);
  expect(call('core_audit').items[0]).toMatchObject({
    command: 'core_undo',
    actor: 'model',
    reason: 'Asked to',
    ok: true,
  });
  expect(() => call(undo.tool, undo.arguments)).toThrow(/already undone/);
});

test('it is refused, with the write in the way, where later work changed or needs its rows', () => {
  const { call, code, importRows } = imported();
  code('T-0001', 'Meals');
  expect(() => call('core_undo', { id: 'A-0001' })).toThrow(/later work depends on it: A-0002 \(Fern Cafe/);
  call('core_undo');
  importRows([['2026-06-04', -450, 'FERN CAFE']]);
  expect(() => call('core_undo', { id: 'A-0001' })).toThrow(/later work depends on it: A-0005/);
});

test('a discard cannot be undone once the statement is back', () => {
  const { call, importRows } = imported();
  call('purch_discard_source', { source_id: 'SRC-0001', reason: 'Wrong file' });
  importRows([['2026-05-04', -450, 'FERN CAFE']]);
  expect(() => call('core_undo', { id: 'A-0002' })).toThrow(/later work depends on it/);
});

test('a locked period does not change by any road, and the model cannot unlock it', () => {
  const { call, code, importRows } = imported();
  code('T-0001', 'Meals');
  expect(() => call('gl_close_period', { through: '2026-05-31', reason: 'Filed' }, inTurn('1'))).toThrow(
    /is a person's act/,
  );
  expect(call('gl_close_period', { through: '2026-05-31', reason: 'Filed' }).meta.flags).toEqual([
    '1 row up to 2026-05-31 still to review.',
    expect.stringContaining('Checking 1100 is on the wrong side'),
  ]);
  for (const change of [
    () => code('T-0001', 'Travel'),
    () => call('core_undo', { id: 'A-0002' }),
    () => call('purch_discard_source', { source_id: 'SRC-0001', reason: 'x' }),
    () => call('purch_rename_category', { from: 'Meals', to: 'Travel' }),
    () => call('gl_set_opening_balance', { account: 'Loans', date: '2026-01-01', amount: 5 }),
  ]) {
    expect(change).toThrow(/locked through 2026-05-31/);
  }
  expect(() => call('gl_reopen_period', { reason: 'x' }, inTurn('1'))).toThrow(/is a person's act/);
  expect(() => call('core_undo', {}, inTurn('1'))).toThrow(/is a person's act/);
  expect(importRows([['2026-06-04', -450, 'FERN CAFE']], { opening: -9450 }).rows_in).toBe(1);
  call('gl_reopen_period', { reason: 'An amendment' });
  expect(code('T-0001', 'Travel').category).toBe('Travel');
});

test('search takes text as text', () => {
  const { call, importRows } = imported();
  importRows([['2026-06-04', -450, "100% O'HARA_S"]]);
  expect(call('core_search', { q: '%' }).transactions).toMatchObject([{ id: 'T-0003' }]);
  expect(call('core_search', { q: "' OR 1 --" }).count).toBe(0);
  expect(call('core_search', { q: 'src-1' }).statements).toMatchObject([{ id: 'SRC-0001' }]);
});
