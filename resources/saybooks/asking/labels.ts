// What each figure of an answer is a figure of, so that a host can mark one that a model gives under another name.
import { accountById } from '../ledger/accounts.ts';
import { folded } from '../registry/names.ts';
import type { Figures } from '../registry/tool.ts';
import { booksSpan } from './caveats.ts';
import type { Line } from './lines.ts';
import { type Figure, FIGURES, isStanding, type Question, type Setting } from './question.ts';
import type { Named } from './records.ts';
import { listed } from './reply.ts';
import { periodTitle } from './spans.ts';
import { titleOf } from './subject.ts';

const MOST_PAYEES = 300;

const [SPENT, RECEIVED, OWED] = [
  ['spent', 'spend', 'spending', 'expenses'],
  ['received', 'income', 'revenue'],
  ['owe', 'owes', 'owed'],
];
/** The words that a figure may rightly go by. */
const CALLED: Record<Figure, string[]> = {
  spent: SPENT,
  received: RECEIVED,
  profit: ['profit', 'loss', 'net income'],
  balance: ['balance', ...OWED],
  owed_to_us: ['balance', ...OWED],
  owed_by_us: ['balance', ...OWED],
  rows: [...SPENT, ...RECEIVED],
  subscriptions: SPENT,
};

/** An account also goes by its last word, as "checking". */
const namesFor = ({ kind, name }: Pick<Named, 'kind' | 'name'>) =>
  kind === 'account'
    ? [
        name,
        ...folded(name)
          .split(' ')
          .filter((word) => !/\d/.test(word))
          .slice(-1),
      ]
    : [name];

/** A figure, as the answer to a question. Names that all its `lines` share are its names too. */
export interface Labelled {
  text: string;
  question: Question;
  lines?: Line[] | undefined;
}

export function figuresOf({ books, all, calendar }: Setting, figures: Labelled[]): Figures {
  const span = booksSpan(books);
  const amounts = figures.map(({ text, question: { figure, records, period }, lines = [] }) => {
    const shared = <Key extends keyof Line>(key: Key) =>
      lines.every((line) => line[key] === lines[0]![key]) ? lines[0]?.[key] : undefined;
    const [payee, category, through] = [shared('payee'), shared('category_id'), shared('through_id')];
    const isPart = figure === 'profit' && records.length > 0;
    const days = isStanding(figure)
      ? { from: period.to ?? span.to, to: period.to ?? calendar.today, anyDay: true }
      : { from: period.from ?? span.from, to: period.to ?? span.to };
    return {
      text,
      title: [FIGURES[figure], listed(records.map(titleOf)) || 'Everything', periodTitle(period)].join(' · '),
      labels: [
        ...CALLED[figure],
        ...(isPart ? CALLED.rows : []),
        ...records.flatMap(namesFor),
        ...(payee ? [payee] : []),
        ...(category ? [accountById(books, category).name] : []),
        ...(through ? namesFor({ kind: 'account', name: accountById(books, through).name }) : []),
      ],
      ...(figure !== 'subscriptions' && days),
    };
  });
  const names = [...all.accounts.filter(({ used }) => used), ...all.payees.slice(0, MOST_PAYEES)].flatMap(
    namesFor,
  );
  return { amounts, rivals: [[...new Set(Object.values(CALLED).flat())], names] };
}
