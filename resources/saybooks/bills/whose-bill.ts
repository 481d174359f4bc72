// An invoice reads the same to its sender as to the one who must pay it. The books say which of them the client is.
import { basename } from 'node:path';
import type { Bill } from '../../../src/statements/kinds/bill-list.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import type { Books } from '../store/books.ts';
import { setSetting, setting } from '../store/settings.ts';
import { bareName } from './names.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'whose-bill': undefined;
  }
}

/** "Bluebird" is "Bluebird Cafe LLC" too, and so is "bluebirdcafe". */
function isSame(one: string, other: string): boolean {
  const [a, b] = [bareName(one), bareName(other)].sort((x, y) => x.length - y.length) as [string, string];
  return a !== '' && (`${b} `.startsWith(`${a} `) || a.replaceAll(' ', '') === b.replaceAll(' ', ''));
}

/** Refuses what seems to be the client's own invoice, and flags a paper whose two parties the books do not know. */
export function checkWhose(books: Books, vendor: string, { billedTo }: Bill, isTold: boolean): Remark[] {
  const company = books.get<{ name: string | null }>('SELECT name FROM company')?.name;
  const own = [company, setting(books, 'billed_as'), basename(books.file, '.sqlite')].flatMap(
    (name) => name ?? [],
  );
  const isOwn = (name: string) => own.some((known) => isSame(known, name));
  const has = (sql: string, name: string) =>
    books.all<{ name: string }>(sql).some((party) => bareName(party.name) === bareName(name));
  const payeesOf = (sign: '<' | '>') =>
    `SELECT name FROM payee WHERE id IN (SELECT payee_id FROM txn WHERE amount ${sign} 0)`;

  const holdsOwn = (name: string) =>
    own.some((known) => ` ${bareName(name)} `.includes(` ${bareName(known)} `));
  if (
    billedTo &&
    (isOwn(billedTo) ||
      (holdsOwn(billedTo) && bareName(vendor) !== bareName(company ?? '')) ||
      isTold ||
      (!isOwn(vendor) && has(payeesOf('<'), vendor)))
  ) {
    if (!setting(books, 'billed_as')) setSetting(books, 'billed_as', billedTo);
    return [];
  }
  if (isTold) return [];
  const why = isOwn(vendor)
    ? `It seems to be from ${vendor} itself`
    : billedTo &&
      has(
        `SELECT name FROM customer UNION ${payeesOf('>')} AND id NOT IN (SELECT payee_id FROM txn WHERE amount < 0 AND payee_id)`,
        billedTo,
      ) &&
      `It is addressed to ${billedTo}, who pays this client`;
  if (why)
    refuse('invalid', `${why}, and so no vendor's bill. If it is one, enter it from its card.`, {
      field: 'vendor',
      mend: 'person',
    });
  const text = `It is from ${vendor} to ${billedTo}, and the books know neither as the client. If the client sent it, it is a sale and no bill: undo this. With the company's name in the books, this is not asked.`;
  return billedTo ? [flag('whose-bill', text, { field: 'vendor', mend: 'person' })] : [];
}
