// A recorded payment that went to the bank with other takings, in one deposit that was coded as income whole.
import { clueReader } from '../invoices/clues.ts';
import { readingWords } from '../invoices/find-payments.ts';
import { type Item, itemId, itemKey, waitingItems } from '../invoices/items.ts';
import { codedAsIncome, type CodedRow, matchRow } from '../invoices/match-row.ts';
import { accountById } from '../ledger/accounts.ts';
import { addDays, earliest } from '../ledger/dates.ts';
import { money, sum } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { keepApart, keptApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Answer, DIFFERENT, type Doubt, doubtId, type DoubtKind, rowSide } from './doubt.ts';
import { itemSide, MOST_READINGS } from './payments.ts';

const BANKED_DAYS = 14;

function doubtOf(books: Books, row: CodedRow, items: Item[]): Doubt {
  const answerOf = (some: Item[], at: number): Answer => {
    const amount = row.amount - sum(some, (item) => item.amount);
    const by = readingWords({ items: some, fee: 0 });
    return {
      value: at === 0 ? 'same' : `same-${at + 1}`,
      label: `${by}, and ${money(amount, row.currency)} of ${accountById(books, row.category_id!).name}`,
      settle() {
        const categories = categoriesOf(books);
        const kept = [{ category: categories.stored(row.category_id)!, amount }];
        return matchRow(books, categories, row, some, { by, kept });
      },
    };
  };
  const holdsAll = items.length > 1 && sum(items, ({ amount }) => amount) < row.amount;
  const readings = [...(holdsAll ? [items] : []), ...items.map((item) => [item])].slice(0, MOST_READINGS);
  return {
    id: doubtId('payment', idOf('txn', row.id), ...items.map(itemId)),
    kind: 'payment',
    why: 'This deposit was coded as income whole, but a recorded payment that waits for the bank may be a part of it. If it is, it is counted twice.',
    from: row.date,
    to: row.date,
    sides: [rowSide(books, row), ...items.map(itemSide)],
    answers: [
      ...readings.map(answerOf),
      { ...DIFFERENT, settle: () => keepApart(books, row.id, items.map(itemKey)) },
    ],
  };
}

/** Only the first deposit that could hold a payment is asked about, and only where no closer reading is. */
export const bankedWith: DoubtKind = (books, _answered, earlier) => {
  const asked = new Set(earlier.flatMap(({ sides }) => sides.map(({ id }) => id)));
  const items = waitingItems(books).filter((item) => item.amount > 0 && !asked.has(itemId(item)));
  if (items.length === 0) return [];
  const [cluesIn, isApart] = [clueReader(books), keptApart(books)];
  const rows = codedAsIncome(books, items.map(({ date }) => date).reduce(earliest)).filter(
    (row) => row.amount > 0 && !row.split && accountById(books, row.category_id!).type === 'income',
  );
  const holderOf = (item: Item) => {
    const last = addDays(item.date, BANKED_DAYS);
    const row = rows.find(({ date, amount, currency, description }) => {
      if (date < item.date || date > last || amount <= item.amount || currency !== item.currency)
        return false;
      const { party, customers } = cluesIn(description);
      return party === 'nobody' || customers.includes(item.customer_id);
    });
    return row && !isApart(row.id, itemKey(item)) && !asked.has(idOf('txn', row.id)) ? row : undefined;
  };
  return [...Map.groupBy(items, holderOf)].flatMap(([row, own]) => (row ? [doubtOf(books, row, own)] : []));
};
