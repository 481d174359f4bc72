// Rows, picked as a person picks them: by name, size, period and rank, or as those in front of them.
import { z } from 'zod';
import { longDate } from '../ledger/dates.ts';
import { counted, money } from '../registry/wording.ts';
import { type Txn, txnById } from '../review/rows.ts';
import { idOf, numberIn } from '../store/ids.ts';
import { askBack } from './asking-back.ts';
import { ORDERS } from './flows.ts';
import { eventsOf, linesOf } from './lines.ts';
import { readPeriod } from './periods.ts';
import { type Asked, type Question, type Setting, understand } from './question.ts';
import { listed } from './reply.ts';
import { periodPhrase, periodTitle } from './spans.ts';
import { inCents, subjectOf, titleOf } from './subject.ts';

export const pick = z.enum(['largest', 'smallest', 'latest', 'first']);

export interface Picking {
  about?: string | undefined;
  amount?: number | undefined;
  during?: string | undefined;
  pick?: z.output<typeof pick> | undefined;
  /** The very rows, by id. */
  rows?: string[] | undefined;
}

/** What was last put before the person. */
export interface Before {
  asked?: Asked | undefined;
  rows?: number[] | undefined;
  /** It was in front of them as they wrote. */
  fresh: boolean;
}

export interface Picked {
  rows: Txn[];
  /** Its names and period. */
  question: Question;
  /** How they were picked, for the head of the card. */
  words: string[];
  notes: string[];
  /** The rows that a rank or the list in front of the person narrowed these from. */
  among: Txn[];
  exact: boolean;
}

const RANKS = {
  largest: (a: Txn, b: Txn) => Math.abs(b.amount) - Math.abs(a.amount),
  smallest: (a: Txn, b: Txn) => Math.abs(a.amount) - Math.abs(b.amount),
  latest: (a: Txn, b: Txn) => b.date.localeCompare(a.date) || b.id - a.id,
  first: (a: Txn, b: Txn) => a.date.localeCompare(b.date) || a.id - b.id,
};

export const rowWords = ({ vendor, amount, currency, date }: Txn) =>
  `${vendor}, ${money(Math.abs(amount), currency)} on ${longDate(date)}`;

export const rowsWithIds = ({ books }: Setting, ids: (number | null | undefined)[]) =>
  [...new Set(ids)].flatMap((id) => (id && txnById(books, id)) || []);

export function askWhichRow(question: string, rows: Txn[]): never {
  return askBack(question, {
    options: rows.toSorted(RANKS.latest).map((row) => [rowWords(row), { rows: [idOf('txn', row.id)] }]),
    pages: [{ title: 'Open Transactions', page: 'transactions' }],
  });
}

/** The rows that an answer is about: of the largest and the like, that one. */
function rowsOf(setting: Setting, question: Question): Txn[] {
  const { show, figure } = question;
  const isFlow = figure === 'spent' || figure === 'received' || figure === 'profit';
  const events = eventsOf(linesOf(setting.books, isFlow ? question : { ...question, figure: 'rows' }));
  const ranked = show === 'largest' || show === 'smallest' || show === 'latest';
  const own = ranked
    ? events
        .filter(({ amount }) => !isFlow || amount > 0)
        .sort(ORDERS[show])
        .slice(0, 1)
    : events;
  return rowsWithIds(
    setting,
    own.map(({ txn_id }) => txn_id),
  );
}

/** People round, so where no row is that size to the cent, those within a unit or a hundredth count. */
function ofSize(rows: Txn[], amount: number): Txn[] {
  const gap = (row: Txn) => Math.abs(Math.abs(row.amount) - inCents(amount, row.currency));
  const exact = rows.filter((row) => gap(row) === 0);
  return exact.length > 0
    ? exact
    : rows.filter((row) => gap(row) < inCents(Math.max(1, Math.abs(amount) / 100), row.currency));
}

/**
 * `proposed` are rows that count as named though the ledger does not say so yet. A rank prefers the rows that `suits`
 * passes. With `mayBeNone`, a name that has no such rows is no question.
 */
export function pickRows(
  setting: Setting,
  args: Picking,
  before: Before,
  {
    suits,
    proposed,
    mayBeNone,
  }: { suits: (row: Txn) => boolean; proposed: (question: Question) => number[]; mayBeNone: boolean },
): Picked {
  const about = subjectOf(setting.all, 'about', args.about, {
    whole: false,
    suits: ({ kind }) => kind !== 'account',
  });
  const isUnread =
    args.during !== undefined && readPeriod(args.during, setting.calendar).periods.length === 0;
  const isPlain =
    isUnread &&
    about.records.length > 0 &&
    rowsOf(setting, { figure: 'rows', records: about.records, period: {} }).length === 1;
  const { question: dated, notes } = understand(setting, {
    figure: 'rows',
    during: isPlain ? undefined : args.during,
  });
  const earlier = before.asked && understand(setting, before.asked).question;
  const isDated = Boolean(dated.period.from ?? dated.period.to);
  const isNamed = about.records.length > 0;
  const inFront = () =>
    before.rows ? rowsWithIds(setting, before.rows) : earlier ? rowsOf(setting, earlier) : [];
  const sized = (rows: Txn[]) => (args.amount ? ofSize(rows, args.amount) : rows);
  const found = (question: Question) =>
    sized([...rowsOf(setting, question), ...rowsWithIds(setting, proposed(question))]);

  let question: Question = { ...dated, records: about.records };
  let rows: Txn[] = [];
  if (args.rows) {
    rows = rowsWithIds(
      setting,
      args.rows.map((id) => numberIn('txn', id)),
    );
  } else if (!isNamed && !isDated && !args.amount && !args.pick) {
    question = earlier ?? question;
    rows = inFront();
    if (rows.length === 0)
      askBack('Which rows do you mean? Name a payee, a check, an amount or a day.', {
        pages: [{ title: 'Open Transactions', page: 'transactions' }],
      });
  } else {
    // "The big one" and "only September's" are of what was just shown, if it has such a row.
    if (!isNamed && earlier && before.fresh) {
      const within = { ...earlier, show: undefined, ...(isDated && { period: dated.period }) };
      rows = !isDated && before.rows && before.rows.length > 1 ? sized(inFront()) : found(within);
      if (rows.length > 0) question = within;
    }
    if (rows.length === 0) rows = found(question);
  }
  let among = rows;

  // A name that stands in a list just shown means its rows there, unless the list was of that name.
  const isList =
    earlier && before.fresh && !before.rows && (earlier.show === 'list' || earlier.figure === 'rows');
  if (
    isList &&
    isNamed &&
    !isDated &&
    !args.rows &&
    !mayBeNone &&
    !earlier.records.some(({ name }) => about.records.some((one) => one.name === name))
  ) {
    const ids = new Set(inFront().map(({ id }) => id));
    if (rows.some(({ id }) => ids.has(id))) {
      rows = rows.filter(({ id }) => ids.has(id));
      question = { ...question, period: earlier.period };
    }
  }

  const names = listed(question.records.map(titleOf));
  const size = args.amount && money(inCents(args.amount, setting.home), setting.home);
  if (rows.length === 0 && !(mayBeNone && isNamed)) {
    const what = `${names && ` of ${names}`}${size ? ` for ${size}` : ''}${isDated ? ` ${periodPhrase(dated.period)}` : ''}`;
    askBack(`There is no row${what}, so nothing is changed.`, {
      options: [
        ...(size && (isNamed || isDated)
          ? [['Any amount', { amount: undefined }] as [string, { amount: undefined }]]
          : []),
        ...(isDated && (isNamed || size)
          ? [['Any date', { during: undefined }] as [string, { during: undefined }]]
          : []),
      ],
    });
  }
  if (args.pick && !args.rows && rows.length > 1) {
    among = rows;
    const own = rows.filter(suits);
    rows = (own.length > 0 ? own : rows).toSorted(RANKS[args.pick]).slice(0, 1);
  } else if (size && !isNamed && !args.rows && new Set(rows.map(({ vendor }) => vendor)).size > 1) {
    askWhichRow(`${counted(rows.length, 'row')} are for ${size}. Which is meant?`, rows);
  }

  const vendors = [...new Set(rows.map(({ vendor }) => vendor))];
  const isEveryDate = !question.period.from && !question.period.to;
  return {
    rows,
    question,
    among,
    exact: about.exact,
    notes: [...about.notes, ...notes],
    words: [
      (vendors.length === 1 && !isNamed ? vendors[0] : names) || counted(rows.length, 'row'),
      ...(size ? [size] : []),
      rows.length === 1 && (isEveryDate || args.rows)
        ? longDate(rows[0]!.date)
        : args.rows
          ? counted(rows.length, 'row')
          : periodTitle(question.period),
      ...(args.pick && among.length > 1 ? [`The ${args.pick}`] : []),
    ],
  };
}
