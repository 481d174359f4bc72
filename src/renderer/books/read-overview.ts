import { readBooks } from './call-books.ts';

const LATEST_ROWS = 50;

export async function readOverview(space: string) {
  const [accounts, spending, rows] = await Promise.all([
    readBooks(space, 'purch_accounts'),
    readBooks(space, 'purch_spend'),
    readBooks(space, 'purch_transactions', { order: 'newest', limit: LATEST_ROWS }),
  ]);
  return { accounts: accounts.items, spending, rows };
}

export type Figures = Awaited<ReturnType<typeof readOverview>>;
