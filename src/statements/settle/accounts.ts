// Reconciles a document as one account or as several, whichever its balances bear out.
import type { PrintedDate } from '../values/printed-date.ts';
import type { Anchor } from './anchors.ts';
import { droppedLookLikeRows } from './doubts.ts';
import { endsOf } from './ends.ts';
import type { AccountMention } from './identity.ts';
import { type Part, partsOf, within, withoutRepeats } from './parts.ts';
import type { Posting } from './postings.ts';
import { type Known, reconcile, type Reconciled } from './reconcile.ts';

export interface Account {
  part: Part;
  found: Reconciled;
}

export interface Stated {
  anchors: readonly Anchor[];
  mentions: readonly AccountMention[];
  dayOf: (date: PrintedDate) => number;
}

export function reconcileAccounts(
  postings: Posting[],
  { anchors, mentions, dayOf }: Stated,
  known: Known,
): Account[] {
  const solve = (part: Part): Account => {
    const own = withoutRepeats(part.postings);
    return { part, found: reconcile(own, endsOf(own, within(anchors, part), anchors, dayOf), known) };
  };
  // With no rows, only two balances that are called opening and closing make a statement.
  const stands = ({ part, found }: Account) =>
    found.postings.some(({ kept }) => kept) ||
    ['opening', 'closing'].every((end) => within(anchors, part).some(({ kind }) => kind === end));

  const parts = partsOf(postings, anchors, mentions).map(solve);
  if (parts.length === 1 || parts.every(({ found }) => found.closes)) return parts.filter(stands);

  // A payment slip or a page's heading may repeat a balance, and so seem to open another account.
  const whole = solve({ from: -Infinity, to: Infinity, postings });
  const { opening, closing, closes } = whole.found;
  const bounded = parts.filter(({ found }) => found.opening !== null && found.closing !== null);
  const counted = new Set(whole.found.postings.filter(({ kept }) => kept).map(({ entry }) => entry));
  const lost = bounded.some(
    ({ part, found }) =>
      found.opening !== opening &&
      found.closing !== closing &&
      !part.postings.some(({ entry }) => counted.has(entry)),
  );
  const asOne = !bounded.length || (closes && !lost && !droppedLookLikeRows(whole.found));
  return (asOne ? [whole] : parts).filter(stands);
}
