// Entering a bill: its lines are expenses on its date, against Accounts payable.
import { z } from 'zod';
import {
  type Account,
  accountById,
  accountFor,
  accountNamed,
  allAccounts,
  requireAccount,
} from '../ledger/accounts.ts';
import { addAccount } from '../ledger/add-account.ts';
import { addDays } from '../ledger/dates.ts';
import { refuseClosedToEntries } from '../ledger/entry-lines.ts';
import { firstOpenDay } from '../ledger/lock.ts';
import { type Leg, post } from '../ledger/postings.ts';
import { allPayees, type Payee, payeeGiven } from '../payees/payees.ts';
import { currency, day, list, name, nonZeroCents, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { money, shortened, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import { checkAgainstOldBooks } from './in-old-books.ts';
import { bareName, plainNumber } from './names.ts';
import { billWords, isPayable } from './payables.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'bill-uncoded': undefined;
    'bill-due-assumed': undefined;
    'bill-posted-late': undefined;
    'possible-bill': undefined;
  }
}

const USUAL_TERMS_DAYS = 30;
/** How many of a vendor's latest expenses must agree for the next bill to follow them. */
const LOOKED_BACK = 5;

export interface StoredBill {
  id: number;
  entry_id: number;
  number: string | null;
  date: string;
  due_on: string;
  document_id: number | null;
  void_reason: string | null;
}

export const BILL_FIELDS = {
  vendor: name,
  date: day,
  due_on: day.optional(),
  number: name.optional(),
  amount: nonZeroCents.optional().describe('cents; a credit note is negative'),
  category: name.optional(),
  lines: list(
    z.strictObject({ amount: nonZeroCents, category: name.optional(), note: text.optional() }),
    1,
    200,
  ).optional(),
  currency: currency.optional(),
};
export type GivenBill = z.output<z.ZodObject<typeof BILL_FIELDS>>;

const payableAccount = (books: Books) =>
  allAccounts(books).find(isPayable) ??
  addAccount(books, {
    name: accountNamed(books, 'Accounts payable') ? 'Bills payable' : 'Accounts payable',
    type: 'liability',
    subtype: 'payable',
    about: 'bills not yet paid',
  });

/** "Oak Paper Inc." on a bill is the payee Oak Paper. */
function vendorOf(books: Books, printed: string): Payee {
  const typed = shortened(
    printed
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
    120,
  );
  const [only, another] = allPayees(books).filter((payee) => bareName(payee.name) === bareName(typed));
  return only && !another ? only : payeeGiven(books, typed);
}

/** The one category that the person has given this vendor's latest rows and bills. */
function usualCategory(books: Books, { id }: Payee): Account | undefined {
  const latest = books.all<{ account_id: number }>(
    `SELECT account_id FROM (SELECT account_id, date, amount FROM posting WHERE payee_id = @id
       UNION ALL SELECT posting.account_id, posting.date, posting.amount FROM txn JOIN posting ON txn_id = txn.id WHERE txn.payee_id = @id)
       JOIN account ON account.id = account_id
     WHERE amount > 0 AND (type = 'expense' OR subtype = 'inventory') ORDER BY date DESC LIMIT ${LOOKED_BACK}`,
    { id },
  );
  const [only, another] = new Set(latest.map(({ account_id }) => account_id));
  return only && !another ? accountById(books, only) : undefined;
}

function linesOf({ amount, category, lines }: GivenBill) {
  const all =
    lines?.map((line) => ({ category, ...line })) ?? (amount && [{ amount, category, note: undefined }]);
  if (!all) refuse('missing', 'amount is required.', { field: 'amount' });
  const total = sum(all, (line) => line.amount);
  if (total === 0 || total !== (amount ?? total))
    refuse('does-not-add-up', `The lines come to ${total} cents, and the bill cannot be of ${amount ?? 0}.`, {
      field: 'lines',
    });
  return { lines: all, total };
}

/** One vendor's number is one bill. With no number, an equal bill of the same day may be a second one. */
function repeats(books: Books, given: GivenBill, vendor: Payee, total: number, ownId: number): Remark[] {
  const earlier = books.all<StoredBill & { amount: number }>(
    `SELECT bill.*, -amount AS amount FROM posting JOIN bill USING (entry_id) WHERE payee_id = ? AND bill.id <> ? AND void_reason IS NULL
       AND posting.id = (SELECT min(id) FROM posting first WHERE first.entry_id = bill.entry_id)`,
    vendor.id,
    ownId,
  );
  const same = earlier.find(
    (one) => given.number && plainNumber(one.number) === plainNumber(given.number) && one.amount * total > 0,
  );
  if (same)
    refuse(
      'already-done',
      `The ${billWords({ ...same, vendor: vendor.name })} is in the books already, as ${idOf('bill', same.id)}.`,
      { field: 'number' },
    );
  const like = earlier.find(
    (one) => one.date === given.date && one.amount === total && !(one.number && given.number),
  );
  return like
    ? [
        flag(
          'possible-bill',
          `${idOf('bill', like.id)} has the same vendor, date and total. If it is this bill, undo this.`,
        ),
      ]
    : [];
}

/** Enters a bill, or with `stored` makes that one say this. */
export function enterBill(books: Books, given: GivenBill, stored: Partial<StoredBill> = {}) {
  const { lines, total } = linesOf(given);
  const due_on = given.due_on ?? addDays(given.date, total > 0 ? USUAL_TERMS_DAYS : 0);
  if (due_on < given.date)
    refuse('invalid', `It cannot be due on ${due_on}, before its date, ${given.date}.`, { field: 'due_on' });
  const vendor = vendorOf(books, given.vendor);
  const flags = repeats(books, given, vendor, total, stored.id ?? 0);
  if (!stored.id) flags.push(...checkAgainstOldBooks(books, given, vendor, total));
  const date = firstOpenDay(books, given.date);
  if (date !== given.date) relyOn(books, 'locks', 0);

  const usual = usualCategory(books, vendor) ?? accountFor(books, 'ask');
  const legs = lines.map(({ amount, category, note }): Leg => {
    const account = category ? requireAccount(books, category) : usual;
    if (isPayable(account))
      refuse('wrong-account', `A bill is owed on ${account.name}. Its category says what it was for.`, {
        given: category,
      });
    const leg = { account_id: account.id, amount, note, payee_id: vendor.id };
    refuseClosedToEntries(books, leg, date);
    return leg;
  });

  const number = given.number ?? null;
  const words = billWords({ number, vendor: vendor.name, date: given.date });
  const head = { date, memo: `${total > 0 ? 'B' : 'Credit on b'}${words.slice(1)}` };
  const entry_id = stored.entry_id ?? books.insert('entry', { kind: 'bill', ...head });
  const columns = { entry_id, number, date: given.date, due_on, document_id: stored.document_id };
  const id = stored.id ?? books.insert('bill', columns);
  if (stored.id) books.update('bill', id, columns);
  books.update('entry', entry_id, { ...head, subject: idOf('bill', id) });
  books.run('DELETE FROM posting WHERE entry_id = ?', entry_id);
  const code = given.currency ?? homeCurrency(books);
  post(books, { entry_id }, date, code, [
    { account_id: payableAccount(books).id, amount: -total, payee_id: vendor.id },
    ...legs,
  ]);

  if (usual.role === 'ask' && lines.some(({ category }) => !category))
    flags.push(
      flag('bill-uncoded', `The ${words} waits in ${usual.name} until you give it a category, in Bills.`, {
        field: 'category',
      }),
    );
  if (!given.due_on && total > 0 && stored.document_id)
    flags.push(
      flag(
        'bill-due-assumed',
        `The ${words} gives no due date, so it is taken as due in ${USUAL_TERMS_DAYS} days.`,
        { field: 'due_on', mend: 'nobody' },
      ),
    );
  if (date !== given.date)
    flags.push(
      flag('bill-posted-late', `The ${words} is dated in the locked period, and posted on ${date}.`, {
        mend: 'nobody',
      }),
    );
  return { id, flags, words: `${words}, for ${money(total, code)}, due ${due_on}` };
}
