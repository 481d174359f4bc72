// The bank rows that files announce: a processor's payouts, and a payroll's withdrawals. Each has arrived once a row
// is coded to its clearing account. That is worked out each time, so recoding or discarding a row needs no upkeep.
import { fold } from '../../../src/statements/vocabulary/fold.ts';
import type { Account } from '../ledger/accounts.ts';
import { addDays, daysApart } from '../ledger/dates.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { mapped } from './mapping.ts';

export const PAYROLL = 'Payroll';

export interface Expected {
  key: string;
  /** The latest file that tells of it. */
  document_id: number;
  date: string;
  /** Signed as the bank's row will be. */
  amount: number;
  currency: string;
  words: string;
  reference: string | null;
  /** The report has no payouts, and this is only a day's takings, which may be paid out together with others. */
  presumed: number;
  row?: Txn | undefined;
}

/** A processor, or the payroll. */
export interface Channel {
  name: string;
  isPayroll: boolean;
  account: Account;
  expected: Expected[];
  /** The days on which its row may come. */
  window(one: Expected): [from: string, to: string];
  /** Whether the bank's own words, or the person's earlier coding of that payee, say that the row is this channel's. */
  names(row: Pick<Txn, 'description' | 'payee_id'>): boolean;
}

/** Days before and after. Pay is drawn ahead of the pay date, and its taxes may follow weeks later. */
const WINDOWS = { payout: [1, 7], withdrawal: [7, 21] } as const;

const PAYOUTS = `
  SELECT * FROM (
    SELECT coalesce(payout, date) AS key, max(document_id) AS document_id, currency, max(reference) AS reference,
      coalesce(max(CASE WHEN paid IS NOT NULL THEN payout_date END), max(payout_date), date) AS date,
      coalesce(sum(paid), sum(net)) AS amount, payout IS NULL AS presumed, processor || ' payout' AS words
    FROM report_line WHERE processor = @name
      AND (payout IS NOT NULL OR NOT EXISTS (SELECT 1 FROM report_line WHERE processor = @name AND payout IS NOT NULL))
    GROUP BY coalesce(payout, date), currency
  ) WHERE amount <> 0 ORDER BY date, key`;

const WITHDRAWALS = `
  SELECT 'withdrawal ' || withdrawal.id AS key, document_id, date, amount, currency, NULL AS reference, 0 AS presumed,
    'Payroll: ' || name AS words
  FROM withdrawal JOIN pay_run ON pay_run.id = pay_run_id ORDER BY date, withdrawal.id`;

/** Rows of the same amount first, and in order. A row that is left over may then be one that came short. */
function arrive(channel: Channel, rows: Txn[]): void {
  const free = new Set(rows);
  const near = (one: Expected, some: Txn[]) => {
    const [from, to] = channel.window(one);
    return some.filter(
      (row) => free.has(row) && row.currency === one.currency && row.date >= from && row.date <= to,
    );
  };
  const take = (one: Expected, row?: Txn) => row && free.delete((one.row = row));
  const byAmount = Map.groupBy(rows, ({ amount }) => amount);
  for (const one of channel.expected) take(one, near(one, byAmount.get(one.amount) ?? [])[0]);
  const open = () => channel.expected.filter(({ row, presumed }) => !row && !presumed);
  // However late, if the person coded it so.
  for (const one of open())
    take(
      one,
      byAmount
        .get(one.amount)
        ?.find((row) => free.has(row) && row.currency === one.currency && row.date > one.date),
    );
  for (const one of open()) {
    const alike = near(one, [...free]).filter(({ amount }) => amount * one.amount > 0);
    take(one, alike.sort((a, b) => daysApart(a.date, one.date) - daysApart(b.date, one.date))[0]);
  }
}

function channelNamed(books: Books, name: string): Channel {
  const isPayroll = name === PAYROLL;
  const account = mapped(books, 'clearing', name)!;
  const rows = books.all<Txn>(
    'SELECT * FROM txn WHERE id IN (SELECT txn_id FROM posting WHERE account_id = ?) ORDER BY date, id',
    account.id,
  );
  const providers = isPayroll
    ? books.all<{ provider: string }>('SELECT DISTINCT provider FROM pay_run WHERE provider IS NOT NULL')
    : [];
  const marks = [name, ...providers.map(({ provider }) => provider)].map(fold).filter(Boolean);
  const payees = new Set(rows.flatMap(({ payee_id }) => payee_id ?? []));
  const [before, after] = WINDOWS[isPayroll ? 'withdrawal' : 'payout'];
  const channel: Channel = {
    name,
    isPayroll,
    account,
    expected: isPayroll ? books.all<Expected>(WITHDRAWALS) : books.all<Expected>(PAYOUTS, { name }),
    window: ({ date }) => [addDays(date, -before), addDays(date, after)],
    names: ({ description, payee_id }) =>
      payees.has(payee_id ?? 0) || marks.some((mark) => ` ${fold(description)}`.includes(` ${mark}`)),
  };
  arrive(channel, rows);
  return channel;
}

export const channelsOf = (books: Books): Channel[] =>
  books
    .all<{ line: string }>("SELECT line FROM mapping WHERE source = 'clearing' ORDER BY id")
    .map(({ line }) => channelNamed(books, line));
