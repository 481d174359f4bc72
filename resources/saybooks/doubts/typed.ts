// What a person types that moves a figure: a journal entry, an invoice, a customer's payment or a bill.
import type { Entry } from '../ledger/postings.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import type { Side } from './doubt.ts';

const PAGES = { manual: 'Journal entries', invoice: 'Invoices', payment: 'Invoices', bill: 'Bills' };

/** SQL, for an `entry` of one of those that is not void. What came from a file or from other books was not typed. */
export const TYPED = `(entry.kind IN ('${Object.keys(PAGES).join("', '")}') AND entry.move_id IS NULL AND entry.document_id IS NULL
  AND NOT EXISTS (SELECT 1 FROM entry back WHERE back.reverses_id = entry.id AND (back.kind = 'void' OR entry.kind <> 'manual')))`;

export function typedSide(books: Books, { id, kind, date, memo, subject }: Entry): Side {
  const { amount, currency } = books.get<{ amount: number; currency: string }>(
    "SELECT total(max(amount, 0)) AS amount, coalesce(max(currency), '') AS currency FROM posting WHERE entry_id = ? AND basis IS NOT 'cash'",
    id,
  )!;
  const where = PAGES[kind as keyof typeof PAGES];
  return { id: subject ?? idOf('entry', id), date, words: memo, amount, currency, where };
}
