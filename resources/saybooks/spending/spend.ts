import { z } from 'zod';
import { allAccounts } from '../ledger/accounts.ts';
import { UNREVIEWED, unreviewedIn } from '../ledger/balances.ts';
import { bounds, type Period, periodWords } from '../ledger/dates.ts';
import { paging, period, text } from '../registry/fields.ts';
import { fitting, page, pageWindow } from '../registry/paging.ts';
import { figures, forPerson, int, objects, paged, string } from '../registry/shapes.ts';
import { type Caller, defineTool } from '../registry/tool.ts';
import { amounts, counted, money, moneyByCurrency, sum } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { CADENCES, ROW, rowLister, type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency } from '../store/settings.ts';
import { MONTHLY_EQUIVALENT, monthlyEquivalent, subscriptionsOn } from './subscriptions.ts';
import { rowsWhere, vendorMeant } from './transactions.ts';

interface Spent {
  currency: string;
  amount: number;
}

interface Scope extends Period {
  vendor?: string | undefined;
  categoryId?: number | undefined;
}

/** SQL, for a `posting` to an expense account. Money in that nobody has explained is no refund. */
export const SPENT = `posting.txn_id IS NOT NULL AND posting.date BETWEEN @from AND @to AND posting.account_id IN
  (SELECT id FROM account WHERE (type = 'expense' OR role = 'ask') AND id = coalesce(@categoryId, id))
  AND (posting.amount > 0 OR posting.account_id NOT IN (SELECT id FROM account WHERE role IN ('ask', 'asked')))`;

const SPENT_ON = { ...forPerson({ currency: string }), ...figures('amount') };

const SPENDING = {
  total: int.nullable(),
  total_display: string,
  by_currency: objects({ currency: string, ...figures('amount') }),
  of_which_fees_and_interest: string.optional(),
  by_category: objects({ category: string, ...SPENT_ON }),
  smaller_categories_left_out: int.optional(),
  by_month: objects({ month: string, ...SPENT_ON }),
  earlier_months_left_out: int.optional(),
  by_vendor: objects({ vendor: string, ...SPENT_ON }),
  ...UNREVIEWED,
};

/** Spending is what statement rows, and the parts of split ones, posted to expense accounts, less refunds. */
function spending(books: Books, scope: Scope, caller: Caller, room: number) {
  const values = { ...bounds(scope), categoryId: scope.categoryId ?? null, vendor: scope.vendor ?? null };
  const ofVendor = scope.vendor ? 'AND txn_id IN (SELECT id FROM txn WHERE vendor = @vendor)' : '';
  const days = books.all<Spent & { account_id: number; date: string }>(
    `SELECT account_id, currency, date, sum(amount) AS amount FROM posting WHERE ${SPENT} ${ofVendor} GROUP BY account_id, currency, date`,
    values,
  );
  // The index has only a row's own date, and is enough unless one posted late.
  const day = books.get('SELECT 1 FROM txn WHERE posted_on IS NOT NULL')
    ? 'coalesce(posted_on, date)'
    : 'date';
  const vendors = books.all<Spent & { vendor: string }>(
    scope.categoryId
      ? `SELECT vendor, txn.currency, sum(posting.amount) AS amount FROM posting JOIN txn ON txn.id = txn_id
         WHERE ${SPENT} ${ofVendor} GROUP BY vendor, txn.currency ORDER BY amount DESC LIMIT 25`
      : `SELECT vendor, currency, sum(spent) AS amount FROM txn INDEXED BY txn_vendor WHERE spent <> 0 AND ${day} BETWEEN @from AND @to
         ${scope.vendor ? 'AND vendor = @vendor' : ''} GROUP BY vendor, currency ORDER BY amount DESC LIMIT 25`,
    values,
  );
  const accounts = new Map(allAccounts(books).map((account) => [account.id, account]));
  const totalled = (keyOf: (item: (typeof days)[number]) => string) =>
    [...Map.groupBy(days, (item) => `${item.currency} ${keyOf(item)}`).values()].map((group) => ({
      key: keyOf(group[0]!),
      currency: group[0]!.currency,
      amount: sum(group, ({ amount }) => amount),
    }));
  const totals = totalled(() => '');
  const figure = ({ currency, amount }: Spent) => ({
    ...((caller.actor === 'person' || totals.length > 1) && { currency }),
    ...amounts(currency, { amount }),
  });
  const fees = days.filter(({ account_id }) =>
    ['fees', 'interest'].includes(accounts.get(account_id)?.role ?? ''),
  );
  const categories = totalled(({ account_id }) => accounts.get(account_id)?.name ?? '').sort(
    (a, b) => b.amount - a.amount,
  );
  const months = totalled(({ date }) => date.slice(0, 7)).sort((a, b) => b.key.localeCompare(a.key));
  const byCategory = fitting(
    caller,
    categories.map((item) => ({ category: item.key, ...figure(item) })),
    room,
  );
  const byMonth = fitting(
    caller,
    months.map((item) => ({ month: item.key, ...figure(item) })),
    room / 2,
  ).reverse();
  return {
    total: totals.length > 1 ? null : (totals[0]?.amount ?? 0),
    total_display: moneyByCurrency(totals, ({ amount }) => amount) || money(0, homeCurrency(books)),
    by_currency: totals.map(({ currency, amount }) => ({ currency, ...amounts(currency, { amount }) })),
    ...(fees.length > 0 && { of_which_fees_and_interest: moneyByCurrency(fees, ({ amount }) => amount) }),
    by_category: byCategory,
    ...(byCategory.length < categories.length && {
      smaller_categories_left_out: categories.length - byCategory.length,
    }),
    by_month: byMonth,
    ...(byMonth.length < months.length && { earlier_months_left_out: months.length - byMonth.length }),
    by_vendor: fitting(
      caller,
      vendors.map((item) => ({ vendor: item.vendor, ...figure(item) })),
      room / 5,
    ),
    ...unreviewedIn(books, scope),
  };
}

export const spend = defineTool({
  name: 'purch_spend',
  title: 'Add up spending',
  when: 'total spending, also with subscriptions',
  module: 'purchases',
  kind: 'read',
  description:
    'What was spent: the total, by category, month and vendor, and the subscriptions. Give dates only if the person did.',
  input: period,
  output: {
    ...SPENDING,
    subscriptions: z.object({
      count: int,
      items: objects({ vendor: string, cadence: z.enum(CADENCES), amount_display: string }),
      monthly_equivalent: MONTHLY_EQUIVALENT,
    }),
    note: string,
  },
  run(books, args, call) {
    const report = spending(books, args, call, 1900);
    const all = subscriptionsOn(books);
    const active = all.filter(({ status }) => status === 'active');
    const brief = active.map(({ vendor, cadence, amount, currency }) => ({
      vendor,
      cadence,
      amount_display: money(amount, currency),
    }));
    // A small model passes on the first figure and drops a caveat, so rows that wait come first.
    const spent =
      'unreviewed_out' in report
        ? `${report.unreviewed_out} went out in ${counted(report.unreviewed, 'row')} with no category yet. Reviewed spending is`
        : 'You spent';
    const named = brief
      .slice(0, 5)
      .map(({ vendor, cadence, amount_display }) => `${vendor} ${amount_display} ${cadence}`);
    const subscribed =
      named.length > 0
        ? ` ${counted(active.length, 'subscription')}: ${named.join(', ')}${active.length > named.length ? ' and more' : ''}.`
        : ' No subscriptions are known yet.';
    const whole = `${spent} ${report.total_display} ${periodWords(args)}, with fees and less refunds.${subscribed}`;
    return {
      result: {
        ...report,
        subscriptions: {
          count: active.length,
          items: fitting(call, brief, 800),
          monthly_equivalent: monthlyEquivalent(all),
        },
        note: whole,
      },
      summary: `Read spending ${periodWords(args)}: ${report.total_display}.`,
    };
  },
});

export const purchases = defineTool({
  name: 'purch_purchases',
  title: 'List spending',
  module: 'reports',
  kind: 'read',
  description: 'Reviewed spending, row by row and in totals, for all or one vendor or category.',
  input: { ...period, vendor: text.optional(), category: text.optional(), ...paging },
  output: { ...paged(ROW), ...SPENDING },
  run(books, args, call) {
    const vendor = args.vendor && vendorMeant(books, args.vendor);
    const categoryId = args.category ? categoriesOf(books).require(args.category).account.id : undefined;
    const { sql, values } = rowsWhere(books, { ...args, vendor });
    const { limit, offset } = pageWindow(call, args);
    const count = books.number(`SELECT count(*) FROM txn WHERE spent <> 0 AND ${sql}`, ...values);
    const rows = books.all<Txn>(
      `SELECT * FROM txn WHERE spent <> 0 AND ${sql} ORDER BY date, id LIMIT ? OFFSET ?`,
      ...values,
      limit,
      offset,
    );
    const report = spending(books, { ...args, vendor, categoryId }, call, 1200);
    return {
      result: { ...page(call, args, count, rows.map(rowLister(books, call)), 2400), ...report },
      summary: `Read ${counted(count, 'purchase')}: ${report.total_display}.`,
    };
  },
});
