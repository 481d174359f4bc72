// The person's rules: which rows each fits, and what it makes of them.
import { once, type Shaped } from '../coding/history.ts';
import { withFieldsApart } from '../coding/ways.ts';
import { folded } from '../registry/names.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import type { Categories, Category } from './categories.ts';
import type { Part } from './coding.ts';
import type { Waiting } from './waiting.ts';

export interface Rule {
  id: number;
  label: string;
  /** With parts, this takes what they leave. */
  category_id: number;
  match: string | null;
  vendor: string | null;
  from_date: string | null;
  to_date: string | null;
  currency: string | null;
  /** Sizes, whichever way the money went. */
  min_amount: number | null;
  max_amount: number | null;
  direction: 'in' | 'out' | null;
  account_id: number | null;
  ended: string | null;
}

/** It has an amount or a share. A negative one goes against the row, as a fee does in a payout. */
export interface RulePart {
  category_id: number;
  amount: number | null;
  share_bp: number | null;
}

export const partsOfRule = (books: Books, { id }: Rule) =>
  books.all<RulePart>('SELECT * FROM rule_part WHERE rule_id = ? ORDER BY id', id);

/** A rule that names no words, vendor or amount is too broad to outrank what a row plainly is. */
export const isBroad = (rule: Rule) =>
  (rule.match ?? rule.vendor ?? rule.min_amount ?? rule.max_amount) === null;

/** Text beats vendor; then the rule with more tests wins, then the narrower amounts or dates, then the newer. */
export const activeRules = (books: Books) =>
  books.all<Rule>(
    `SELECT * FROM rule WHERE ended IS NULL ORDER BY match IS NULL, vendor IS NULL,
       (coalesce(min_amount, max_amount) IS NULL) + (direction IS NULL) + (account_id IS NULL),
       coalesce(max_amount, 1e15) - coalesce(min_amount, 0),
       julianday(coalesce(to_date, '9999-01-01')) - julianday(coalesce(from_date, '0001-01-01')), id DESC`,
  );

const fitsFigures = (rule: Rule, { account_id, amount, currency, date }: Waiting) =>
  (rule.currency ?? currency) === currency &&
  (rule.account_id ?? account_id) === account_id &&
  (rule.direction === null || (rule.direction === 'in' ? amount > 0 : amount < 0)) &&
  (rule.min_amount ?? 0) <= Math.abs(amount) &&
  Math.abs(amount) <= (rule.max_amount ?? Infinity) &&
  (rule.from_date ?? date) <= date &&
  date <= (rule.to_date ?? date);

/** Returns a function from a row to the first of these rules that fits it. */
export function ruleFinder(rules: Rule[]): (row: Waiting & Shaped) => Rule | undefined {
  const all = rules.map((rule) => ({
    rule,
    match: rule.match && folded(rule.match),
    hasFigure: /\d/.test(folded(rule.match ?? '')),
    vendor: rule.vendor && folded(rule.vendor),
  }));
  // One search for every rule's text at once tells that most rows have none of them.
  const worded = all.filter(({ match, hasFigure }) => match && !hasFigure);
  const anyText = new RegExp(worded.map(({ match }) => match).join('|'));
  const unworded = all.filter((one) => !worded.includes(one));
  // Rows that differ only in their figures have the same rules, apart from those that look for a figure.
  const forWords = once((shape: string) => {
    const words = folded(shape);
    return anyText.test(words)
      ? all.filter(({ match, hasFigure }) => !match || hasFigure || words.includes(match))
      : unworded;
  });
  const forVendor = once((some: typeof all) =>
    some.every(({ vendor }) => vendor === null)
      ? () => some
      : once((name: string) => {
          const own = folded(name);
          return some.filter(({ vendor }) => (vendor ?? own) === own);
        }),
  );
  const forRow = ({ shape, vendor }: Shaped) => forVendor(forWords(shape))(vendor);
  return (row) => {
    let words: string | undefined;
    for (const { rule, match, hasFigure } of all.length > 0 ? forRow(row) : all) {
      if (!fitsFigures(rule, row)) continue;
      if (!hasFigure || (words ??= folded(row.description)).includes(match!)) return rule;
    }
    return undefined;
  };
}

const asWholeWords = once((match: string) => {
  const [start, end] = [/^\d/, /\d$/].map((edge) => (edge.test(folded(match)) ? '\\d' : '[a-z]'));
  return new RegExp(`(?<!${start})${folded(match)}(?!${end})`);
});

/** Whether the rule's text, if it has any, stands in the row as whole words. "Shell" is also in "Shelley". */
export function wholeWordTester({ match }: Rule): (row: Shaped) => boolean {
  if (!match) return () => true;
  const whole = asWholeWords(match);
  const isIn = (text: string) => [text, withFieldsApart(text)].some((one) => whole.test(folded(one)));
  const isInShape = once(isIn);
  return /\d/.test(folded(match)) ? ({ description }) => isIn(description) : ({ shape }) => isInShape(shape);
}

/** The row in parts, of which `rest` takes what is left. Nothing, if the others come to more than the row. */
export function splitByRule(categories: Categories, rest: Category, parts: RulePart[], whole: number) {
  const taken = parts.map(({ category_id, amount, share_bp }): Part => {
    const size = amount ?? Math.round((Math.abs(whole) * share_bp!) / 10_000);
    return { category: categories.stored(category_id)!, amount: size * Math.sign(whole) };
  });
  const left = whole - sum(taken, ({ amount }) => amount);
  return left * whole < 0
    ? undefined
    : [{ category: rest, amount: left }, ...taken].filter(({ amount }) => amount);
}
