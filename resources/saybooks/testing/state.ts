import type { Books } from '../store/books.ts';

/** Listed apart from store/changes.ts, so that a table which undo stops tracking is still compared. */
const NOT_THE_RECORD = ['audit', 'card', 'change', 'proposal', 'proposal_line', 'sqlite_sequence'];

/** Every row of the record, to compare before and after. Opening postings are remade, so their ids are left out. */
export function recordOf(books: Books): Record<string, unknown[]> {
  const tables = books.all<{ name: string }>(
    "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name",
  );
  const rowsOf = (table: string) =>
    books.all(`SELECT * FROM ${table} ${table === 'posting' ? 'WHERE opening_of IS NULL' : ''} ORDER BY id`);
  return {
    ...Object.fromEntries(
      tables.filter(({ name }) => !NOT_THE_RECORD.includes(name)).map(({ name }) => [name, rowsOf(name)]),
    ),
    openings: books.all(
      'SELECT opening_of, account_id, currency, date, amount FROM posting WHERE opening_of IS NOT NULL ORDER BY 1, 2, 3',
    ),
  };
}
