// A report is laid out once, as a table that the screen, the CSV and the PDF all draw.
import { closedAnywayNotes } from '../closing/closed-anyway.ts';
import { missingStatements } from '../closing/missing.ts';
import type { Account } from '../ledger/accounts.ts';
import { unreviewedIn } from '../ledger/balances.ts';
import { longDate, type Period } from '../ledger/dates.ts';
import type { Basis } from '../ledger/postings.ts';
import { askedNotes } from '../ledger/suspense.ts';
import type { Remark } from '../registry/remark.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { unreviewedAccount } from './country.ts';

/** A column of figures may say which days it adds up, so that a figure can open to its rows. */
export interface Column extends Period {
  title: string;
  /** `words` takes the room that is left, and wraps. */
  kind: 'words' | 'label' | 'money';
  /** It adds up the months before it. */
  total?: true;
}

/** A number is money, in minor units. */
export type Cell = string | number | null;

export interface Line {
  /** A heading has one cell, across the table. */
  style: 'heading' | 'item' | 'subtotal' | 'total' | 'result';
  cells: Cell[];
  /** How many accounts it stands under. */
  depth?: number;
  /** The account that its figures are of. */
  account?: string;
  /** Where it is not the report's own. */
  currency?: string;
}

export interface Report {
  title: string;
  /** The period, basis and currency, in words. */
  about: string;
  currency: string;
  columns: Column[];
  lines: Line[];
  notes: string[];
  /** Notes that the person is also warned of when the report is saved. */
  flags?: Remark[];
}

export interface Days {
  from: string;
  to: string;
}

export interface Scope extends Days {
  basis: Basis;
  currency: string;
  account?: Account | undefined;
}

export const heading = (title: string): Line => ({ style: 'heading', cells: [title] });

export const datesWords = ({ from, to }: Period & { to: string }) =>
  from ? `${longDate(from)} to ${longDate(to)}` : `As of ${longDate(to)}`;

/** What every financial report says of itself. `from` is absent for one that is of a day. */
export function framing(books: Books, { basis, currency, ...period }: Omit<Scope, 'from'> & Period) {
  const { unreviewed } = unreviewedIn(books, period);
  return {
    about: `${datesWords(period)} · ${basis === 'cash' ? 'Cash' : 'Accrual'} basis · ${currency}`,
    currency,
    notes: [
      ...closedAnywayNotes(books, period),
      ...missingStatements(books)
        .filter(({ from, to }) => from <= period.to && to >= (period.from ?? to))
        .map(({ text }) => text),
      ...(unreviewed > 0
        ? [
            `Still to review: ${counted(unreviewed, 'row')}, held in ${unreviewedAccount(books)} and not yet income or expense.`,
          ]
        : []),
      ...askedNotes(books, period),
    ],
  };
}
