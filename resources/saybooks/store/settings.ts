import type { Books } from './books.ts';

type Name =
  | 'chart'
  | 'fiscal_year_start'
  | 'country'
  | 'entity'
  | 'basis'
  | 'archived'
  | 'billed_as'
  | `processor ${string}`;

export const setting = (books: Books, name: Name) =>
  books.get<{ value: string }>('SELECT value FROM setting WHERE name = ?', name)?.value;

export function setSetting(books: Books, name: Name, value: string): void {
  books.run(
    'INSERT INTO setting (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value',
    name,
    value,
  );
}

/** The company's currency, else that of the first bank or card account, else US dollars. */
export function homeCurrency(books: Books): string {
  const found = books.get<{ currency: string | null }>(
    `SELECT coalesce((SELECT currency FROM company),
       (SELECT currency FROM account WHERE currency IS NOT NULL ORDER BY id LIMIT 1)) AS currency`,
  );
  return found?.currency ?? 'USD';
}
