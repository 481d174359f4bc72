// A question as the books understand it, from loose arguments and back to exact ones.
import { z } from 'zod';
import { type Account, isProfitAndLoss, takesStatements } from '../ledger/accounts.ts';
import type { Period } from '../ledger/dates.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import { usualSpendingEnd } from '../reports/usual-period.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency } from '../store/settings.ts';
import { type Calendar, calendarOf, meansPrevious, readPeriod, readVersus } from './periods.ts';
import { type Named, type Records, recordsOf } from './records.ts';
import { beside, isSpan, monthOf, periodTitle } from './spans.ts';
import {
  accountsOf,
  dollars,
  inCents,
  inDollars,
  periodMeant,
  spelledAll,
  type Subject,
  subjectOf,
  loose,
} from './subject.ts';

export const FIGURES = {
  spent: 'Spent',
  received: 'Received',
  profit: 'Profit',
  balance: 'Balance',
  owed_to_us: 'Owed to you',
  owed_by_us: 'You owe',
  rows: 'Rows',
  subscriptions: 'Subscriptions',
};
export type Figure = keyof typeof FIGURES;
export const figure = z.enum(Object.keys(FIGURES) as Figure[]);

export const GROUPINGS = ['month', 'quarter', 'payee', 'category', 'account'] as const;
export type Grouping = (typeof GROUPINGS)[number];
export const PICKS = ['largest', 'smallest', 'latest', 'list', 'count', 'average'] as const;
export const SHOWS = [...GROUPINGS.map((by) => `by ${by}` as const), ...PICKS];
export type Show = (typeof SHOWS)[number];

/** These group by payee, and also say which way the money went. */
const SIDES = { 'by vendor': 'spent', 'by customer': 'received' } as const;
const isSided = (show?: string): show is keyof typeof SIDES => Object.hasOwn(SIDES, show ?? '');

export const ASKED = {
  figure,
  about: loose.optional().describe('category, payee, account or check'),
  during: loose.optional().describe('period, in words'),
  max: dollars.optional(),
  min: dollars.optional(),
  show: z.enum([...SHOWS, 'by vendor', 'by customer']).optional(),
  through: loose.optional().describe('account'),
  versus: loose.optional().describe('other period'),
};
export type Asked = z.output<z.ZodObject<typeof ASKED>>;

export interface Question {
  figure: Figure;
  records: Named[];
  period: Period;
  versus?: Period | undefined;
  /** Sizes of a row, in cents. */
  min?: number | undefined;
  max?: number | undefined;
  show?: Show | undefined;
}

/** What answering needs of the books, read once for a call. */
export interface Setting {
  books: Books;
  all: Records;
  calendar: Calendar;
  home: string;
}

export const settingOf = (books: Books): Setting => ({
  books,
  all: recordsOf(books),
  calendar: calendarOf(books),
  home: homeCurrency(books),
});

export const groupingOf = ({ show }: Question) => GROUPINGS.find((by) => show === `by ${by}`);

/** It stands on a day, and is no total over a period. */
export const isStanding = (asked: Figure) => ['balance', 'owed_to_us', 'owed_by_us'].includes(asked);

function suits(asked: Figure, record: Named): boolean {
  const type = 'account' in record ? record.account.type : undefined;
  if (asked === 'balance') return type !== undefined && !isProfitAndLoss(type);
  if (asked === 'owed_to_us') return record.kind === 'payee' && record.customer;
  if (asked === 'owed_by_us') return type === 'liability';
  return type !== (asked === 'spent' ? 'income' : asked === 'received' ? 'expense' : null);
}

/** Which way a record's money goes, where that is plain: from its kind, or else from all its rows so far. */
function wayOf({ books }: Setting, record: Named): 'spent' | 'received' | undefined {
  if (record.kind === 'account' || (record.kind === 'category' && record.account.kind)) return undefined;
  if (record.kind === 'check') return 'spent';
  if (record.kind === 'category' && isProfitAndLoss(record.account.type))
    return record.account.type === 'income' ? 'received' : 'spent';
  const { out, into } =
    record.kind === 'category'
      ? books.get<{ out: number; into: number }>(
          'SELECT total(amount > 0) AS out, total(amount < 0) AS "into" FROM posting WHERE account_id = ? AND txn_id IS NOT NULL',
          record.account.id,
        )!
      : books.get<{ out: number; into: number }>(
          `SELECT total((amount < 0) <> (status = 'refund')) AS out, total((amount > 0) <> (status = 'refund')) AS "into" FROM txn WHERE vendor = ?`,
          record.name,
        )!;
  if (record.kind === 'payee' && record.customer && !out) return 'received';
  return out && !into ? 'spent' : into && !out ? 'received' : undefined;
}

/** The figure that these records have, which is not always the one asked for. */
function figureFor(
  setting: Setting,
  { figure: asked, show, about = '' }: Asked,
  { records, side }: Pick<Subject, 'records' | 'side'>,
): Figure {
  const ways = new Set(records.flatMap((record) => wayOf(setting, record) ?? []));
  if (side && ways.size === 0) ways.add(side === 'income' ? 'received' : 'spent');
  const [way] = ways.size === 1 ? ways : [];
  const accounts = accountsOf(records);
  const held =
    records.length > 0 &&
    accounts.length === records.length &&
    !accounts.some(({ type }) => isProfitAndLoss(type));
  const only = (test: (account: Account) => boolean) => held && accounts.every(test);
  const onlyPayees = records.length > 0 && records.every(({ kind }) => kind === 'payee');

  // A model may give the figure itself as what the question is about.
  if (records.length === 0 && /\b(profit|net income)\b/i.test(about)) return 'profit';
  if (held && /\bbalance\b/i.test(about) && !records.some(({ name }) => /balance/i.test(name)))
    return 'balance';
  if (asked === 'rows') return side && way ? way : asked;
  if (asked === 'subscriptions') return asked;
  if (
    accounts.some(({ role }) => role === 'uncategorised') ||
    records.some(({ kind }) => kind === 'row' || kind === 'check')
  )
    return 'rows';
  if (asked === 'spent' || asked === 'received') return way ?? asked;
  // A list is of the very lines that make up the profit, on its own basis.
  if (asked === 'profit') return show === 'list' ? asked : (way ?? asked);
  if (only(({ role }) => role === 'receivable')) return 'owed_to_us';
  if (asked === 'balance') {
    if (records.every((one) => one.kind === 'payee' && one.customer) && onlyPayees) return 'owed_to_us';
    return held || (records.length === 0 && !way) ? asked : (way ?? 'rows');
  }
  if (held) return asked === 'owed_by_us' && only((one) => subtypeOf(one) === 'payable') ? asked : 'balance';
  if (onlyPayees && way) return way === 'received' ? 'owed_to_us' : 'owed_by_us';
  return asked;
}

function periodsOf({ books, calendar }: Setting, { during, versus }: Asked, notes: string[]) {
  let period = during ? periodMeant('during', during, readPeriod(during, calendar), notes) : {};
  if (!versus) return { period };
  if (period.from && !period.to) period = { ...period, to: calendar.today };
  if (!period.to && meansPrevious(versus)) period = monthOf(usualSpendingEnd(books));
  const other = periodMeant('versus', versus, readVersus(versus, period, calendar), notes);
  if (!period.to && isSpan(other)) period = beside(other, 1);
  return { period, versus: other.from || other.to ? other : undefined };
}

export function understand(setting: Setting, asked: Asked) {
  const args = isSided(asked.show)
    ? {
        ...asked,
        show: 'by payee' as const,
        figure: isStanding(asked.figure) ? asked.figure : SIDES[asked.show],
      }
    : { ...asked, show: asked.show };
  const { all, home } = setting;
  const about = subjectOf(all, 'about', args.about, { suits: (record) => suits(args.figure, record) });
  const through = subjectOf(all, 'through', args.through, { suits: ({ kind }) => kind === 'account' });
  const notes = [...about.notes, ...through.notes];
  const named = about.records.filter((one) => !through.records.some(({ name }) => name === one.name));
  // One account through another is the money that moved between them.
  const moved =
    !isStanding(args.figure) &&
    accountsOf(through.records, 'account').length > 0 &&
    accountsOf(named).some(takesStatements);
  const records = [
    ...named.map((one): Named => (moved && one.kind === 'account' ? { ...one, kind: 'category' } : one)),
    ...through.records.map((one): Named =>
      named.length > 0 && (one.kind === 'words' || 'ids' in one) ? { ...one, narrows: true } : one,
    ),
  ];
  // A model that fills every argument writes 0 for no limit.
  const [min, max] = [args.min, args.max].map((size) => (size ? inCents(size, home) : undefined));
  const periods = periodsOf(setting, args, notes);
  const question: Question = {
    figure: moved ? 'rows' : figureFor(setting, args, { records, side: about.side }),
    records,
    ...periods,
    ...(min && max && min > max ? { min: max, max: min } : { min, max }),
    // A comparison is of totals, and must not be headed as anything else.
    show: periods.versus && PICKS.some((pick) => pick === args.show) ? undefined : args.show,
  };
  return { question, notes, others: about.others };
}

/** Arguments that are understood as this very question. */
export function argumentsOf({ all, home }: Setting, question: Question): Asked {
  const { records, period, versus, min, max, show } = question;
  const through = records.every(({ kind }) => kind === 'account')
    ? []
    : records.filter(({ kind, narrows }) => kind === 'account' || narrows);
  return {
    figure: question.figure,
    about: spelledAll(
      all,
      records.filter((one) => !through.includes(one)),
    ),
    during: period.from || period.to ? periodTitle(period) : undefined,
    max: inDollars(max, home),
    min: inDollars(min, home),
    show,
    through: spelledAll(all, through),
    versus: versus && periodTitle(versus),
  };
}
