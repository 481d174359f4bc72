// What stands owed on the ledger without an invoice or a bill: by a journal entry, as an opening balance, or as tax collected.
import { type Account, allAccounts, isProfitAndLoss } from '../ledger/accounts.ts';
import { monthEnd } from '../ledger/dates.ts';
import { type Subtype, subtypeOf, UNPAID } from '../ledger/subtypes.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { whileUnchanged } from '../store/unchanged.ts';

const OWING: Subtype[] = [...UNPAID, 'payroll_liability', 'current_liability'];

export interface Debt {
  account: Account;
  currency: string;
  date: string;
  /** Signed as the row would be that settles it. */
  amount: number;
  /** Null for an opening balance, and for all that was owed at a month's end. */
  entry_id: number | null;
  isOpening: boolean;
  payee_id: number | null;
  /** The income and expense accounts in which its entry counted it. */
  counted: number[];
}

type Line = Pick<Debt, 'currency' | 'date' | 'amount' | 'entry_id' | 'payee_id'> & {
  opening_of: number | null;
  kind: string | null;
};

/** A line is settled by one of its amount the other way, and otherwise the oldest are. Oldest first. */
function stillOwed(lines: Line[], sign: number): Line[] {
  const waiting = new Map<number, Line[]>();
  const met = new Set<Line>();
  for (const line of lines) {
    const other = waiting.get(-line.amount)?.shift();
    if (other) met.add(other).add(line);
    else (waiting.get(line.amount) ?? waiting.set(line.amount, []).get(line.amount)!).push(line);
  }
  let left = sum(lines, ({ amount }) => amount) * sign;
  return lines
    .toReversed()
    .flatMap((line) => {
      const amount = met.has(line) ? 0 : Math.min(left, line.amount * sign);
      if (amount <= 0) return [];
      left -= amount;
      return [{ ...line, amount: amount * sign }];
    })
    .reverse();
}

function debtsOn(books: Books, account: Account, profitAndLoss: Set<number>): Debt[] {
  // Invoices post to receivables on one basis only, and have their own doubts. So have bills.
  const lines = books.all<Line>(
    `SELECT currency, posting.date, amount, entry_id, payee_id, opening_of, kind FROM posting LEFT JOIN entry ON entry.id = entry_id
     WHERE account_id = ? AND (basis IS NULL OR (basis = 'accrual' AND ?)) ORDER BY posting.date, posting.id`,
    account.id,
    Number(account.role === 'tax'),
  );
  const countedBy = (entryId: number | null) =>
    books
      .all<{ account_id: number }>('SELECT account_id FROM posting WHERE entry_id = ?', entryId)
      .map(({ account_id }) => account_id)
      .filter((id) => profitAndLoss.has(id));
  return [...Map.groupBy(lines, ({ currency }) => currency)].flatMap(([currency, own]) => {
    const open = stillOwed(own, account.type === 'asset' ? 1 : -1).filter(({ kind }) => kind !== 'bill');
    const singly = open
      .filter(({ kind, opening_of }) => kind === 'manual' || opening_of !== null)
      .map(({ date, amount, entry_id, payee_id, opening_of }) => ({
        account,
        currency,
        date,
        amount,
        entry_id,
        payee_id,
        isOpening: opening_of !== null,
        counted: countedBy(entry_id),
      }));
    let amount = 0;
    const together = [...Map.groupBy(open, ({ date }) => monthEnd(date)).values()].map((month) => {
      amount += sum(month, (line) => line.amount);
      const { date } = month.at(-1)!;
      return {
        account,
        currency,
        date,
        amount,
        entry_id: null,
        payee_id: null,
        isOpening: false,
        counted: [],
      };
    });
    return [...singly, ...together];
  });
}

function debtsNow(books: Books): Debt[] {
  const accounts = allAccounts(books);
  const profitAndLoss = new Set(accounts.filter(({ type }) => isProfitAndLoss(type)).map(({ id }) => id));
  return accounts
    .filter((account) => !account.kind && account.role !== 'prepaid' && OWING.includes(subtypeOf(account)))
    .flatMap((account) => debtsOn(books, account, profitAndLoss));
}

export const openDebts = (books: Books): readonly Debt[] =>
  whileUnchanged(books, 'debts', () => debtsNow(books));
