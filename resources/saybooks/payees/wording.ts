import { folded } from '../registry/names.ts';

/** For a form with no column for the payee: it goes before words that do not name it already. */
export function withPayee(words: string, payee: string | null): string {
  const isNamed =
    !payee ||
    words.toLowerCase().includes(payee.toLowerCase()) ||
    folded(words).includes(folded(payee) || payee);
  return isNamed ? words : `${payee}: ${words}`;
}

export const payeeOfRow = (row: { vendor: string; payee_id: number | null }) =>
  row.payee_id ? row.vendor : null;
