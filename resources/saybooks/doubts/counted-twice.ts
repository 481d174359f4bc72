// A bank row that may be money which a processor's report or a payroll journal has counted already.
import { fold } from '../../../src/statements/vocabulary/fold.ts';
import { type Channel, channelsOf, type Expected } from '../documents/expected.ts';
import { mapped } from '../documents/mapping.ts';
import { codeToClearing, lookalikes, UNCLAIMED } from '../documents/pairing.ts';
import type { Account } from '../ledger/accounts.ts';
import { addDays, earliest, latest } from '../ledger/dates.ts';
import { isLockedRow } from '../ledger/lock.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn } from '../store/ids.ts';
import { DIFFERENT, type Doubt, doubtId, type DoubtKind, rowSide, type Side } from './doubt.ts';

/** How long after a report's last day its takings may still be reaching the bank. */
const [PAYOUT_DAYS, BANKING_DAYS] = [3, 14];
/** A bank says little of what is paid in over the counter. */
const PAID_IN = /\b(cash|atm|branch|counter|teller|night)\b|^(customer |business )?deposit\b/;

const codedAsIncome = (books: Books, from: string, to: string) =>
  books.all<Txn>(
    `SELECT * FROM txn INDEXED BY txn_date WHERE date BETWEEN ? AND ? AND amount > 0 AND ${UNCLAIMED}
       AND EXISTS (SELECT 1 FROM posting JOIN account ON account.id = account_id WHERE txn_id = txn.id AND type = 'income')`,
    from,
    to,
  );

function doubtOf(
  books: Books,
  row: Txn,
  why: string,
  label: string,
  settle: () => void,
  other?: Side,
): Doubt {
  return {
    id: doubtId('counted-twice', idOf('txn', row.id)),
    kind: 'counted-twice',
    why,
    from: earliest(row.date, other?.date ?? row.date),
    to: latest(row.date, other?.date),
    sides: [rowSide(books, row), ...(other ? [other] : [])],
    answers: [
      { value: 'same', label, settle },
      { ...DIFFERENT, label: 'It is something else' },
    ],
  };
}

const fileSide = (books: Books, { document_id, date, words, amount, currency }: Expected): Side => ({
  id: null,
  date,
  words,
  amount,
  currency,
  where: books.get<{ name: string }>('SELECT name FROM document WHERE id = ?', document_id)!.name,
});

function ofChannel(books: Books, channel: Channel): Doubt[] {
  const what = channel.isPayroll
    ? 'a withdrawal in the payroll journal'
    : `a payout in the report from ${channel.name}`;
  const clear = (row: Txn) => () => codeToClearing(books, categoriesOf(books), channel, row);
  const label = channel.isPayroll ? 'It is that withdrawal' : `It is a payout from ${channel.name}`;
  const alike = channel.expected.flatMap((one) =>
    (one.row ? [] : lookalikes(books, channel, one)).map((row) =>
      doubtOf(
        books,
        row,
        `This row has the amount of ${what}. If it is that, it must not count again.`,
        label,
        clear(row),
        fileSide(books, one),
      ),
    ),
  );
  if (channel.isPayroll) return alike;

  const reported = books.all<{ first: string; last: string }>(
    'SELECT min(date) AS first, max(date) AS last FROM report_line WHERE processor = ? GROUP BY document_id',
    channel.name,
  );
  const why = `This deposit from ${channel.name} is coded as income, but its report has counted the sales of those days.`;
  const named = reported
    .flatMap(({ first, last }) => codedAsIncome(books, addDays(first, 1), addDays(last, PAYOUT_DAYS)))
    .filter((row) => channel.names(row))
    .map((row) => doubtOf(books, row, why, label, clear(row)));
  return [...alike, ...named];
}

function ofCash(books: Books, cash: Account): Doubt[] {
  const taken = books.all<{ first: string; last: string }>(
    `SELECT min(entry.date) AS first, max(entry.date) AS last FROM entry JOIN posting ON entry_id = entry.id
     WHERE document_id IS NOT NULL AND account_id = ? AND amount > 0 GROUP BY document_id`,
    cash.id,
  );
  const why = 'This deposit is coded as income, but it may be cash that the till’s report has counted.';
  return taken
    .flatMap(({ first, last }) => codedAsIncome(books, first, addDays(last, BANKING_DAYS)))
    .filter(({ description }) => PAID_IN.test(fold(description)))
    .map((row) =>
      doubtOf(books, row, why, 'It is cash from the till', () => {
        const categories = categoriesOf(books);
        return codeRow(books, categories, row.id, categories.stored(cash.id)!, { by: 'Cash from the till' });
      }),
    );
}

export const countedTwice: DoubtKind = (books, answered) => {
  const cash = mapped(books, 'processor', 'cash');
  const all = [
    ...channelsOf(books).flatMap((channel) => ofChannel(books, channel)),
    ...(cash ? ofCash(books, cash) : []),
  ];
  return [...Map.groupBy(all, ({ id }) => id).values()]
    .map(([first]) => first!)
    .filter(({ id, sides: [row] }) => !answered(id) && !isLockedRow(books, numberIn('txn', row!.id!)!));
};
