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
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import { SOURCES } from '../review/proposal.ts';
import { ROW, rowLister, type Txn } from '../review/rows.ts';
import { arrivalFlags } from '../statements/arrival.ts';
import { CHECK_DAYS } from '../statements/overlap/facts.ts';
import { checkNumberOf } from '../statements/overlap/words.ts';
import { regroup } from '../statements/regroup.ts';
import { addRows } from '../statements/stored.ts';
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
type Entry = z.output<typeof entry>;

const enteredOn = (books: Books, account: BankAccount) =>
  books.all<Txn>('SELECT * FROM txn WHERE account_id = ? AND entered_on IS NOT NULL', account.id);

/** A register is handed over again and again as it grows. Each row entered before answers for one of its rows. */
function notYetEntered<Row extends Entry>(books: Books, account: BankAccount, rows: Row[]): Row[] {
  const keyOf = (row: Pick<Txn, 'amount' | 'description'> & { check_number?: string | null }, date: string) =>
    `${row.amount} ${checkNumberOf(row.description, row.check_number) ?? `${date} ${folded(row.description)}`}`;
  const earlier = Map.groupBy(enteredOn(books, account), (row) => keyOf(row, row.entered_on!));
  return rows.filter((row) => {
    const twins = earlier.get(keyOf(row, row.date)) ?? [];
    const at = twins.findLastIndex(({ entered_on }) => daysApart(entered_on!, row.date) <= CHECK_DAYS);
    return at < 0 || twins.splice(at, 1).length === 0;
  });
}

export const addOutstanding = defineTool({
  name: 'purch_add_outstanding',
  title: 'Enter checks and deposits',
  module: 'statements',
  kind: 'write',
  description:
    "Enter checks or deposits before the bank shows them, or a register's rows. A check is negative. Each is outstanding until its row arrives.",
  input: { account_id: text, rows: list(entry, 1, 20_000) },
  output: { account: string, outstanding: int, cleared: int, rows_skipped: int, ids: strings },
  run(books, args, call) {
    const account = requireBankAccount(books, args.account_id);
    const categories = categoriesOf(books);
    const asked = mapOrRefuse('Row', 'rows', args.rows, (row) => ({
      ...row,
      description: withoutCardNumbers(row.description),
      checkNumber: row.check_number,
      to: row.category === undefined ? undefined : categories.require(row.category, row.amount),
    }));
    const rows = notYetEntered(books, account, asked);
    relyOn(books, 'statements of', account.id);
    const ids = addRows(
      books,
      account,
      rows.map(({ date, amount, description, checkNumber }) => ({ date, amount, description, checkNumber })),
    );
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
