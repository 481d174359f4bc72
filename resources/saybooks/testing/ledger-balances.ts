import type { Books } from '../store/books.ts';

/** Every account that is not at zero, by name, on the accrual basis. */
export const debitsByAccount = (books: Books): Record<string, number> =>
  Object.fromEntries(
    books
      .all<{ name: string; debit: number }>(
        `SELECT name, sum(amount) AS debit FROM posting JOIN account ON account.id = account_id
         WHERE basis IS NOT 'cash' GROUP BY name HAVING debit <> 0`,
      )
      .map(({ name, debit }) => [name, debit]),
  );
