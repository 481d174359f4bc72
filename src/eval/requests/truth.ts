// The true figure, worked out from the sample's files. It shares no code with the books, whose sums it checks.
import { sumOf } from '../report.ts';
import type { ChangeLabel, FigureLabel } from './requests.ts';
import { business, cents, isAccount, ROWS, type SampleRow } from './sample.ts';

const INCOME = ['Sales', 'Interest earned'];
const OWNERS = ["Owner's draw", "Owner's contribution"];
const OPENING = 'Opening balances';
const UNREVIEWED = 'Uncategorised';

type Optional<Fields> = { [Key in keyof Fields]?: Fields[Key] | undefined };

export type Question = { figure: string } & Optional<
  Record<'categories' | 'payees' | 'accounts' | 'checks' | 'words', string[]> &
    Record<'from' | 'to', string> &
    Record<'min' | 'max', number>
>;

/** The rows behind a figure, each with the amount that it adds. */
export type Reading = SampleRow[];

export const totalOf = (rows: Reading) => sumOf(rows, ({ amount }) => amount);
const negated = (rows: Reading) => rows.map((row) => ({ ...row, amount: -row.amount }));
const isCard = (name: string) => business.accounts.some((one) => one.name === name && one.kind === 'card');
const isTraded = ({ category }: SampleRow) => !isAccount(category) && !OWNERS.includes(category);
const listOf = (name?: string) => (name ? [name] : undefined);

export const questionOf = ({
  figure,
  category,
  payee,
  account,
  check,
  from,
  to,
  min,
  max,
}: FigureLabel): Question => ({
  figure: figure.replaceAll('-', '_'),
  categories: listOf(category),
  payees: listOf(payee),
  accounts: listOf(account),
  checks: listOf(check),
  from,
  to,
  min,
  max,
});

const madeUp = (key: string, fields: Partial<SampleRow>): SampleRow => ({
  key,
  date: '',
  account: '',
  description: '',
  amount: 0,
  payee: '',
  category: '',
  ...fields,
});

const invoices = (as: 'owed' | 'earned') =>
  business.invoices.map(({ customer, issued, amount }) =>
    madeUp(`${as} ${issued}`, { date: issued, payee: customer, category: 'Sales', amount: cents(amount) }),
  );

function narrowed(rows: Reading, question: Omit<Question, 'figure'>): Reading {
  const { categories, accounts, payees = [], checks = [], words = [] } = question;
  const { from = '', to = '9', min = 0, max = Infinity } = question;
  const isWhat = ({ category }: SampleRow) => categories?.includes(category || UNREVIEWED) ?? true;
  const isWho = ({ payee, description }: SampleRow) =>
    payees.length + checks.length + words.length === 0 ||
    payees.includes(payee) ||
    checks.some((check) => description === `CHECK ${check}`) ||
    // The books name a row that has no payee after its description.
    [...words, ...(payee ? [] : payees)].some((word) => description.includes(word.toUpperCase()));
  // "Meals and Uber": a payee that has nothing in the category is a second subject.
  const areApart = categories && payees.length > 0 && !ROWS.some((row) => isWhat(row) && isWho(row));
  return rows.filter(
    (row) =>
      (areApart ? isWhat(row) || isWho(row) : isWhat(row) && isWho(row)) &&
      (accounts?.includes(row.account) ?? true) &&
      from <= row.date &&
      row.date <= to &&
      min <= Math.abs(row.amount) &&
      Math.abs(row.amount) <= max,
  );
}

function standing({ figure, accounts, categories, payees, to }: Question): Reading {
  if (figure === 'owed_to_us') return narrowed(invoices('owed'), { payees, to });
  if (payees) return [];
  if (categories?.join() === OPENING)
    return business.accounts.map(({ name, opening }) => madeUp(`equity ${name}`, { amount: cents(opening) }));
  const usual = business.accounts
    .map(({ name }) => name)
    .filter((name) => isCard(name) === (figure === 'owed_by_us'));
  const named = accounts ?? (categories ? [] : usual);
  const held = [
    ...business.accounts
      .filter(({ name }) => named.includes(name))
      .map(({ name, opening }) => madeUp(`opening ${name}`, { account: name, amount: cents(opening) })),
    ...narrowed(ROWS, { accounts: named, to }),
    ...narrowed(ROWS, { categories: categories ?? [], to }),
  ];
  return named.length > 0 && named.every(isCard) ? negated(held) : held;
}

/** Each way in which a bookkeeper could rightly count it: with unreviewed rows or without, and a profit on either basis. */
export function readingsOf(question: Question): Reading[] {
  const { figure, categories } = question;
  if (['balance', 'owed_to_us', 'owed_by_us'].includes(figure)) return [standing(question)];
  const rows = narrowed(ROWS, question);
  if (figure === 'rows') return [rows];
  const either = (some: Reading) => [some.filter(({ category }) => category), some];
  if (figure === 'profit') {
    const earned = narrowed(invoices('earned'), question);
    return either(rows.filter(isTraded)).flatMap((some) => [[...some, ...earned], some]);
  }
  // A draw or a transfer counts only where it is named.
  const own = rows.filter((row) => isTraded(row) || categories?.includes(row.category));
  const isIn = (row: SampleRow) =>
    row.category && isTraded(row) ? INCOME.includes(row.category) : row.amount > 0;
  return either(figure === 'received' ? own.filter(isIn) : negated(own.filter((row) => !isIn(row))));
}

/** As the person means it, who would not take "nothing" for an answer where an unreviewed row fits. */
export function readingsMeant(question: Question): Reading[] {
  const all = readingsOf(question);
  return all.some((rows) => rows.length > 0) ? all.filter((rows) => rows.length > 0) : all;
}

export const largestFirst = (rows: Reading) =>
  rows.toSorted((a, b) => Math.abs(b.amount) - Math.abs(a.amount));

/** The size of each group that has a name, largest first. */
export function groupsOf(rows: Reading, by: 'month' | 'payee' | 'category'): number[] {
  const groups = Map.groupBy(rows, (row) => (by === 'month' ? row.date.slice(0, 7) : row[by]));
  return [...groups].flatMap(([name, own]) => (name ? Math.abs(totalOf(own)) : [])).sort((a, b) => b - a);
}

/** The rows that a change is meant for. */
export function rowsMeant({ payee, category, check, from, to, amount, pick }: ChangeLabel['rows']): Reading {
  const size = amount && Math.abs(amount);
  const names = { payees: listOf(payee), categories: listOf(category), checks: listOf(check) };
  const rows = narrowed(ROWS, { ...names, from, to, min: size, max: size });
  if (pick === 'latest') return rows.slice(-1);
  // The big one of a month is something bought, and no deposit or transfer.
  const bought = rows.filter((row) => row.amount < 0 && isTraded(row));
  return pick ? largestFirst(bought.length > 0 ? bought : rows).slice(0, 1) : rows;
}
