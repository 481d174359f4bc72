// Tells a shop with a name such as "New Balance" from a balance that is listed among the rows.
import { sum } from '../counting.ts';
import type { Entry, Table } from '../draft.ts';
import { signed } from '../values/figure.ts';
import { anchorKindOf, isAlsoAName } from '../vocabulary/balances.ts';

/** Which of a table's entries that are labelled as balances are rows all the same. */
export function shopsAmong(labelled: readonly Entry[], { columns, entries }: Table): Entry[] {
  const balanceAt = columns.findIndex(({ role }) => role === 'balance');
  const balanceOf = (entry: Entry | undefined) =>
    entry?.figures[balanceAt] && signed(entry.figures[balanceAt]);
  const amountOf = ({ figures, side }: Entry) =>
    sum(figures.entries(), ([at, figure]) => {
      const { role } = columns[at]!;
      if (!figure || at === balanceAt) return 0;
      return role === 'out' ? -figure.size : side ? side * figure.size : signed(figure);
    });
  const places = new Map(entries.map((entry, index) => [entry, index]));
  const isLabelled = new Set(labelled);
  const types = new Set(entries.flatMap((entry) => (isLabelled.has(entry) ? [] : (entry.type ?? []))));

  /** The rows between two lines lead from the figure of one to that of the other. */
  const linked = (a: Entry | undefined, b: Entry | undefined) =>
    a &&
    b &&
    Math.abs(sum(entries.slice(places.get(a)! + 1, places.get(b)), amountOf)) ===
      Math.abs(amountOf(b) - amountOf(a));

  return labelled.filter((entry, index) => {
    const [at, amount, balance] = [places.get(entry)!, amountOf(entry), balanceOf(entry)];
    if (!amount) return false;
    if (balance !== undefined) {
      const moved = [entries[at - 1], entries[at + 1]].some(
        (next) => Math.abs(balance - (balanceOf(next) ?? NaN)) === Math.abs(amount),
      );
      return Math.abs(balance) !== Math.abs(amount) && (moved || isAlsoAName(entry.description));
    }
    if (linked(labelled[index - 1], entry) || linked(entry, labelled[index + 1])) return false;
    // Short of arithmetic, a balance stands at an end of the rows or among others like it, and has no type of theirs.
    const atAnEnd = at === 0 || at === entries.length - 1;
    const opened = labelled.some(({ description }) => anchorKindOf(description) === 'opening');
    if (isAlsoAName(entry.description)) return !(atAnEnd && opened);
    return !atAnEnd && labelled.length === 1 && Boolean(entry.type) && types.has(entry.type!);
  });
}
