// A row that was coded as income or spending, although it may only settle what the ledger has as owed.
import { accountById, allAccounts } from '../ledger/accounts.ts';
import { addDays, earliest, latest } from '../ledger/dates.ts';
import { record } from '../ledger/entries.ts';
import { firstOpenDay, isLockedRow } from '../ledger/lock.ts';
import type { Entry } from '../ledger/postings.ts';
import { subtypeOf, UNPAID } from '../ledger/subtypes.ts';
import { folded } from '../registry/names.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import { postedOn, type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Debt, openDebts } from './debts.ts';
import { type Doubt, doubtId, type DoubtKind, keepAnswer, rowSide, type Side } from './doubt.ts';

const DAYS = { before: 7, after: 120 };

/** "Taxes and licences" speaks of "Sales tax payable". */
function sharesAWord(name: string, words: string): boolean {
  const printed = folded(words).split(' ');
  return folded(name)
    .split(' ')
    .some((word) => word.length > 2 && word !== 'and' && printed.some((one) => one.startsWith(word)));
}

/** Equal amounts alone are chance, but an opening receivable or payable has nothing else to be known by. */
function isAlike(debt: Debt, row: Txn, category: string): boolean {
  if (row.date < addDays(debt.date, -DAYS.before) || row.date > addDays(debt.date, DAYS.after)) return false;
  if (debt.payee_id !== null && debt.payee_id === row.payee_id) return true;
  return (
    debt.counted.includes(row.category_id!) ||
    (debt.isOpening && UNPAID.includes(subtypeOf(debt.account))) ||
    sharesAWord(debt.account.name, `${category} ${row.description}`)
  );
}

function debtSide(books: Books, { account, entry_id, isOpening, date, amount, currency }: Debt): Side {
  const entry = books.get<Entry>('SELECT * FROM entry WHERE id = ?', entry_id);
  const words = entry?.memo ?? (isOpening ? 'Opening balance' : 'All that was owed by then');
  return { id: entry ? idOf('entry', entry.id) : null, date, words, amount, currency, where: account.name };
}

/** A locked row keeps its coding, and an entry on the first open day moves its amount. */
function payOff(books: Books, id: string, row: Txn, { account }: Debt) {
  const categories = categoriesOf(books);
  if (!isLockedRow(books, row.id))
    return codeRow(books, categories, row.id, categories.stored(account.id)!, {
      by: `It settles ${account.name}`,
      alone: true,
    });
  const { amount, payee_id } = row;
  record(books, {
    date: firstOpenDay(books, postedOn(row)),
    memo: `${idOf('txn', row.id)} of ${row.date} settled ${account.name}: ${row.description}`,
    currency: row.currency,
    legs: [
      { account_id: row.category_id!, amount, payee_id },
      { account_id: account.id, amount: -amount, payee_id },
    ],
  });
  keepAnswer(books, id, 'same');
  return [];
}

const idFor = (row: Txn, { account }: Debt) =>
  doubtId('counted-twice', idOf('txn', row.id), idOf('account', account.id));

function doubtOf(books: Books, row: Txn, debt: Debt): Doubt {
  const [id, { name }] = [idFor(row, debt), debt.account];
  return {
    id,
    kind: 'counted-twice',
    why: `This row was coded to ${accountById(books, row.category_id!).name}, but its amount stands open in ${name}. If it settles that, it must not count again.`,
    from: latest(row.date, debt.date),
    to: latest(row.date, debt.date),
    sides: [rowSide(books, row), debtSide(books, debt)],
    answers: [{ value: 'same', label: `It settles ${name}`, settle: () => payOff(books, id, row, debt) }],
  };
}

export const owedAlready: DoubtKind = (books, answered, earlier) => {
  const debts = openDebts(books);
  if (debts.length === 0) return [];
  const names = new Map(allAccounts(books).map(({ id, name }) => [id, name]));
  const asked = new Set(earlier.flatMap(({ sides }) => sides.map(({ id }) => id)));
  const rows = books.all<Txn>(
    `SELECT * FROM txn WHERE date >= ? AND amount IN (SELECT value FROM json_each(?)) AND move_id IS NULL AND void_id IS NULL
       AND category_id IN (SELECT id FROM account WHERE type IN ('income', 'expense')) ORDER BY date, id`,
    addDays(debts.map(({ date }) => date).reduce(earliest), -DAYS.before),
    JSON.stringify([...new Set(debts.map(({ amount }) => amount))]),
  );
  const byAmount = Map.groupBy(debts, ({ amount, currency }) => `${amount} ${currency}`);
  return rows.flatMap((row) => {
    const equal = asked.has(idOf('txn', row.id)) ? [] : (byAmount.get(`${row.amount} ${row.currency}`) ?? []);
    const debt = equal.find(
      (one) => !answered(idFor(row, one)) && isAlike(one, row, names.get(row.category_id!)!),
    );
    if (!debt) return [];
    // One row is asked about at a time for a debt, which may stand in the list both singly and with its month.
    const rest = equal.filter((one) => one.account !== debt.account || one.date !== debt.date);
    byAmount.set(`${row.amount} ${row.currency}`, rest);
    return [doubtOf(books, row, debt)];
  });
};
