import { z } from 'zod';
import { readBooks } from './call-books.ts';

const LATEST_ROWS = 50;

const money = { amount: z.int(), currency: z.string() };

const Accounts = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      kind: z.string(),
      currency: z.string(),
      balance: z.int(),
      through: z.string().nullable(),
      chain_issues: z.array(z.string()),
    }),
  ),
});

const Spending = z.object({
  by_currency: z.array(z.object(money)),
  by_category: z.array(z.object({ category: z.string(), ...money })),
});

const Rows = z.object({
  count: z.int(),
  unreviewed: z.int(),
  items: z.array(
    z.object({
      id: z.string(),
      date: z.string(),
      description: z.string(),
      status: z.string(),
      category: z.string(),
      ...money,
    }),
  ),
});

export async function readOverview(space: string) {
  const [accounts, spending, rows] = await Promise.all([
    readBooks(space, 'purch_accounts', Accounts),
    readBooks(space, 'purch_spend', Spending),
    readBooks(space, 'purch_transactions', Rows, { order: 'newest', limit: LATEST_ROWS }),
  ]);
  return { accounts: accounts.items, spending, rows };
}

export type Figures = Awaited<ReturnType<typeof readOverview>>;
