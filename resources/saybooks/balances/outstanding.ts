// Checks and deposits that are in the books before the bank shows them. Each is a row that no file lists yet.
import { z } from 'zod';
import { type BankAccount, bankAccounts, requireBankAccount } from '../ledger/accounts.ts';
import { daysApart, LAST_DAY } from '../ledger/dates.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { day, list, name, nonZeroCents, paging, text } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { pageOf } from '../registry/paging.ts';
import { mapOrRefuse } from '../registry/refusal.ts';
import { int, paged, string, strings } from '../registry/shapes.ts';
import { type Call, defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { categoriesOf, type Category } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import { SOURCES } from '../review/proposal.ts';
import { ROW, rowLister, type Txn } from '../review/rows.ts';
import { arrivalFlags } from '../statements/arrival.ts';
import { CHECK_DAYS } from '../statements/overlap/facts.ts';
import { checkNumberOf } from '../statements/overlap/words.ts';
import { regroup } from '../statements/regroup.ts';
import { addRows, type NewRow } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { uncleared } from './cleared.ts';

const entry = z.strictObject({
  date: day,
  amount: nonZeroCents,
  description: text,
  check_number: name.optional(),
  category: name.optional(),
});
export const MOST_ENTERED = 20_000;

type Entry = NewRow & { to?: Category | undefined };

const enteredOn = (books: Books, account: BankAccount) =>
  books.all<Txn>(
    'SELECT *, coalesce(entered_on, date) AS entered_on FROM txn WHERE account_id = ? AND coalesce(entered_on, move_id) IS NOT NULL',
    account.id,
  );

/** A register is handed over again and again as it grows. Each row entered or moved in before answers for one of its rows. */
function notYetEntered(books: Books, account: BankAccount, rows: Entry[]): Entry[] {
  const keyOf = (row: Pick<Txn, 'amount' | 'description'>, number: string | null | undefined, date: string) =>
    `${row.amount} ${checkNumberOf(row.description, number) ?? `${date} ${folded(row.description)}`}`;
  const earlier = Map.groupBy(enteredOn(books, account), (row) =>
    keyOf(row, row.check_number, row.entered_on!),
  );
  return rows.filter((row) => {
    const twins = earlier.get(keyOf(row, row.checkNumber, row.date)) ?? [];
    const at = twins.findLastIndex(({ entered_on }) => daysApart(entered_on!, row.date) <= CHECK_DAYS);
    return at < 0 || twins.splice(at, 1).length === 0;
  });
}

export const ENTERED = { account: string, outstanding: int, cleared: int, rows_skipped: int, ids: strings };

export function enterRows(books: Books, account: BankAccount, asked: Entry[], call: Call) {
  const categories = categoriesOf(books);
  const rows = notYetEntered(
    books,
    account,
    asked.map((row) => ({ ...row, description: withoutCardNumbers(row.description) })),
  );
  relyOn(books, 'statements of', account.id);
  const ids = addRows(books, account, rows);
  const coding = rows.flatMap(({ date, to }, index) => {
    books.update('txn', ids[index]!, { entered_on: date });
    return to
      ? codeRow(books, categories, ids[index]!, to, {
          by: call.actor === 'person' ? SOURCES.person : SOURCES.model,
        })
      : [];
  });
  const regrouped = regroup(books, account);
  const waiting = books
    .all<{ id: number }>(
      'SELECT id FROM txn WHERE id IN (SELECT value FROM json_each(?)) AND NOT EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id)',
      JSON.stringify(ids),
    )
    .map(({ id }) => id);
  const [cleared, skipped] = [rows.length - waiting.length, asked.length - rows.length];
  return {
    result: {
      account: account.name,
      outstanding: waiting.length,
      cleared,
      rows_skipped: skipped,
      ids: waiting.slice(0, call.actor === 'person' ? undefined : 25).map((id) => idOf('txn', id)),
    },
    summary: [
      `Entered ${counted(waiting.length, 'outstanding item')} on ${account.name}.`,
      cleared > 0 && `The bank shows ${cleared} more already.`,
      skipped > 0 && `${counted(skipped, 'was', 'were')} entered before.`,
    ]
      .filter(Boolean)
      .join(' '),
    subject: idOf('account', account.id),
    flags: [...coding.slice(-20), ...arrivalFlags(books, account, { ...regrouped, ids })],
  };
}

export const addOutstanding = defineTool({
  name: 'purch_add_outstanding',
  title: 'Enter checks and deposits',
  module: 'statements',
  kind: 'write',
  description:
    "Enter checks or deposits before the bank shows them, or a register's rows. A check is negative. Each is outstanding until its row arrives.",
  input: { account_id: text, rows: list(entry, 1, MOST_ENTERED) },
  output: ENTERED,
  run(books, args, call) {
    const account = requireBankAccount(books, args.account_id);
    const categories = categoriesOf(books);
    const asked = mapOrRefuse('Row', 'rows', args.rows, ({ check_number, category, ...row }) => ({
      ...row,
      checkNumber: check_number,
      to: category === undefined ? undefined : categories.require(category, row.amount),
    }));
    return enterRows(books, account, asked, call);
  },
});

export const outstandingItems = defineTool({
  name: 'purch_outstanding',
  title: 'List outstanding checks and deposits',
  module: 'statements',
  kind: 'read',
  description: 'Rows that are in the books and that the bank had not shown by a day.',
  input: { account_id: text.optional(), as_of: day.optional() },
  unlisted: paging,
  output: paged({ ...ROW, check_number: string.optional() }),
  run(books, args, call) {
    const accounts = args.account_id ? [requireBankAccount(books, args.account_id)] : bankAccounts(books);
    const shown = rowLister(books, call);
    const items = accounts
      .flatMap(({ id }) => uncleared(books, id, args.as_of ?? LAST_DAY))
      .map((row) => ({ ...shown(row), check_number: row.check_number ?? undefined }));
    return {
      result: pageOf(call, args, items),
      summary: `Read ${counted(items.length, 'outstanding item')}.`,
    };
  },
});
