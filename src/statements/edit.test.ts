import { expect, test } from 'vitest';
import { checked } from './check.ts';
import { applyEdit } from './edit.ts';

const row = (amount: number, balance: number) => ({
  date: '2026-03-02',
  amount,
  description: 'Shop',
  balance,
});
const statement = (...rows: ReturnType<typeof row>[]) =>
  checked({
    account: null,
    kind: 'bank',
    currency: null,
    periodStart: null,
    periodEnd: null,
    opening: 1000,
    closing: 700,
    check: 'unchecked',
    rows,
  });
const typed = { date: '2026-03-03', amount: -200, description: 'Deli' };

test('a corrected row closes the gap and keeps its balance', () => {
  const misread = statement(row(-100, 900), row(-280, 700));
  expect(misread.mismatch).toEqual({ gap: 80, row: 1 });
  const mended = applyEdit(misread, { kind: 'set-row', index: 1, ...typed });
  expect(mended).toEqual({
    ...statement(row(-100, 900)),
    check: 'reconciled',
    mismatch: undefined,
    rows: [row(-100, 900), { ...typed, balance: 700 }],
  });
});

test('two faults that cancel are a mismatch', () => {
  expect(statement(row(-150, 900), row(-150, 700)).mismatch).toEqual({ gap: 0, row: 0 });
});

test('a row is added or removed', () => {
  expect(applyEdit(statement(row(-100, 900)), { kind: 'add-row', index: 1, ...typed }).check).toBe(
    'reconciled',
  );
  expect(
    applyEdit(statement(row(-100, 900), row(-5, 895), row(-200, 700)), { kind: 'remove-row', index: 1 })
      .check,
  ).toBe('reconciled');
});

test('a misread running balance gives way once the person’s figures add up', () => {
  expect(
    applyEdit(statement(row(-100, 600), row(-280, 700)), { kind: 'set-row', index: 1, ...typed }).check,
  ).toBe('reconciled');
  expect(
    applyEdit(statement(row(-100, 600)), { kind: 'set-balances', opening: null, closing: null }).check,
  ).toBe('unchecked');
});

test('flipping turns the rows, and the balances too if they agreed', () => {
  expect(applyEdit(statement(row(100, 900), row(200, 700)), { kind: 'flip-signs' })).toMatchObject({
    check: 'reconciled',
    opening: 1000,
  });
  expect(applyEdit(statement(row(-100, 900), row(-200, 700)), { kind: 'flip-signs' })).toMatchObject({
    check: 'reconciled',
    opening: -1000,
  });
});

test.each([-1, 1, 0.5])('index %d is refused', (index) => {
  expect(() => applyEdit(statement(row(-300, 700)), { kind: 'remove-row', index })).toThrow(
    /^There is no row .*: the statement has 1\.$/,
  );
});
