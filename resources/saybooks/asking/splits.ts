// A row in parts, from amounts, shares and "the rest".
import { money, sum } from '../registry/wording.ts';
import type { Categories } from '../review/categories.ts';
import type { Part } from '../review/coding.ts';
import type { Txn } from '../review/rows.ts';
import { askBack } from './asking-back.ts';
import { askWhichRow } from './picking.ts';
import { inCents } from './subject.ts';
import type { GivenPart } from './targets.ts';

/** A model that fills every field writes 0 for none, or one number in both. */
export const shareOf = ({ amount, percent }: GivenPart) =>
  percent && (!amount || amount === percent) ? Math.abs(percent) : undefined;
const isRest = (part: GivenPart) => !part.amount && !part.percent;
const isFixed = (part: GivenPart) => !isRest(part) && !shareOf(part);

/** Amounts are said of one row, so among rows of several sizes they must show which. */
export function rowsToSplit(rows: Txn[], parts: GivenPart[]): Txn[] {
  if (!parts.some(isFixed) || new Set(rows.map(({ amount }) => amount)).size < 2) return rows;
  const left = (row: Txn) =>
    Math.abs(row.amount) - sum(parts.filter(isFixed), ({ amount }) => inCents(amount!, row.currency));
  const whole = parts.every(isFixed) ? rows.filter((row) => left(row) === 0) : [];
  const fitting = whole.length > 0 ? whole : rows.filter((row) => left(row) > 0);
  return fitting.length === 1
    ? fitting
    : askWhichRow('Which row should be split?', fitting.length > 0 ? fitting : rows);
}

/** What no part takes stays in the row's own category. */
export function splitOf(categories: Categories, row: Txn, given: GivenPart[]): Part[] {
  const whole = Math.abs(row.amount);
  const sizes = given.map((part) =>
    isFixed(part) ? inCents(part.amount!, row.currency) : Math.round((whole * (shareOf(part) ?? 0)) / 100),
  );
  const named = given.map((part) => categories.require(part.category));
  const rests = given.flatMap((part, at) => (isRest(part) ? at : []));
  let left = whole - sum(sizes, Number);
  // Shares that make the whole may be a cent out, once each is rounded.
  if (Math.abs(sum(given, (part) => shareOf(part) ?? 0) - 100) < 0.5 && !given.some(isFixed)) {
    sizes[given.findLastIndex(shareOf)]! += left;
    left = 0;
  }
  const shown = (amount: number) => money(amount, row.currency);
  if (left < 0)
    askBack(
      `The parts come to ${shown(whole - left)}, but the row is ${shown(whole)}. How should it be split?`,
    );
  for (const [done, at] of rests.entries()) left -= sizes[at] = Math.round(left / (rests.length - done));
  if (left > 0) {
    named.push(
      categories.stored(row.category_id, row.elsewhere) ??
        askBack(`That leaves ${shown(left)} of ${shown(whole)}. Which category takes the rest?`),
    );
    sizes.push(left);
  }
  return joined(named.map((category, at) => ({ category, amount: sizes[at]! * Math.sign(row.amount) })));
}

/** One part for each category. */
export const joined = (parts: Part[]): Part[] =>
  [...Map.groupBy(parts, ({ category }) => category.name).values()]
    .map((same) => ({ ...same[0]!, amount: sum(same, ({ amount }) => amount) }))
    .filter(({ amount }) => amount !== 0);
