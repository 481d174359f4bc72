// Which account each kind of line in a processor's report or a payroll journal goes to. It is settled once.
import { type Account, accountById, accountNamed, takesStatements } from '../ledger/accounts.ts';
import { addAccount } from '../ledger/add-account.ts';
import { type Subtype, typeOf } from '../ledger/subtypes.ts';
import type { Books } from '../store/books.ts';

/** `clearing` has a line for each processor, and one for payroll. */
export type Source = 'processor' | 'payroll' | 'clearing';

/** An account to use if the chart has it, and else to make. */
export type Usual = [name: string, subtype: Subtype, about: string, contra?: 1];

export const mapped = (books: Books, source: Source, line: string) =>
  books.get<Account>(
    'SELECT account.* FROM mapping JOIN account ON account.id = account_id WHERE source = ? AND line = ?',
    source,
    line,
  );

export function setMapping(books: Books, source: Source, line: string, { id }: Account): Account {
  books.run(
    `INSERT INTO mapping (source, line, account_id) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET account_id = excluded.account_id WHERE account_id <> excluded.account_id`,
    source,
    line,
    id,
  );
  return accountById(books, id);
}

export function usualAccount(books: Books, [name, subtype, about, contra]: Usual): Account {
  const type = typeOf(subtype);
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} (${copy})`;
    const found = accountNamed(books, candidate);
    if (!found) return addAccount(books, { name: candidate, type, subtype, about, contra });
    if (found.type === type && !takesStatements(found)) return found;
  }
}

export const accountOfLine = (books: Books, source: Source, line: string, usual: Usual): Account =>
  mapped(books, source, line) ?? setMapping(books, source, line, usualAccount(books, usual));
