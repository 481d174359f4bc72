// The lines of a journal entry, as they are given and as they are shown.
import { z } from 'zod';
import { payeeGiven } from '../payees/payees.ts';
import { cents, list, name } from '../registry/fields.ts';
import { fitting } from '../registry/paging.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { boolean, int, objects, optional, string } from '../registry/shapes.ts';
import type { Call, Caller } from '../registry/tool.ts';
import { money, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Account, ACCOUNT_TYPES, accountById, accountNamed, requireAccount } from './accounts.ts';
import { addAccount } from './add-account.ts';
import { hasOwnRows } from './loans.ts';
import { firstOpenDay } from './lock.ts';
import { BASES, type Basis, type Entry, type Leg } from './postings.ts';
import { kindWords } from './subtypes.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'added-to-chart': undefined;
  }
}

const side = cents
  .refine((amount) => amount >= 0, 'must not be negative')
  .optional()
  .describe('cents');
const line = z.strictObject({
  account: name,
  kind: z.enum(ACCOUNT_TYPES).optional(),
  debit: side,
  credit: side,
  payee: name.optional(),
});
export const entryLines = list(line, 2, 200);
type Given = z.output<typeof line>;

/** A person who gives a new name and its kind adds it to the chart. */
function accountOn(books: Books, { account: typed, kind }: Given, call: Call, flags: Remark[]): Account {
  if (kind && call.actor === 'person' && !accountNamed(books, typed) && !/^ACC-\d+$/i.test(typed)) {
    const added = addAccount(books, { name: typed, type: kind });
    const words = `${typed} was added to the chart, as ${kindWords(added)}.`;
    flags.push(flag('added-to-chart', words, { field: 'lines', mend: 'nobody' }));
    return added;
  }
  const account = requireAccount(books, typed);
  if (kind && kind !== account.type)
    refuse('invalid', `${account.name} is ${account.type}, not ${kind}.`, { field: 'kind' });
  return account;
}

export function refuseClosedToEntries(books: Books, { account_id }: Leg, date: string): void {
  const account = accountById(books, account_id);
  if (hasOwnRows(books, account, date))
    refuse(
      'wrong-account',
      `${account.name} changes only through its statements. Code the row there, or use Cash or In transit.`,
      { field: 'account' },
    );
  if (account.role === 'uncategorised')
    refuse('wrong-account', `${account.name} holds only unreviewed rows.`, { field: 'account' });
}

export const debitsOf = (legs: Leg[]) => sum(legs, ({ amount }) => Math.max(amount, 0));

export function legsGiven(books: Books, lines: Given[], date: string, currency: string, call: Call) {
  const flags: Remark[] = [];
  const legs = mapOrRefuse('Line', 'lines', lines, (one): Leg => {
    if (!one.debit === !one.credit) refuse('invalid', 'give either a debit or a credit, above zero.');
    const leg = {
      account_id: accountOn(books, one, call, flags).id,
      amount: (one.debit ?? 0) - (one.credit ?? 0),
      payee_id: one.payee ? payeeGiven(books, one.payee).id : null,
    };
    refuseClosedToEntries(books, leg, date);
    return leg;
  });
  const [debits, gap] = [debitsOf(legs), sum(legs, ({ amount }) => amount)];
  if (gap !== 0)
    refuse(
      'does-not-add-up',
      `The entry does not balance: debits are ${money(debits, currency)} and credits ${money(debits - gap, currency)}. Gap ${money(gap, currency)}.`,
      { field: 'lines' },
    );
  return { legs, flags };
}

/** What takes an entry back: its reversal in the next month, or its void. */
export const oppositeOf = (books: Books, entry: Entry, kind: 'reversal' | 'void') =>
  books.get<Entry>('SELECT * FROM entry WHERE reverses_id = ? AND kind = ?', entry.id, kind);

export const ENTRY = {
  id: string,
  date: string,
  memo: string,
  currency: string,
  lines: objects({
    account: string,
    amount_display: string,
    ...optional({ debit: int, credit: int, basis: z.enum(BASES), payee: string }),
  }),
  ...optional({ reversed_on: string, void: boolean, locked: boolean, repeats: string }),
};

export function shownEntry(books: Books, entry: Entry, caller: Caller) {
  const legs = books.all<{
    account: string;
    currency: string;
    amount: number;
    basis: Basis | null;
    payee: string | null;
  }>(
    `SELECT account.name AS account, posting.currency, amount, basis, payee.name AS payee
     FROM posting JOIN account ON account.id = account_id LEFT JOIN payee ON payee.id = payee_id
     WHERE entry_id = ? ORDER BY posting.id`,
    entry.id,
  );
  const voided = oppositeOf(books, entry, 'void');
  const lines = legs.map(({ account, amount, currency, basis, payee }) => ({
    account,
    ...(amount > 0 ? { debit: amount } : { credit: -amount }),
    amount_display: money(Math.abs(amount), currency),
    basis: basis ?? undefined,
    payee: payee ?? undefined,
  }));
  return {
    id: idOf('entry', entry.id),
    date: entry.date,
    memo: entry.memo,
    currency: legs[0]!.currency,
    lines: fitting(caller, lines),
    reversed_on: (oppositeOf(books, entry, 'reversal') ?? voided)?.date,
    void: voided && true,
    locked: firstOpenDay(books, entry.date) !== entry.date || undefined,
    repeats: entry.repeats_id ? idOf('entry', entry.repeats_id) : undefined,
  };
}
