import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import type { Reading } from '../statement.ts';

/** On each of `days`, every account spends 1.00. */
function file(accounts: number, days: number, balanceOf?: (account: number, row: number) => number) {
  const rows = Array.from({ length: accounts * days }, (_, row) => {
    const [account, day] = [row % accounts, Math.floor(row / accounts)];
    const balance = balanceOf ? `,${balanceOf(account, row)}.00` : '';
    return `${1001 + account},2024-03-1${day},Lantern,-1.00${balance}`;
  });
  return [`Account,Date,Description,Amount${balanceOf ? ',Balance' : ''}`, ...rows].join('\n');
}

const shapeOf = ({ statements, questions }: Reading) => ({
  rows: statements.map(({ rows }) => rows.length),
  asks: questions.map(({ id }) => id),
});

test('many accounts are parted without a question where each has its own running balance', () => {
  const reading = readText(file(13, 3, (account, row) => 500 * (account + 1) - Math.floor(row / 13)));
  expect(shapeOf(reading)).toEqual({ rows: Array(13).fill(3), asks: [] });
  expect(reading.statements[12]).toMatchObject({
    account: 'Account 1013',
    opening: 650_100,
    closing: 649_800,
  });
});

test('one running balance through all the rows shows that the column names payees', () => {
  expect(shapeOf(readText(file(13, 3, (_, row) => 500 - row)))).toEqual({ rows: [39], asks: [] });
});

test.each([
  [13, 2, Array(13).fill(2)],
  [3, 1, [3]],
])('%i accounts over %i days with no balances are asked about', (accounts, days, rows) => {
  const read = (answers = {}) => shapeOf(readText(file(accounts, days), { answers }));
  expect(read()).toEqual({ rows, asks: ['accounts'] });
  expect(read({ accounts: 'several' })).toEqual({ rows: Array(accounts).fill(days), asks: [] });
  expect(read({ accounts: 'one' })).toEqual({ rows: [accounts * days], asks: [] });
});

test('more accounts than a file may hold are read as one, and it says so', () => {
  const reading = readText(file(201, 1));
  expect(shapeOf(reading)).toEqual({ rows: [201], asks: [] });
  expect(reading.notes).toEqual([expect.stringContaining('201 accounts')]);
});
