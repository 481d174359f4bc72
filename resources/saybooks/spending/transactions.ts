import { z } from 'zod';
import { requireBankAccount } from '../ledger/accounts.ts';
import type { Period } from '../ledger/dates.ts';
import { LACKS_PAYEE, requirePayee } from '../payees/payees.ts';
import { paging, period, text } from '../registry/fields.ts';
import { abbreviates, folded, named, refuseUnknown } from '../registry/names.ts';
import { page, pageWindow } from '../registry/paging.ts';
import { figures, int, objects, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, moneyByCurrency, sum } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { ROW, rowLister, STATUSES, type Txn } from '../review/rows.ts';
import type { Books, Value } from '../store/books.ts';
import { requireById } from '../store/ids.ts';

type Filters = Period &
  Partial<
    Record<'status' | 'source_id' | 'account' | 'vendor' | 'payee_id' | 'category' | 'q', string | undefined>
  >;

export interface Condition {
  sql: string;
  values: Value[];
}

/** For `LIKE ? ESCAPE '\\'`: finds the text anywhere, with its own % and _ taken as they are. */
export const containing = (typed: string) => `%${typed.replace(/[\\%_]/g, '\\$&')}%`;

export const allVendors = (books: Books) =>
  books.all<{ vendor: string }>('SELECT DISTINCT vendor FROM txn').map(({ vendor }) => vendor);

export function vendorMeant(books: Books, typed: string): string {
  const vendors = allVendors(books);
  return named(typed, vendors, (name) => name) ?? refuseUnknown('Vendor', typed, vendors);
}

/** The vendor of that very name, or else any whose name or row holds it, or whose bank shortened it. */
function ofVendor(books: Books, typed: string): [sql: string, ...values: Value[]] {
  if (books.get('SELECT 1 FROM txn WHERE vendor = ?', typed)) return ['vendor = ?', typed];
  const alike = allVendors(books).filter(
    (vendor) =>
      abbreviates(vendor, typed) || folded(vendor).replaceAll(' ', '') === folded(typed).replaceAll(' ', ''),
  );
  return [
    "(vendor LIKE ? ESCAPE '\\' OR description LIKE ? ESCAPE '\\' OR vendor IN (SELECT value FROM json_each(?)))",
    containing(typed),
    containing(typed),
    JSON.stringify(alike),
  ];
}

/** The filters as one SQL condition on `txn`. */
export function rowsWhere(books: Books, filters: Filters): Condition {
  const parts: [sql: string, ...values: Value[]][] = [['1']];
  if (filters.from) parts.push(['date >= ?', filters.from]);
  if (filters.to) parts.push(['date <= ?', filters.to]);
  if (filters.status) parts.push(['status = ?', filters.status]);
  if (filters.account) parts.push(['account_id = ?', requireBankAccount(books, filters.account).id]);
  if (filters.vendor) parts.push(ofVendor(books, filters.vendor));
  if (filters.payee_id === 'none') parts.push([LACKS_PAYEE]);
  else if (filters.payee_id) parts.push(['payee_id = ?', requirePayee(books, filters.payee_id).id]);
  if (filters.q) {
    const pattern = containing(filters.q);
    parts.push([
      "(description LIKE ? ESCAPE '\\' OR vendor LIKE ? ESCAPE '\\' OR note LIKE ? ESCAPE '\\' OR abs(amount) = ?)",
      pattern,
      pattern,
      pattern,
      // A figure with its cents, such as 1,240.50, also finds rows of that size.
      /^-?\d[\d.,]*[.,]\d\d$/.test(filters.q) ? Number(filters.q.replace(/\D/g, '')) : null,
    ]);
  }
  if (filters.source_id) {
    const { id } = requireById<{ id: number }>(books, 'statement', filters.source_id);
    parts.push(['id IN (SELECT txn_id FROM listing WHERE statement_id = ?)', id]);
  }
  if (filters.category) {
    const { account, elsewhere } = categoriesOf(books).require(filters.category);
    if (elsewhere) parts.push(['elsewhere = ? COLLATE NOCASE', elsewhere]);
    else if (account.kind || account.role === 'transit') parts.push(['category_id = ?', account.id]);
    else parts.push(['id IN (SELECT txn_id FROM posting WHERE account_id = ?)', account.id]);
  }
  return { sql: parts.map(([sql]) => sql).join(' AND '), values: parts.flatMap(([, ...values]) => values) };
}

/** For each currency. */
export function totalsWhere(books: Books, { sql, values }: Condition) {
  return books.all<{
    currency: string;
    count: number;
    unreviewed: number;
    out: number;
    in: number;
    spent: number;
  }>(
    `SELECT currency, count(*) AS count, sum(status = 'unreviewed') AS unreviewed, sum(spent) AS spent,
       -sum(min(amount, 0)) AS out, sum(max(amount, 0)) AS "in" FROM txn WHERE ${sql} GROUP BY currency`,
    ...values,
  );
}

/** A small model puts a vendor's name in `category`, or the reverse. */
function unswapped(books: Books, filters: Filters): Filters {
  const { vendor, category } = filters;
  const name = vendor ?? category;
  if (!name || (vendor && category)) return filters;
  const [sql, ...values] = ofVendor(books, name);
  const isVendor = Boolean(books.get(`SELECT 1 FROM txn WHERE ${sql}`, ...values));
  const found = categoriesOf(books).find(name);
  if (isVendor) return found ? filters : { ...filters, vendor: name, category: undefined };
  return found && folded(found.name) === folded(name)
    ? { ...filters, vendor: undefined, category: name }
    : filters;
}

const ORDERS = {
  oldest: 'date, id',
  newest: 'date DESC, id DESC',
  lowest: 'amount, id',
  highest: 'amount DESC, id DESC',
  'a-z': 'vendor COLLATE NOCASE, date, id',
  'z-a': 'vendor COLLATE NOCASE DESC, date DESC, id DESC',
};

export const transactions = defineTool({
  name: 'purch_transactions',
  title: 'List transactions',
  when: 'what one vendor or shop charged, or a list of transactions',
  module: 'purchases',
  kind: 'read',
  description:
    'List statement rows, with their count and totals. Leave out every filter that was not asked for.',
  input: {
    ...period,
    status: z.enum(STATUSES).optional(),
    vendor: text.optional(),
    category: text.optional(),
    source_id: text.optional(),
    ...paging,
  },
  unlisted: {
    account: text.optional(),
    payee_id: text.optional().describe('or none, for the rows that lack one'),
    q: text.optional(),
    order: z.enum(Object.keys(ORDERS) as (keyof typeof ORDERS)[]).optional(),
  },
  output: {
    ...paged(ROW),
    unreviewed: int,
    spend_by_currency: objects({ currency: string, ...figures('spend', 'money_out', 'money_in') }),
    note: string,
  },
  run(books, args, call) {
    const { sql, values } = rowsWhere(books, call.small ? unswapped(books, args) : args);
    const totals = totalsWhere(books, { sql, values });
    const { limit, offset } = pageWindow(call, args);
    const order = ORDERS[args.order ?? 'oldest'];
    // Only the ids are sorted, which keeps a far page of a long list quick.
    const rows = books.all<Txn>(
      `SELECT * FROM txn WHERE id IN (SELECT id FROM txn WHERE ${sql} ORDER BY ${order} LIMIT ? OFFSET ?) ORDER BY ${order}`,
      ...values,
      limit,
      offset,
    );
    const count = sum(totals, (total) => total.count);
    const flow = (way: 'out' | 'in') => moneyByCurrency(totals, (total) => total[way]) || 'nothing';
    return {
      result: {
        ...page(call, args, count, rows.map(rowLister(books, call)), 4400),
        unreviewed: sum(totals, (total) => total.unreviewed),
        spend_by_currency: totals.map(({ currency, spent, out, in: into }) => ({
          currency,
          ...amounts(currency, { spend: spent, money_out: out, money_in: into }),
        })),
        note:
          count === 0 && args.vendor
            ? 'No row was found under that name. The bank may print it differently.'
            : `${counted(count, 'row')}: ${flow('out')} out, and ${flow('in')} in.`,
      },
      summary: `Read ${counted(count, 'transaction')}.`,
    };
  },
});
