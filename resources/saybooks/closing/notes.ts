// What a senior would look at twice. These are guesses from the client's own past, so they never hold a close back.
import { median } from '../../../src/statements/counting.ts';
import { accountFor, allAccounts, isProfitAndLoss, natural } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import { addDays, addMonths, monthEnd, monthStart } from '../ledger/dates.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import { counted, money, sum } from '../registry/wording.ts';

import type { Books } from '../store/books.ts';
import { overdueBills } from './bills.ts';
import { type Check, type Finding, type Span, spanThrough } from './finding.ts';
import { staleOpenings } from './stale-openings.ts';
import type { Tie } from './ties.ts';

/** A habit takes this many months to show, and is judged by at most the second. */
const [FEWEST_MONTHS, MOST_MONTHS] = [3, 6];
/** Of a payee's earlier rows, the share that one category must have to be its usual one. */
const USUAL_SHARE = 0.8;
/** Of a usual month's income and expenses together, the least share that is worth a look. */
const MATERIAL_SHARE = 0.02;

const monthName = (month: string) =>
  new Date(month).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });

const monthsBefore = (month: string, count: number) =>
  Array.from({ length: count }, (_, back) => addMonths(month, -1 - back));

/** The first days of the period's whole months, up to a year of them, latest first. */
const monthsOf = ({ from = '', through }: Span) =>
  monthsBefore(monthStart(addDays(through, 1)), 12).filter((month) => monthEnd(month) >= from);

interface Coded {
  payee: string;
  month: string;
  category_id: number | null;
  into: number;
  count: number;
}

function byPayee(books: Books, span: Span) {
  const coded = books.all<Coded>(
    `SELECT vendor AS payee, substr(date, 1, 8) || '01' AS month, iif(status = 'transfer' OR split, NULL, category_id) AS category_id,
       amount > 0 AS "into", count(*) AS count
     FROM txn WHERE payee_id IS NOT NULL AND date BETWEEN ? AND ? GROUP BY payee_id, 2, 3, 4`,
    addMonths(monthStart(monthsOf(span).at(-1) ?? span.through), -12),
    span.through,
  );
  return [...Map.groupBy(coded, ({ payee }) => payee)];
}

function missingPayee(payee: string, rows: Coded[], month: string): Finding[] {
  const came = (when: string) => rows.some((one) => one.month === when);
  const before = monthsBefore(month, FEWEST_MONTHS);
  if (came(month) || !before.every(came)) return [];
  const text = `${payee} has no row in ${monthName(month)}, after one in each of the ${FEWEST_MONTHS} months before.`;
  return [{ kind: 'missing-payee', text, rows: { payee, from: before.at(-1), to: monthEnd(month) } }];
}

/** Money in and money out are judged apart, since a processor's payouts and its fees share a name. */
function recoded(names: Map<number | null, string>, payee: string, rows: Coded[], month: string): Finding[] {
  const coded = rows.filter(({ category_id }) => names.has(category_id));
  return coded
    .filter((now) => now.month === month)
    .flatMap((now): Finding[] => {
      const earlier = coded.filter((one) => one.month < month && one.into === now.into);
      const count = (some: Coded[]) => sum(some, (one) => one.count);
      const [usual] =
        [...Map.groupBy(earlier, ({ category_id }) => category_id)].find(
          ([, some]) => count(some) >= count(earlier) * USUAL_SHARE,
        ) ?? [];
      if (!usual || usual === now.category_id) return [];
      const text = `${payee} is ${names.get(now.category_id)} on ${counted(now.count, 'row')} in ${monthName(month)}, and was ${names.get(usual)} before.`;
      return [{ kind: 'recoded', text, rows: { payee, to: monthEnd(month) } }];
    });
}

const payeeHabits: Check = (books, span) => {
  const placed = allAccounts(books).filter((account) => subtypeOf(account) !== 'suspense');
  const names = new Map<number | null, string>(placed.map(({ id, name }) => [id, name]));
  const payees = byPayee(books, span);
  const months = monthsOf(span);
  return [
    ...months.flatMap((month) => payees.flatMap(([payee, rows]) => missingPayee(payee, rows, month))),
    ...months.flatMap((month) => payees.flatMap(([payee, rows]) => recoded(names, payee, rows, month))),
  ];
};

/** Over twice or under half of the middle month, outside all of those months, and by a sum that matters. */
const unusualMonths: Check = (books, span) => {
  const months = monthsOf(span);
  const accounts = allAccounts(books).filter(({ type }) => isProfitAndLoss(type));
  const totals = books.all<{ account_id: number; currency: string; month: string; amount: number }>(
    `SELECT account_id, currency, substr(date, 1, 8) || '01' AS month, sum(amount) AS amount FROM posting
     WHERE account_id IN (SELECT value FROM json_each(?)) AND date BETWEEN ? AND ? AND basis IS NOT 'cash' GROUP BY 1, 2, 3`,
    JSON.stringify(accounts.map(({ id }) => id)),
    addMonths(months.at(-1) ?? span.through, -MOST_MONTHS),
    span.through,
  );
  return [...Map.groupBy(totals, ({ currency }) => currency)].flatMap(([currency, own]) => {
    const amounts = new Map(own.map(({ account_id, month, amount }) => [`${account_id} ${month}`, amount]));
    return months.flatMap((month) => {
      const before = monthsBefore(month, MOST_MONTHS).filter((one) =>
        own.some((total) => total.month === one),
      );
      if (before.length < FEWEST_MONTHS) return [];
      const lines = accounts.map(({ id, name, type }) => {
        const of = (when: string) => natural(type, amounts.get(`${id} ${when}`) ?? 0);
        return { name, now: of(month), earlier: before.map(of), usual: median(before.map(of))! };
      });
      const material = sum(lines, ({ usual }) => Math.abs(usual)) * MATERIAL_SHARE;
      return lines
        .filter(({ now, usual }) => Math.abs(now - usual) > material && (now > usual * 2 || now < usual / 2))
        .filter(({ now, earlier }) => now > Math.max(...earlier) || now < Math.min(...earlier))
        .map(({ name, now, usual }): Finding => ({
          kind: 'unusual',
          text: `${name} is ${money(now, currency)} in ${monthName(month)}, and usually ${money(usual, currency)}.`,
          rows: { account: name, currency, from: month, to: monthEnd(month) },
        }));
    });
  });
};

/** Balances that may well be right, but that nothing in the books can vouch for. */
function onTrust(books: Books, { from, through }: Span, ties: Tie[]): Finding[] {
  const held = balances(books, { to: through });
  const standing = allAccounts(books).flatMap((account) =>
    held
      .filter(({ account_id, amount }) => account_id === account.id && amount !== 0)
      .flatMap(({ amount, currency }): Finding[] => {
        const [has, rows] = [
          `${account.name} holds ${money(-amount, currency)}`,
          { account: account.name, currency, to: through },
        ];
        if (account.role === 'prepaid')
          return [{ kind: 'unapplied', text: `${has} that is applied to no invoice.`, rows }];
        if (subtypeOf(account) !== 'long_term_debt' || amount > 0) return [];
        const tie = ties.find((one) => one.account.id === account.id);
        const checked = tie?.proof?.evidence.date;
        const isStale = !account.kind && checked && checked < addMonths(through, -1);
        const text = `${has} that no balance from the lender checks${isStale ? ` after ${checked}` : ''}.`;
        return !tie || isStale ? [{ kind: 'unchecked-debt', text, rows }] : [];
      }),
  );
  const ignored = accountFor(books, 'ignored');
  const count = books.number(
    'SELECT count(*) FROM posting WHERE account_id = ? AND date BETWEEN ? AND ?',
    ignored.id,
    from ?? '',
    through,
  );
  const text = `${counted(count, 'row is', 'rows are')} in ${ignored.name}, and so neither income nor expense.`;
  return count > 0
    ? [...standing, { kind: 'set-aside', text, rows: { account: ignored.name, from, to: through } }]
    : standing;
}

export function notesThrough(books: Books, through: string, ties: Tie[]): Finding[] {
  const span = spanThrough(books, through);
  return [
    ...onTrust(books, span, ties),
    ...overdueBills(books, span),
    ...staleOpenings(books, span),
    ...payeeHabits(books, span),
    ...unusualMonths(books, span),
  ];
}
