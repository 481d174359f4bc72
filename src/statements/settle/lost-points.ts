import { count } from '../counting.ts';
import type { Table } from '../draft.ts';

/**
 * A recogniser may miss a decimal point. In a column where most sums have two decimals, a whole number is read as
 * having them too. Its digits stay as seen, and unless balances then confirm it, the person is asked.
 */
export function withLostPoints(table: Table): Table {
  const decimal = table.columns.map((_, column) => {
    const figures = table.entries.flatMap((entry) => entry.figures[column] ?? []);
    return count(figures, ({ places }) => places === 2) * 2 > figures.length;
  });
  const entries = table.entries.map((entry) => ({
    ...entry,
    figures: entry.figures.map((figure, column) =>
      figure?.size && decimal[column] && figure.places === 0
        ? { ...figure, size: figure.size / 100, pointless: true }
        : figure,
    ),
  }));
  return { ...table, entries };
}
