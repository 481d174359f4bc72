// What the journals for other programs share.
import type { AccountType } from '../ledger/accounts.ts';
import { chartOrder, type Placed } from '../ledger/chart-order.ts';
import { journalEntries, type JournalLine, type JournalScope } from '../ledger/journal.ts';
import { refuse } from '../registry/refusal.ts';
import type { Asked } from '../reports/report-tool.ts';
import type { Books } from '../store/books.ts';

const FIRST_CODE: Record<AccountType, number> = {
  asset: 10_000,
  liability: 20_000,
  equity: 30_000,
  income: 40_000,
  expense: 60_000,
};

/** An account with no code gets one from its type and id, so it is the same in every export. */
export function codedChart(books: Books): Map<number, Placed & { code: string }> {
  const accounts = chartOrder(books);
  const taken = new Set(accounts.map(({ code }) => code));
  return new Map(
    accounts.map((account) => {
      let made = String(FIRST_CODE[account.type] + account.id);
      while (taken.has(made)) made += '0';
      return [account.id, { ...account, code: account.code || made }];
    }),
  );
}

export function journalScope({ basis = 'accrual', account, ...asked }: Asked): JournalScope {
  if (account)
    refuse('invalid', 'A journal is of every account, so it takes no account.', { field: 'account' });
  return { ...asked, basis };
}

/** Neither form has a column for the currency, and neither takes a line of zero. */
export function codedEntries(books: Books, asked: Asked): JournalLine[][] {
  const entries = journalEntries(books, journalScope(asked))
    .map((lines) => lines.filter(({ amount }) => amount !== 0))
    .filter((lines) => lines.length > 0);
  const currencies = [...new Set(entries.map((lines) => lines[0]!.currency))];
  if (currencies.length > 1)
    refuse('missing', `This journal holds one currency. Name one of: ${currencies.join(', ')}.`, {
      field: 'currency',
    });
  return entries;
}

export const lineWords = ({ description, note }: JournalLine) =>
  note ? `${description} (${note})` : description;
