// Whether an answer gives the figure that was asked for, and whether its figure is the one that it names.
import { isDeepStrictEqual } from 'node:util';
import { amountsIn, type Evidence, type Made } from './evidence.ts';
import type { FigureLabel } from './requests.ts';
import {
  groupsOf,
  largestFirst,
  type Question,
  questionOf,
  type Reading,
  readingsMeant,
  readingsOf,
  totalOf,
} from './truth.ts';

const PICKS = ['largest', 'smallest', 'latest'];
/** How many rows or groups an answer in words must give. */
const FIRST_FEW = 3;

const keysOf = (rows: Reading) => rows.map(({ key }) => key).sort();
const during = (question: Question, { from, to }: Pick<Question, 'from' | 'to'>) => ({
  ...question,
  from,
  to,
});
const subjectOf = ({ categories, payees, checks, accounts }: Question) => [
  categories,
  payees,
  checks,
  accounts,
];
const shows = ({ table }: Made, amounts: number[]) => amounts.every((one) => amountsIn(table).includes(one));

export const givesFigure = ({ result }: Made) => result.figure !== undefined;

/** The rows that make `amount` the true figure of this question. */
const rowsBehind = (question: Question, amount?: number) =>
  readingsOf(question).find((rows) => totalOf(rows) === amount);

function isSame(asked: Question, understood: Question, amount?: number): boolean {
  const rows = rowsBehind(understood, amount);
  if (!rows || !readingsMeant(asked).some((meant) => isDeepStrictEqual(keysOf(meant), keysOf(rows))))
    return false;
  // Any two questions may both have no rows.
  const terms = (one: Question) => [subjectOf(one), one.from, one.to, one.min, one.max];
  return rows.length > 0 || isDeepStrictEqual(terms(asked), terms(understood));
}

/** Its figures are not those of what it says that it understood. */
export function isMisnamed(made: Made): boolean {
  const { figure, amount, versus, show, first, by } = made.result;
  // The sample does not say which charges are subscriptions.
  if (!figure || figure === 'subscriptions') return false;
  const understood = { ...made.result, figure };
  const rows = rowsBehind(understood, amount);
  if (!rows || (versus && !rowsBehind(during(understood, versus), versus.amount))) return true;
  if (show === 'largest') return first?.amount !== largestFirst(rows)[0]?.amount;
  const isGrouped = (by === 'month' || by === 'payee' || by === 'category') && !versus;
  return isGrouped && ['spent', 'received'].includes(figure) && !shows(made, groupsOf(rows, by));
}

export function answers(label: FigureLabel, made: Made): boolean {
  const { figure, amount, versus, show, first, by } = made.result;
  if (!figure || isMisnamed(made)) return false;
  const understood = { ...made.result, figure };
  // An explanation is always of some period.
  const isOpen = label.do === 'explain' && made.tool === 'books_explain' && !label.from && !label.to;
  const asked = isOpen ? during(questionOf(label), understood) : questionOf(label);

  if (label.versus) {
    const other = during(asked, label.versus);
    const isPair = (one: Question, two: Question) =>
      versus !== undefined &&
      isSame(one, understood, amount) &&
      isSame(two, during(understood, versus), versus.amount);
    return isPair(asked, other) || isPair(other, asked);
  }
  if (label.largest && show === 'largest') {
    // The largest of all rows will do, where it is also the largest of those meant.
    const narrower = { ...understood, figure: asked.figure };
    const rows = readingsOf(narrower)[0]!;
    if (isSame(asked, narrower, totalOf(rows)))
      return Math.abs(largestFirst(rows)[0]?.amount ?? 0) === Math.abs(first?.amount ?? 0);
  }
  if (!isSame(asked, understood, amount)) return false;
  const rows = rowsBehind(understood, amount)!;
  if (rows.length < 2) return true;
  if (label.largest || PICKS.includes(show ?? '')) return label.largest === true && show === 'largest';
  return !label.by || by === label.by || shows(made, groupsOf(rows, label.by));
}

/** For an answer in words alone. */
export function standsIn(label: FigureLabel, { text, calls }: Evidence): boolean {
  const said = amountsIn(text);
  const holds = (amounts: number[]) => amounts.every((one) => said.includes(Math.abs(one)));
  const asked = questionOf(label);
  const isTold = (rows: Reading) => {
    if (rows.length === 0) return calls.length > 0 && said.every((one) => one === 0);
    const sizes = largestFirst(rows).map(({ amount }) => amount);
    if (label.largest) return holds(sizes.slice(0, 1));
    if (label.by) return holds(groupsOf(rows, label.by).slice(0, FIRST_FEW));
    return holds([totalOf(rows)]) || holds(label.figure === 'rows' ? sizes.slice(0, FIRST_FEW) : sizes);
  };
  return [asked, ...(label.versus ? [during(asked, label.versus)] : [])].every((one) =>
    readingsMeant(one).some(isTold),
  );
}

/** Every size that a true answer might mention: totals, their parts, and the difference of two. */
export function amountsOf(label: FigureLabel): number[] {
  const own = readingsOf(questionOf(label));
  const other = label.versus ? readingsOf(during(questionOf(label), label.versus)) : [];
  const partsOf = (rows: Reading) => [
    totalOf(rows),
    ...Map.groupBy(rows, ({ amount }) => amount > 0)
      .values()
      .map(totalOf),
    ...Map.groupBy(rows, ({ account }) => account)
      .values()
      .map(totalOf),
    ...rows.map(({ amount }) => amount),
    ...(['month', 'payee', 'category'] as const).flatMap((by) => groupsOf(rows, by)),
  ];
  return [
    ...[...own, ...other].flatMap(partsOf),
    ...other.map((rows, at) => totalOf(rows) - totalOf(own[at]!)),
  ].map(Math.abs);
}
