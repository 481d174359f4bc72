// What the books really hold, read from their file and not through the app.
import Database from 'better-sqlite3';
import { spaceFile } from '../../src/host/spaces.ts';
import { SPACE } from './person.ts';

function query<Row>(home: string, sql: string): Row[] {
  const db = new Database(spaceFile(home, SPACE), { readonly: true });
  try {
    return db.prepare<[], Row>(sql).all();
  } finally {
    db.close();
  }
}

export const storedRows = (home: string) =>
  query<{ date: string; description: string; amount: number; status: string; category: string | null }>(
    home,
    `SELECT date, description, amount, status, account.name AS category
     FROM txn LEFT JOIN account ON account.id = category_id ORDER BY txn.id`,
  );

export const rememberedVendors = (home: string) =>
  query<{ name: string }>(home, 'SELECT name FROM vendor WHERE category_id IS NOT NULL').map(
    ({ name }) => name,
  );

export const categoriesOf = (home: string, words: string) =>
  storedRows(home).flatMap(({ description, category }) => (description.includes(words) ? [category] : []));
