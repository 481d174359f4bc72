// What a tool's figures rest on, said with them.
import { z } from 'zod';
import { closedAnyway } from '../closing/closed-anyway.ts';
import { UNREVIEWED, unreviewedIn } from '../ledger/balances.ts';
import type { Period } from '../ledger/dates.ts';
import { BASES, type Basis } from '../ledger/postings.ts';
import { askedNotes } from '../ledger/suspense.ts';
import { string } from '../registry/shapes.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { unreviewedAccount } from './country.ts';

export const CAVEATS = { basis: z.enum(BASES), ...UNREVIEWED, note: string };

export function caveats(books: Books, period: Period, basis: Basis, currency: string) {
  const open = unreviewedIn(books, period);
  const rows =
    open.unreviewed > 0
      ? `Still unreviewed: ${counted(open.unreviewed, 'row')}, held in ${unreviewedAccount(books)} and not yet income or expense.`
      : 'Every row is reviewed.';
  // What was open is for the printed reports. Here it would crowd a model's result.
  const closed = closedAnyway(books, period).map(({ through }) => through);
  return {
    basis,
    ...open,
    note: [
      `On the ${basis} basis, in ${currency}.`,
      rows,
      ...askedNotes(books, period),
      ...(closed.length > 0 ? [`The period ending ${closed.at(-1)} was closed before it was ready.`] : []),
    ].join(' '),
  };
}
