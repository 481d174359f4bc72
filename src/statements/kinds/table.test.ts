import { expect, test } from 'vitest';
import { cellsOfText } from '../grid/cells.ts';
import { onlyOf } from '../vocabulary/fold.ts';
import { readTable } from './table.ts';

const COLUMNS = {
  date: { label: 'the date', names: onlyOf('date'), required: true },
  paid: { label: 'what was paid', names: [onlyOf('paid'), onlyOf('amount')], required: true },
  tax: { label: 'the tax', names: onlyOf('tax'), asked: true },
};

function read(text, options = {}) {
  const sheets = [cellsOfText(text)];
  const table = readTable({ top: sheets, sheets: () => sheets }, COLUMNS, options);
  const rows = table.rows.map((row) => [table.date(row, 'date'), table.money(row, 'paid', 'USD')]);
  return { rows, asked: table.questions().map(({ id }) => id), table };
}

test('columns are found by their names, under a title and in any order', () => {
  const { rows, asked, table } = read(
    'Fern Studio;;\nAmount;Paid;Date\n9,00;1.204,50;17.03.2026\n1,00;-;18.03.2026',
  );
  expect(rows).toEqual([
    ['2026-03-17', 120450],
    ['2026-03-18', 0],
  ]);
  expect(asked).toEqual([]);
  expect(table.above).toHaveLength(1);
});

test('an unknown layout asks which column is which, and is read by the answers', () => {
  const text = 'When,Sum,Levy\n2026-03-17,12.50,1.00';
  expect(read(text)).toMatchObject({ rows: [], asked: ['column-date', 'column-paid', 'column-tax'] });
  const answers = { 'column-date': 'When', 'column-paid': 'Sum', 'column-tax': 'none' };
  expect(read(text, { answers })).toMatchObject({ rows: [['2026-03-17', 1250]], asked: [] });
});

test('day or month first is proved by a row, or else asked', () => {
  expect(read('Date,Paid\n03/04/2026,1.00\n13/04/2026,1.00').rows[0][0]).toBe('2026-04-03');
  expect(read('Date,Paid\n03/04/2026,1.00').asked).toEqual(['date-order']);
  expect(read('Date,Paid\n03/04/2026,1.00', { dateOrder: 'dmy' })).toMatchObject({
    rows: [['2026-04-03', 100]],
    asked: [],
  });
});

test('a cell that cannot be read is named with its line', () => {
  expect(() => read('Date,Paid\n2026-03-17,1.00\n2026-03-18,twelve')).toThrow(
    'Line 3: "twelve" under Paid is no amount.',
  );
  expect(() => read('Date,Paid\n2026-02-30,1.00')).toThrow('Line 2: "2026-02-30" under Date is no date.');
});
