// An account's kind as moving in speaks of it, in which a bank account and a card are kinds too.
import { type Kind, KINDS, TYPE_OF } from '../../../src/statements/old-books/old-books.ts';
import type { Account } from '../ledger/accounts.ts';
import { changeAccount, childrenOf } from '../ledger/add-account.ts';
import { groupOf, subtypeOf, titleOf } from '../ledger/subtypes.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow, codingOf, partsOf } from '../review/coding.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';

const STATEMENTS = { bank: 'bank', credit_card: 'card' } as const;

export const hasRows = (kind: Kind): kind is keyof typeof STATEMENTS => kind in STATEMENTS;

export const kindOf = (account: Account): Kind => (account.kind === 'bank' ? 'bank' : subtypeOf(account));

export const kindTitle = (kind: Kind) =>
  kind === 'bank' ? 'Bank account' : kind === 'cash' ? 'Cash on hand' : titleOf(kind);

export const columnsFor = (kind: Kind, currency: string | null) =>
  hasRows(kind)
    ? { type: TYPE_OF[kind], kind: STATEMENTS[kind], subtype: null, currency }
    : { type: TYPE_OF[kind], subtype: kind };

/** The lines of a bank or card account became rows, and those of any other did not, so neither can become the other. */
export const mayBecome = (account: Account, kind: Kind) => hasRows(kind) === (account.kind !== null);

export const kindsOpenTo = (account: Account) => KINDS.filter((kind) => mayBecome(account, kind));

/** Settles a guess. */
export function setKind(books: Books, account: Account, kind: Kind): void {
  books.update('account', account.id, { guess: null });
  if (kind === kindOf(account)) return;
  const columns = columnsFor(kind, account.currency);
  if (groupOf(subtypeOf({ kind: null, ...columns })) !== groupOf(subtypeOf(account)))
    for (const { id } of [account, ...childrenOf(books, account)])
      books.update('account', id, { parent_id: null });
  changeAccount(books, account, columns);
  if (account.kind || account.type === columns.type) return;
  // A row's status, and its part in spending, follow from the type of its category.
  const categories = categoriesOf(books);
  for (const row of books.all<Txn>(
    'SELECT * FROM txn WHERE id IN (SELECT txn_id FROM posting WHERE account_id = ?)',
    account.id,
  )) {
    const parts = partsOf(books, categories, row);
    codeRow(books, categories, row.id, row.split ? parts : parts[0]!.category, {
      ...codingOf(row),
      status: undefined,
    });
  }
}
