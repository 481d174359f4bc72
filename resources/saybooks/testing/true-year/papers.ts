// The year as its banks print it: statements with balances, and exports that overlap them and one another.
import type { Row, Statement } from '../../../../src/statements/statement.ts';
import { addDays, monthEnd } from '../../ledger/dates.ts';
import type { Dice } from './dice.ts';
import {
  type AccountName,
  ACCOUNTS,
  balanceOn,
  CARD,
  CHECKING,
  dayOf,
  FIRST_DAY,
  HOLDERS,
  LAST_DAY,
  LOAN,
  MONTHS,
  type Movement,
  SAVINGS,
  type Year,
} from './year.ts';

export interface Paper {
  name: string;
  form: 'statement' | 'export';
  account: AccountName;
  from: string;
  to: string;
  /** As the reader would give it. */
  statement: Statement;
  /** What each of its rows really is. */
  movements: Movement[];
}

type Span = [from: string, to: string];

function paper(
  name: string,
  form: Paper['form'],
  account: AccountName,
  [from, to]: Span,
  printed: [Movement, Pick<Row, 'date' | 'description' | 'bankId'>][],
  details: Partial<Statement> = {},
): Paper {
  const lines = printed
    .filter(([, { date }]) => from <= date && date <= to)
    .sort(([, a], [, b]) => a.date.localeCompare(b.date));
  const kind = ACCOUNTS[account];
  const statement: Statement = {
    account,
    kind: kind === 'loan' ? 'other' : kind,
    currency: 'USD',
    periodStart: null,
    periodEnd: null,
    opening: null,
    closing: null,
    check: 'unchecked',
    rows: lines.map(([{ amount, checkNumber, cardholder }, row]) => ({
      ...row,
      amount,
      checkNumber,
      cardholder,
    })),
    ...details,
  };
  return { name, form, account, from, to, statement, movements: lines.map(([movement]) => movement) };
}

const on = (year: Year, account: AccountName) => year.movements.filter((one) => one.account === account);

/** A bank's months are the calendar's. The card's end on its cycle day. */
export function statementsOf(year: Year, account: AccountName): Paper[] {
  const ends = MONTHS.map((month) => (account === CARD ? dayOf(month, year.cycleDay) : monthEnd(month)));
  if (account === CARD) ends.push(dayOf(addDays(LAST_DAY, 1), year.cycleDay));
  return ends.map((to, index) => {
    const from = index === 0 ? FIRST_DAY : addDays(ends[index - 1]!, 1);
    return paper(
      `${account} statement ${to}.pdf`,
      'statement',
      account,
      [from, to],
      on(year, account).map((one) => [one, { date: one.posted, description: one.words.statement }]),
      {
        periodStart: from,
        periodEnd: to,
        opening: balanceOn(year, account, addDays(from, -1)),
        closing: balanceOn(year, account, to),
        check: 'reconciled',
      },
    );
  });
}

/** A download with no balances, in the website's words and by the day of purchase. A card's may be of one holder. */
export function csvOf(year: Year, account: AccountName, span: Span, holder?: string): Paper {
  const own = on(year, account).filter(
    ({ cardholder = HOLDERS[0] }) => (holder ?? cardholder) === cardholder,
  );
  return paper(
    `${[account, holder, ...span].filter(Boolean).join(' ')}.csv`,
    'export',
    account,
    span,
    own.map((one) => [one, { date: one.made, description: one.words.export }]),
  );
}

/** A download with the bank's ids, its words cut short, and only a closing balance. */
function ofxOf(year: Year, account: AccountName, span: Span): Paper {
  return paper(
    `${[account, ...span].join(' ')}.ofx`,
    'export',
    account,
    span,
    on(year, account).map((one, index) => [
      one,
      {
        date: one.posted,
        description: one.words.statement.slice(0, 32).trim(),
        bankId: `${one.posted.replaceAll('-', '')}${index}`,
      },
    ]),
    { periodStart: span[0], periodEnd: span[1], closing: balanceOn(year, account, span[1]) },
  );
}

/** Each starts on or before the day on which the last one ended. */
function downloads(dice: Dice, shortest: number, longest: number): Span[] {
  const spans: Span[] = [];
  for (let from = FIRST_DAY; ;) {
    const to = addDays(from, dice.between(shortest, longest));
    if (to >= LAST_DAY) return [...spans, [from, LAST_DAY]];
    spans.push([from, to]);
    from = addDays(to, -dice.pick([0, 0, 3, 10]));
  }
}

export function papersOf(year: Year, dice: Dice): Paper[] {
  return [
    ...[CHECKING, SAVINGS, CARD, LOAN].flatMap((account) => statementsOf(year, account)),
    ...downloads(dice, 35, 80).map((span) => csvOf(year, CHECKING, span)),
    ...downloads(dice, 60, 90).flatMap((span) => (dice.oneIn(3) ? [ofxOf(year, CHECKING, span)] : [])),
    ...downloads(dice, 90, 180).map((span) => ofxOf(year, SAVINGS, span)),
    ...HOLDERS.flatMap((holder) => downloads(dice, 50, 110).map((span) => csvOf(year, CARD, span, holder))),
  ].filter(({ form, movements }) => form === 'statement' || movements.length > 0);
}

/** One year in three lacks a statement, and half of those also lack some or all of the exports of its days. */
export function withheldOf(papers: Paper[], dice: Dice): Paper[] {
  if (!dice.oneIn(3)) return [];
  const lost = dice.pick(papers.filter(({ form }) => form === 'statement'));
  const exports = papers.filter(
    ({ form, account, from, to }) =>
      form === 'export' && account === lost.account && from <= lost.to && to >= lost.from,
  );
  return [lost, ...(dice.oneIn(2) ? exports.filter(() => !dice.oneIn(4)) : [])];
}
