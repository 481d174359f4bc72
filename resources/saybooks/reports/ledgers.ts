import { z } from 'zod';
import { ACCOUNT_TYPES, allAccounts, isProfitAndLoss, natural, requireAccount } from '../ledger/accounts.ts';
import { LATE_ROWS } from '../ledger/balances.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import { bounds, periodWords } from '../ledger/dates.ts';
import { ROW_WORDS } from '../ledger/journal.ts';
import { paging, period as dates, text } from '../registry/fields.ts';
import { fitting, page, pageWindow } from '../registry/paging.ts';
import { boolean, figures, int, objects, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, money, shortened, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { CAVEATS, caveats } from './caveats.ts';
import {
  basisAndCurrency,
  currencyAmong,
  fiscalYearStart,
  IN_CURRENCY,
  namedPeriod,
  periodOf,
} from './scope.ts';

interface Owner {
  txn_id: number | null;
  entry_id: number | null;
  opening_of: number | null;
}

interface Posting extends Owner {
  date: string;
  account_id: number;
  currency: string;
  amount: number;
  note: string | null;
  payee_id: number | null;
}

/** The id and words of the row, entry or opening balance that a posting belongs to. */
function origin(books: Books, { txn_id, entry_id, opening_of }: Owner) {
  const words = (sql: string, id: number | null) =>
    shortened(books.get<{ words: string }>(sql, id)?.words ?? '', 300);
  if (txn_id)
    return {
      id: idOf('txn', txn_id),
      description: words(`SELECT ${ROW_WORDS} AS words FROM txn WHERE id = ?`, txn_id),
    };
  if (entry_id)
    return {
      id: idOf('entry', entry_id),
      description: words('SELECT memo AS words FROM entry WHERE id = ?', entry_id),
    };
  return {
    id: idOf('account', opening_of ?? 0),
    description: words("SELECT 'Opening balance of ' || name AS words FROM account WHERE id = ?", opening_of),
  };
}

const payeeOf = (books: Books, { payee_id, txn_id }: Posting) =>
  books.get<{ name: string }>(
    'SELECT name FROM payee WHERE id = coalesce(?, (SELECT payee_id FROM txn WHERE id = ?))',
    payee_id,
    txn_id,
  )?.name;

const sides = (amount: number) => ({ debit: Math.max(amount, 0), credit: Math.max(-amount, 0) });

export const ledger = defineTool({
  name: 'gl_ledger',
  title: "An account's ledger",
  module: 'reports',
  kind: 'read',
  description: 'Every posting to one account or category, with its running balance.',
  input: { account: text, ...namedPeriod, ...basisAndCurrency, ...paging },
  output: {
    account_id: string,
    account: string,
    type: z.enum(ACCOUNT_TYPES),
    ...IN_CURRENCY,
    ...figures('opening', 'closing'),
    ...paged({
      id: string,
      description: string,
      payee: string.optional(),
      date: string,
      debit: int,
      credit: int,
      ...figures('balance'),
    }),
    ...CAVEATS,
  },
  run(books, { basis = 'accrual', ...args }, call) {
    const account = requireAccount(books, args.account);
    const period = periodOf(books, args);
    const postings = postingsOn(books, basis);
    // Income and expenses of earlier fiscal years are retained earnings by now.
    const since = period.from && isProfitAndLoss(account.type) ? fiscalYearStart(books, period.from) : '';
    const held = books.all<{ currency: string; before: number; within: number; count: number }>(
      `SELECT currency, sum(amount * (date < @from)) AS before, sum(amount * (date >= @from)) AS within, sum(date >= @from) AS count
       FROM ${postings} WHERE account_id = @id AND date BETWEEN @since AND @to GROUP BY currency`,
      { ...bounds(period), id: account.id, since },
    );
    const scope = currencyAmong(books, held, args.currency ?? account.currency ?? undefined);
    const { currency } = scope;
    const { before = 0, within = 0, count = 0 } = held.find((one) => one.currency === currency) ?? {};
    const values = { ...bounds(period), ...pageWindow(call, args), id: account.id, currency };
    const inOrder = `FROM ${postings} WHERE account_id = @id AND currency = @currency AND date BETWEEN @from AND @to ORDER BY date, txn_id, id`;
    let running =
      before + books.number(`SELECT sum(amount) FROM (SELECT amount ${inOrder} LIMIT @offset)`, values);
    const items = books
      .all<Posting>(
        `SELECT * FROM ${postings} WHERE id IN (SELECT id ${inOrder} LIMIT @limit OFFSET @offset) ORDER BY date, txn_id, id`,
        values,
      )
      .map((posting) => ({
        ...origin(books, posting),
        payee: payeeOf(books, posting),
        date: posting.date,
        ...sides(posting.amount),
        ...amounts(currency, { balance: natural(account.type, (running += posting.amount)) }),
      }));
    return {
      result: {
        account_id: idOf('account', account.id),
        account: account.name,
        type: account.type,
        ...scope,
        ...amounts(currency, {
          opening: natural(account.type, before),
          closing: natural(account.type, before + within),
        }),
        ...page(call, args, count, items),
        ...caveats(books, period, basis, currency),
      },
      summary: `Read the ledger of ${account.name} ${periodWords(period)}: ${counted(count, 'posting')}.`,
    };
  },
});

export const journal = defineTool({
  name: 'core_journal',
  title: 'Read the journal',
  module: 'reports',
  kind: 'read',
  description:
    'The double-entry journal in date order: every row, invoice, payment and entry with its debits and credits.',
  input: { ...dates, ...basisAndCurrency, ...paging },
  output: {
    ...paged({
      id: string,
      description: string,
      date: string,
      currency: string,
      lines: objects({
        account: string,
        debit: int,
        credit: int,
        note: string.optional(),
        payee: string.optional(),
      }),
    }),
    by_currency: objects({ currency: string, ...figures('debit'), credit: int }),
    balanced: boolean,
    ...CAVEATS,
  },
  run(books, { basis = 'accrual', ...args }, call) {
    const values = { ...bounds(args), currency: args.currency ?? null };
    const postings = postingsOn(books, basis);
    const wanted = 'date BETWEEN @from AND @to AND (@currency IS NULL OR currency = @currency)';
    // A row that posted late is found with the entries, by the date of its postings.
    const onTime = `${wanted} AND id NOT IN (${LATE_ROWS})`;
    const others = `SELECT DISTINCT date, txn_id, entry_id, opening_of, currency FROM ${postings} WHERE (txn_id IS NULL OR txn_id IN (${LATE_ROWS})) AND ${wanted}`;
    const count = books.number(
      `SELECT (SELECT count(*) FROM txn WHERE ${onTime}) + (SELECT count(*) FROM (${others}))`,
      values,
    );
    const heads = books.all<Owner & { date: string; currency: string }>(
      `SELECT date, id AS txn_id, NULL AS entry_id, NULL AS opening_of, currency FROM txn WHERE ${onTime}
       UNION ALL ${others} ORDER BY date, txn_id, entry_id, opening_of, currency LIMIT @limit OFFSET @offset`,
      { ...values, ...pageWindow(call, args) },
    );
    const names = new Map(allAccounts(books).map(({ id, name }) => [id, name]));
    const items = heads.map((head) => {
      const column = head.txn_id ? 'txn_id' : head.entry_id ? 'entry_id' : 'opening_of';
      const legs = books.all<Posting>(
        `SELECT * FROM ${postings} WHERE ${column} = @id AND +currency = @currency ORDER BY id`,
        {
          id: head[column],
          currency: head.currency,
        },
      );
      const lines = legs.map((leg) => ({
        account: names.get(leg.account_id)!,
        ...sides(leg.amount),
        note: leg.note ?? undefined,
        payee: payeeOf(books, leg),
      }));
      return {
        ...origin(books, head),
        date: head.date,
        currency: head.currency,
        lines: fitting(call, lines, 2500),
      };
    });
    const totals = books.all<{ currency: string; debit: number; credit: number }>(
      `SELECT currency, sum(max(amount, 0)) AS debit, -sum(min(amount, 0)) AS credit FROM ${postings}
       WHERE ${wanted} GROUP BY account_id, currency`,
      values,
    );
    const by_currency = [...Map.groupBy(totals, ({ currency }) => currency)].map(([currency, group]) => ({
      currency,
      debit: sum(group, ({ debit }) => debit),
      credit: sum(group, ({ credit }) => credit),
      debit_display: money(
        sum(group, ({ debit }) => debit),
        currency,
      ),
    }));
    return {
      result: {
        ...page(call, args, count, items),
        by_currency,
        balanced: by_currency.every(({ debit, credit }) => debit === credit),
        ...caveats(books, args, basis, args.currency ?? 'each currency apart'),
      },
      summary: `Read the journal ${periodWords(args)}: ${counted(count, 'entry', 'entries')}.`,
    };
  },
});
