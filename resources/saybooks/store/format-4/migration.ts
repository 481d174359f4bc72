import type { Books } from '../books.ts';
import type { Part } from '../format-3/part.ts';
import { billsAndLoans } from './bills-and-loans.ts';
import { movingIn } from './moving-in.ts';
import { cards } from './cards.ts';
import { datedBalances } from './dated-balances.ts';
import { documents } from './documents.ts';
import { questions } from './questions.ts';
import { takings } from './takings.ts';
import { voids } from './voids.ts';
import { taxYear } from './tax-year.ts';

const PARTS: Part[] = [
  voids,
  taxYear,
  documents,
  cards,
  movingIn,
  billsAndLoans,
  takings,
  datedBalances,
  questions,
];

export function toFormat4(books: Books): void {
  for (const { schema } of PARTS) books.db.exec(schema);
  for (const part of PARTS) part.fill?.(books);
}
