// Whether a card, or the books themselves, hold the change that was meant and no other.
import { isDeepStrictEqual } from 'node:util';
import { sumOf } from '../report.ts';
import type { Result, State } from './evidence.ts';
import type { ChangeLabel } from './requests.ts';
import { keyOf } from './sample.ts';
import { rowsMeant } from './truth.ts';

type Row = State['rows'][number];
type Target = Pick<Result, 'category' | 'payee' | 'note' | 'parts'>;

const folded = (text = '') => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A row as a person would compare it, once `target` is set. */
function coding(row: Row, target: Target = {}) {
  const parts = target.parts ?? (target.category ? undefined : row.parts);
  return {
    payee: folded(target.payee ?? row.vendor),
    note: folded(target.note ?? row.note),
    parts: (parts ?? [{ amount: row.amount, category: target.category ?? row.category }])
      .map(({ amount, category }) => `${Math.abs(amount)} ${category}`)
      .sort(),
  };
}

function meant({ rows, set: { split, ...set } }: ChangeLabel, before: State) {
  const keys = rowsMeant(rows).map(({ key }) => key);
  return before.rows.map((row) => {
    const rest = Math.abs(row.amount) - sumOf(split ?? [], ([amount]) => amount);
    const parts = split?.map(([amount, category]) => ({ amount: amount ?? rest, category }));
    return coding(row, keys.includes(keyOf(row)) ? { ...set, parts } : {});
  });
}

/** A row that is already as wanted may be on the card or not. */
export const isOnCard = (label: ChangeLabel, card: Result, before: State): boolean =>
  card.card !== undefined &&
  (!label.rule || card.rule === true) &&
  isDeepStrictEqual(
    before.rows.map((row) => coding(row, card.rows?.includes(row.id) ? card : {})),
    meant(label, before),
  );

export const isInBooks = (label: ChangeLabel, before: State, after: State): boolean =>
  isDeepStrictEqual(
    after.rows.map((row) => coding(row)),
    meant(label, before),
  ) &&
  isDeepStrictEqual([after.invoices, after.payments], [before.invoices, before.payments]) &&
  (label.rule
    ? after.rules.some(({ category }) => category === label.set.category)
    : isDeepStrictEqual(after.rules, before.rules));
