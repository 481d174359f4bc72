import { readBooks } from './call-books.ts';

const LATEST_ROWS = 50;

/** What books with no bank or card account may hold. */
async function readOthers(space: string) {
  const [invoices, entries] = await Promise.all([
    readBooks(space, 'solo_invoices', { limit: LATEST_ROWS }),
    readBooks(space, 'gl_entries', { limit: LATEST_ROWS }),
  ]);
  return { invoices, entries };
}

export async function readOverview(space: string) {
  const [accounts, spending, rows] = await Promise.all([
    readBooks(space, 'purch_accounts'),
    readBooks(space, 'purch_spend'),
    readBooks(space, 'purch_transactions', { order: 'newest', limit: LATEST_ROWS }),
  ]);
  return {
    accounts: accounts.items,
    spending,
    rows,
    ...(accounts.items.length === 0 && { others: await readOthers(space) }),
  };
}

export type Figures = Awaited<ReturnType<typeof readOverview>>;
export type Others = Awaited<ReturnType<typeof readOthers>>;
