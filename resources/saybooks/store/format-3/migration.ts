import type { Books } from '../books.ts';
import { accounts } from './accounts.ts';
import { closing } from './closing.ts';
import { coding } from './coding.ts';
import { doubts } from './doubts.ts';
import { invoices } from './invoices.ts';
import type { Part } from './part.ts';
import { payees } from './payees.ts';

const undo: Part = { schema: 'ALTER TABLE audit ADD outdated INTEGER NOT NULL DEFAULT 0' };

const PARTS = [undo, payees, accounts, doubts, invoices, closing, coding];

export function toFormat3(books: Books): void {
  for (const { schema } of PARTS) books.db.exec(schema);
  for (const part of PARTS) part.fill?.(books);
}
