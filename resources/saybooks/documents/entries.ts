// The journal entries that a file makes.
import { decimalsOf } from '../../../src/statements/money.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { type Leg, postEntry } from '../ledger/postings.ts';
import { LARGEST_AMOUNT } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency } from '../store/settings.ts';

/** A file that names no currency was read at two decimals. */
export function currencyOfFile(books: Books, stated: string | null): string {
  const currency = stated ?? homeCurrency(books);
  if (!stated && decimalsOf(currency) !== 2)
    refuse(
      'which-currency',
      `The file names no currency, and its amounts were not read as ${currency}. Give its currency.`,
      { mend: 'person' },
    );
  return currency;
}

/** Legs on one account become one. Makes no entry where nothing is left. */
export function postFromFile(
  books: Books,
  document_id: number,
  date: string,
  memo: string,
  currency: string,
  legs: Leg[],
): void {
  const joined = [...Map.groupBy(legs, ({ account_id }) => account_id)]
    .map(([account_id, same]) => ({ account_id, amount: sum(same, ({ amount }) => amount) }))
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => Math.sign(b.amount) - Math.sign(a.amount));
  if (joined.length === 0) return;
  if (legs.some(({ amount }) => Math.abs(amount) > LARGEST_AMOUNT))
    refuse('too-large', `An amount of ${date} is too large to keep exactly.`, { field: 'text' });
  // The bank's rows of a locked period stand as they were coded, so posting this later would count it twice.
  const through = lockedThrough(books);
  if (through && date <= through)
    refuse(
      'locked',
      `The file has new lines of ${date}, and the books are locked through ${through}. Reopen that period, or export the file from a later day.`,
      { mend: 'person', data: { through } },
    );
  postEntry(books, { kind: 'manual', date, memo, document_id }, currency, joined);
}
