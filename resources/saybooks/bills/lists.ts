// Bills as lists show them, and their aging.
import { z } from 'zod';
import { addDays, daysApart, today } from '../ledger/dates.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { requirePayee } from '../payees/payees.ts';
import { day, name, paging, text } from '../registry/fields.ts';
import { fitting, page, pageWindow } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { boolean, figures, forPerson, int, objects, optional, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, moneyByCurrency, sum } from '../registry/wording.ts';
import { agingReport } from '../reports/aging.ts';
import type { Scope } from '../reports/report.ts';
import { ROW, rowLister, type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn } from '../store/ids.ts';
import { keptPath } from '../store/originals.ts';
import type { StoredBill } from './enter.ts';
import { namesParty } from './names.ts';
import { openBills, type Payable, payablesOn, payablesThrough } from './payables.ts';

const MOST_CANDIDATES = 40;
/** How long before its date a bill may have been paid. */
const DAYS_BEFORE = 45;

const PAYABLE = {
  id: string.nullable().describe('Null for what is owed with no bill, such as an opening balance.'),
  vendor: string,
  number: string.optional(),
  date: string,
  due_on: string,
  ...figures('open'),
  currency: string,
};

const vendorOf = ({ vendor, memo }: Payable) => vendor ?? memo;

const shown = (one: Payable) => ({
  id: one.bill_id ? idOf('bill', one.bill_id) : null,
  vendor: vendorOf(one),
  number: one.number ?? undefined,
  date: one.date,
  due_on: one.due_on,
  ...amounts(one.currency, { open: one.open }),
  currency: one.currency,
});

export const bills = defineTool({
  name: 'purch_bills',
  title: 'List bills',
  module: 'bills',
  kind: 'read',
  description: "Vendors' bills: the open ones by due date, and then the others, newest first.",
  input: { vendor: name.optional() },
  unlisted: paging,
  output: paged({
    ...PAYABLE,
    id: string,
    ...figures('total'),
    status: z.enum(['open', 'paid', 'void']),
    ...forPerson({
      lines: objects({ category: string, amount: int, note: string.optional() }),
      paid_by: objects({ id: string, date: string, amount: int }),
      uncoded: boolean.describe('A line waits in Ask client.'),
      locked: boolean,
    }),
    ...optional({ file: string, original: string }),
  }),
  run(books, args, call) {
    const only = args.vendor && requirePayee(books, args.vendor).id;
    const all = payablesThrough(books)
      .filter(({ bill_id, payee_id }) => bill_id && payee_id === (only ?? payee_id))
      .sort(
        (a, b) =>
          Number(!a.open) - Number(!b.open) ||
          (a.open ? a.due_on.localeCompare(b.due_on) : b.date.localeCompare(a.date)),
      );
    const { limit, offset } = pageWindow(call, args);
    const items = all.slice(offset, offset + limit).map((one) => {
      const { entry_id, void_reason, file, original } = books.get<
        StoredBill & Record<'file' | 'original', string | null>
      >(
        'SELECT bill.*, name AS file, original FROM bill LEFT JOIN document ON document.id = document_id WHERE bill.id = ?',
        one.bill_id,
      )!;
      const lines = books.all<{
        category: string;
        amount: number;
        note: string | null;
        role: string | null;
        date: string;
      }>(
        `SELECT name AS category, amount, note, role, date FROM posting JOIN account ON account.id = account_id
         WHERE entry_id = ? AND account_id <> ? ORDER BY posting.id`,
        entry_id,
        one.account_id,
      );
      return {
        ...shown(one),
        id: idOf('bill', one.bill_id!),
        ...amounts(one.currency, { total: one.total }),
        status: void_reason ? ('void' as const) : one.open === 0 ? ('paid' as const) : ('open' as const),
        ...(call.actor === 'person' && {
          lines: lines.map(({ category, amount, note }) => ({ category, amount, note: note ?? undefined })),
          paid_by: one.settled_by.flatMap(({ txn_id, date, amount }) =>
            txn_id ? [{ id: idOf('txn', txn_id), date, amount }] : [],
          ),
          uncoded: !void_reason && lines.some(({ role }) => role === 'ask'),
          locked: lines.some(({ date }) => date <= (lockedThrough(books) ?? '')),
          file: file ?? undefined,
          original: original ? keptPath(books, original) : undefined,
        }),
      };
    });
    return { result: page(call, args, all.length, items), summary: `Read ${counted(all.length, 'bill')}.` };
  },
});

/** Each age, by the most days overdue that it takes. */
const AGES = { current: 0, days_1_30: 30, days_31_60: 60, days_61_90: 90, over_90: Infinity };
type Age = keyof typeof AGES;
const NAMES = Object.keys(AGES) as Age[];
const BUCKETS = {
  currency: string,
  ...(Object.fromEntries(NAMES.map((age) => [age, int])) as Record<Age, typeof int>),
  ...figures('total'),
};

function buckets(some: Payable[]) {
  const ageOf = ({ days_late }: Payable) => NAMES.find((age) => days_late <= AGES[age]);
  const ages = NAMES.map((age) => [age, sum(some, (one) => (ageOf(one) === age ? one.open : 0))]);
  const { currency } = some[0]!;
  return {
    currency,
    ...(Object.fromEntries(ages) as Record<Age, number>),
    ...amounts(currency, { total: sum(some, ({ open }) => open) }),
  };
}

export const payablesAging = defineTool({
  name: 'purch_payables_aging',
  title: 'What is owed to vendors',
  module: 'bills',
  kind: 'read',
  description:
    'What is owed to vendors on a day, by how late it is. It adds up to the payables on the balance sheet.',
  input: { as_of: day.optional(), vendor: name.optional() },
  output: {
    as_of: string,
    totals: objects(BUCKETS),
    vendors: objects({ vendor: string, ...BUCKETS }),
    count: int,
    items: objects({ ...PAYABLE, days_late: int }),
  },
  run(books, { as_of = today(), vendor }, call) {
    const only = vendor && requirePayee(books, vendor).id;
    const open = payablesOn(books, as_of).filter(({ payee_id }) => payee_id === (only ?? payee_id));
    const by = (key: (one: Payable) => string) => [...Map.groupBy(open, key).values()];
    const vendors = by((one) => `${one.currency} ${vendorOf(one)}`)
      .map((own) => ({ vendor: vendorOf(own[0]!), ...buckets(own) }))
      .sort((a, b) => b.total - a.total);
    return {
      result: {
        as_of,
        totals: by(({ currency }) => currency).map(buckets),
        vendors: fitting(call, vendors, 1500),
        count: open.length,
        items: fitting(
          call,
          open.map((one) => ({ ...shown(one), days_late: one.days_late })),
          2000,
        ),
      },
      summary: `Read what is owed to vendors on ${as_of}: ${moneyByCurrency(open, (one) => one.open) || 'nothing'}.`,
    };
  },
});

export const debtsToVendors = (books: Books, scope: Scope) =>
  payablesOn(books, scope.to)
    .filter(({ currency }) => currency === scope.currency)
    .map((one) => ({ party: vendorOf(one), open: one.open, daysLate: one.bill_id ? one.days_late : null }));

export const payablesAgingReport = (books: Books, scope: Scope) =>
  agingReport('Payables aging', 'Vendor', scope, debtsToVendors(books, scope));

export const billCandidates = defineTool({
  name: 'purch_bill_candidates',
  title: 'List rows that may have paid a bill',
  module: 'bills',
  kind: 'read',
  personOnly: 'call',
  description:
    "For the person only: unlocked rows of money out that pay no bill yet, the vendor's and those of the open amount first.",
  input: { bill_id: text },
  output: { items: objects(ROW) },
  run(books, { bill_id }, call) {
    const bill =
      openBills(books).find((one) => one.bill_id === numberIn('bill', bill_id)) ??
      refuse('not-found', `${bill_id} is no open bill.`, { field: 'bill_id' });
    const rows = books.all<Txn>(
      `SELECT * FROM txn WHERE date >= ? AND amount < 0 AND currency = ? AND coalesce(posted_on, date) > ? AND pair_id IS NULL
         AND NOT EXISTS (SELECT 1 FROM posting WHERE txn_id = txn.id AND +account_id = ?)`,
      addDays(bill.date, -DAYS_BEFORE),
      bill.currency,
      lockedThrough(books) ?? '',
      bill.account_id,
    );
    const items = rows
      .map((row) => ({
        row,
        fit:
          3 * Number(namesParty(row, bill.vendor)) +
          2 * Number(row.amount === -bill.open) +
          Number(!row.payee_id),
      }))
      .sort(
        (a, b) => b.fit - a.fit || daysApart(a.row.date, bill.due_on) - daysApart(b.row.date, bill.due_on),
      )
      .slice(0, MOST_CANDIDATES)
      .map(({ row }) => row)
      .map(rowLister(books, call));
    return { result: { items }, summary: `Read ${counted(items.length, 'row')}.` };
  },
});
