// What code can say about unreviewed rows before a model is asked. The surer source comes first.
import { closest, remoteness, waitingPayments } from '../invoices/deposits.ts';
import { folded } from '../registry/names.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import type { Categories, Category } from './categories.ts';
import { plainly } from './plain-rows.ts';
import type { Txn } from './rows.ts';
import { inTransit, likelyPairs } from './transfers.ts';

export interface Suggestion {
  category: Category;
  source: string;
  /** Whether it already holds for the vendor's future rows. */
  always: boolean;
}

export interface Rule {
  id: number;
  label: string;
  category_id: number;
  match: string | null;
  vendor: string | null;
  from_date: string | null;
  to_date: string | null;
  currency: string | null;
  ended: string | null;
}

export function ruleFits(rule: Rule, row: Txn): boolean {
  return (
    (rule.match === null || folded(row.description).includes(folded(rule.match))) &&
    (rule.vendor === null || folded(row.vendor) === folded(rule.vendor)) &&
    (rule.currency ?? row.currency) === row.currency &&
    (rule.from_date ?? row.date) <= row.date &&
    row.date <= (rule.to_date ?? row.date)
  );
}

/** Text beats vendor, which beats the narrower dates, which beat the older rule. */
const activeRules = (books: Books) =>
  books.all<Rule>(
    `SELECT * FROM rule WHERE ended IS NULL ORDER BY match IS NULL, vendor IS NULL,
       julianday(coalesce(to_date, '9999-01-01')) - julianday(coalesce(from_date, '0001-01-01')), id DESC`,
  );

/** Suggestions by row id. `rows` should be all the unreviewed ones, so that transfers find their other side. */
export function prefill(books: Books, categories: Categories, rows: Txn[]): Map<number, Suggestion> {
  const found = new Map<number, Suggestion>();
  const suggest = (row: Txn, category: Category | undefined, source: string, always = false) => {
    if (category && category.account.id !== row.account_id && !found.has(row.id))
      found.set(row.id, { category, source, always });
  };
  const accountOf = (id: number) => (categories.stored(id) as Category).account;
  const open = () => rows.filter((row) => !found.has(row.id));

  // A rule that gives only dates is too broad to outrank what a row plainly is.
  const rules = activeRules(books);
  const applyRules = (some: Rule[]) => {
    for (const row of some.length > 0 ? open() : []) {
      const rule = some.find((one) => ruleFits(one, row));
      if (rule) suggest(row, categories.stored(rule.category_id), `Your rule: ${rule.label}`);
    }
  };
  applyRules(rules.filter((rule) => rule.match ?? rule.vendor));

  for (const payment of waitingPayments(books)) {
    const equal = rows.filter(
      (row) => row.amount === payment.amount && row.currency === payment.currency && !found.has(row.id),
    );
    const deposit = closest(equal, (row) => remoteness(row, payment));
    if (deposit)
      suggest(deposit, categories.forRole('undeposited'), `Matches payment ${idOf('payment', payment.id)}`);
  }

  for (const [out, into] of likelyPairs([...open(), ...inTransit(books)], accountOf)) {
    suggest(out, categories.stored(into.account_id), 'Paired transfer');
    suggest(into, categories.stored(out.account_id), 'Paired transfer');
  }

  const remembered = rememberedVendors(books, categories);
  for (const row of open()) {
    const plain = plainly(row, accountOf(row.account_id));
    const known = remembered(row);
    if (known) suggest(row, known, 'Remembered', true);
    if (plain)
      suggest(
        row,
        plain.role === 'cash' ? categories.find('Cash') : categories.forRole(plain.role),
        plain.why,
      );
  }
  applyRules(rules.filter((rule) => !(rule.match ?? rule.vendor)));
  return found;
}

/** A payer's name on money going out is some other matter, such as its fee, so it is not taken as known. */
function rememberedVendors(books: Books, categories: Categories) {
  const vendors = books.all<{ name: string; category_id: number; elsewhere: string | null }>(
    'SELECT * FROM vendor',
  );
  const known = new Map(
    vendors.map((vendor) => [folded(vendor.name), categories.stored(vendor.category_id, vendor.elsewhere)]),
  );
  return (row: Txn) => {
    const category = known.get(folded(row.vendor));
    return row.amount < 0 && category?.account.type === 'income' ? undefined : category;
  };
}
