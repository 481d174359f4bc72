// Which invoice a typed id or printed number means.
import { refuse } from '../registry/refusal.ts';
import { money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn } from '../store/ids.ts';
import { ID_BASE, type Invoice, invoiceId, invoicesWhere, invoiceWords, statusOf } from './invoice.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'which-invoice': { ids: string[] };
  }
}

const withId = (books: Books, id: number) => invoicesWhere(books, 'invoice.id = @key', id);

/** Whether a printed number would read as an id. */
export function readsAsId(number: string): boolean {
  const figure = numberIn('invoice', number) ?? 0;
  return figure > ID_BASE && figure < 1_000_000;
}

function meantBy(books: Books, typed: string): Invoice[] {
  const printed = (number: string) => invoicesWhere(books, 'number = @key COLLATE NOCASE', number);
  const figure = numberIn('invoice', typed);
  if (figure === undefined) return printed(typed);
  const found = [
    ...withId(books, figure),
    ...(readsAsId(typed) ? withId(books, figure - ID_BASE) : []),
    ...[...printed(typed), ...printed(idOf('invoice', figure))].slice(0, 1),
  ];
  if (found.length > 0) return found.filter(({ id }, at) => found.findIndex((one) => one.id === id) === at);
  // Programs count on INV-0001 being the first draft. That holds until its own number could be taken for this one.
  return withId(books, ID_BASE + figure).filter(({ number }) => !numberIn('invoice', number ?? ''));
}

export function requireInvoice(books: Books, typed: string): Invoice {
  const [found, other] = meantBy(books, typed);
  if (found && other) {
    const ids = [found, other].map(({ id }) => idOf('invoice', id < ID_BASE ? id + ID_BASE : id));
    const words = (one: Invoice) =>
      `${invoiceWords(one)} (${statusOf(one)}, ${money(one.total, one.currency)})`;
    refuse(
      'which-invoice',
      `${typed} is the id of ${words(found)}, and the printed number of ${idOf('invoice', other.id)}, ${words(other)}. Give ${ids[0]} for the first, or ${ids[1]} for the second.`,
      { given: typed, mend: 'person', data: { ids } },
    );
  }
  if (found) return found;
  const latest = invoicesWhere(books, '1')
    .slice(-5)
    .map((one) => `${invoiceId(one)} (${invoiceWords(one)}, ${statusOf(one)})`);
  return refuse(
    'not-found',
    `Invoice ${typed} does not exist.${latest.length > 0 ? ` The latest: ${latest.join('; ')}.` : ''}`,
    { given: typed },
  );
}
