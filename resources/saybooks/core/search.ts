import { z } from 'zod';
import { text } from '../registry/fields.ts';
import { fitting } from '../registry/paging.ts';
import { int, objects, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, money, shortened, sum } from '../registry/wording.ts';
import { ROW, rowLister, type Txn } from '../review/rows.ts';
import { containing } from '../spending/transactions.ts';
import { idOf, numberIn, type Table } from '../store/ids.ts';

const PER_GROUP = 10;

interface Group {
  table: Table;
  within: string[];
  label: string;
  amount?: string;
}

/** For each group: the text to search, what to show, and where its amount is. */
const GROUPS = {
  customers: { table: 'customer', within: ['name', 'email', 'address'], label: 'name' },
  invoices: {
    table: 'invoice',
    within: [
      'number',
      'subject',
      'notes',
      "(SELECT group_concat(value ->> 'description') FROM json_each(lines))",
      '(SELECT name FROM customer WHERE id = customer_id)',
    ],
    label: "coalesce(number, 'Draft') || ' to ' || (SELECT name FROM customer WHERE id = customer_id)",
    amount: 'subtotal + tax_total',
  },
  payments: {
    table: 'payment',
    within: ['reference', '(SELECT name FROM customer WHERE id = customer_id)'],
    label: "received_on || ' from ' || (SELECT name FROM customer WHERE id = customer_id)",
    amount: 'amount',
  },
  accounts: { table: 'account', within: ['name'], label: 'name' },
  statements: { table: 'statement', within: ['name', 'label'], label: 'name' },
  receipts: {
    table: 'receipt',
    within: ['name', 'vendor', 'note'],
    label: "date || ' ' || coalesce(vendor, name)",
    amount: 'total',
  },
  entries: { table: 'entry', within: ['memo'], label: "date || ' ' || memo" },
} satisfies Record<string, Group>;

const FOUND = objects({ id: string, name: string, amount_display: string.optional() }).optional();

export const search = defineTool({
  name: 'core_search',
  title: 'Search the books',
  when: 'search for a word or id',
  module: 'core',
  kind: 'read',
  description: 'Find rows, customers, invoices or accounts by a word or id.',
  input: { q: text },
  output: {
    count: int,
    counts: z.record(string, int),
    transactions: objects(ROW).optional(),
    customers: FOUND,
    invoices: FOUND,
    payments: FOUND,
    accounts: FOUND,
    statements: FOUND,
    receipts: FOUND,
    entries: FOUND,
  },
  run(books, { q }, call) {
    const find = <T>(table: Table, within: string[], columns: string) => {
      const from = `FROM ${table} WHERE id = @id OR ${within.map((column) => `${column} LIKE @pattern ESCAPE '\\'`).join(' OR ')}`;
      const values = { id: numberIn(table, q) ?? null, pattern: containing(q) };
      const found = books.all<T>(`SELECT ${columns} ${from} ORDER BY id DESC LIMIT ${PER_GROUP}`, values);
      return {
        found,
        count: found.length < PER_GROUP ? found.length : books.number(`SELECT count(*) ${from}`, values),
      };
    };
    const rows = find<Txn>('txn', ['description', 'vendor', 'note'], '*');
    const others = Object.entries<Group>(GROUPS).map(([group, { table, within, label, amount }]) => {
      const columns = `id, ${label} AS label${amount ? `, ${amount} AS amount, currency` : ''}`;
      const { found, count } = find<{ id: number; label: string; amount?: number; currency: string }>(
        table,
        within,
        columns,
      );
      const items = found.map((one) => ({
        id: idOf(table, one.id),
        name: shortened(one.label, 120),
        amount_display: one.amount === undefined ? undefined : money(one.amount, one.currency),
      }));
      return { group, count, items: fitting(call, items, 450) as object[] };
    });
    const groups = [
      {
        group: 'transactions',
        count: rows.count,
        items: fitting(call, rows.found.map(rowLister(books, call)), 1800),
      },
      ...others,
    ].filter(({ count }) => count > 0);
    const count = sum(groups, (group) => group.count);
    return {
      result: {
        count,
        counts: Object.fromEntries(groups.map((one) => [one.group, one.count])),
        ...Object.fromEntries(groups.map((one) => [one.group, one.items])),
      },
      summary: `Searched for "${shortened(q, 60)}": ${counted(count, 'match', 'matches')}.`,
    };
  },
});
