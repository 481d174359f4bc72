// Accounts that money should only pass through. What stays in one is not yet where it belongs.
import { invoicesOpenOn, receivablesOn, undepositedOn } from '../invoices/aging.ts';
import { type Account, accountById, accountFor, allAccounts } from '../ledger/accounts.ts';
import { daysBetween } from '../ledger/dates.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import { counted, money, moneyByCurrency, sum } from '../registry/wording.ts';
import { inTransitOn } from '../review/in-transit.ts';
import { TRANSFER_DAYS } from '../review/transfers.ts';
import type { Books } from '../store/books.ts';
import type { Check, Finding } from './finding.ts';

interface Held {
  currency: string;
  amount: number;
}

export const heldIn = (books: Books, { id }: Account, through: string) =>
  books.all<Held>(
    "SELECT currency, sum(amount) AS amount FROM posting WHERE account_id = ? AND date <= ? AND basis IS NOT 'cash' GROUP BY currency",
    id,
    through,
  );

/**
 * Rows count even where they cancel: 500 in and 500 out that nobody can explain are two wrong figures.
 * Uncategorised holds only the unreviewed rows, which have a line of their own.
 */
export const suspense: Check = (books, { from = '', through }) =>
  allAccounts(books)
    .filter((account) => subtypeOf(account) === 'suspense' && account.role !== 'uncategorised')
    .flatMap((account) =>
      heldIn(books, account, through).flatMap(({ currency, amount }): Finding[] => {
        const count = books.number(
          'SELECT count(DISTINCT txn_id) FROM posting WHERE account_id = ? AND currency = ? AND date BETWEEN ? AND ?',
          account.id,
          currency,
          from,
          through,
        );
        if (count === 0 && amount === 0) return [];
        const held = money(Math.abs(amount), currency);
        return [
          {
            kind: account.role === 'ask' && count > 0 ? 'questions' : 'suspense',
            text: `${account.name} holds ${count > 0 ? `${counted(count, 'row')}, ${held} in all` : held}, not yet placed in any account.`,
            rows: { account: account.name, currency, to: through },
            // An entry may have moved them out, which is the person's to say.
            ...(amount === 0 && { id: `suspense:${account.id}:${currency}:${through}:${count}` }),
          },
        ];
      }),
    );

type Item = Held & { key: string | number; words: string; stale: boolean };

/** The items that have waited too long, and what the account holds beyond all of its items. */
function stuck(
  books: Books,
  kind: 'undeposited' | 'in-transit',
  account: Account,
  through: string,
  items: Item[],
  wording: (count: number, total: string) => string,
): Finding[] {
  const rows = { account: account.name, to: through };
  const stale = items.filter((item) => item.stale);
  const waiting: Finding = {
    kind,
    id: `${kind}:${stale.map(({ key, amount }) => `${key}=${amount}`).join()}`,
    text: wording(
      stale.length,
      moneyByCurrency(stale, ({ amount }) => Math.abs(amount)),
    ),
    details: stale.map(({ words }) => words),
    rows,
  };
  const unexplained = heldIn(books, account, through).flatMap(({ currency, amount }): Finding[] => {
    const rest = amount - sum(items, (item) => (item.currency === currency ? item.amount : 0));
    const text = `${account.name} holds ${money(rest, currency)} that belongs to no ${kind === 'in-transit' ? 'transfer' : 'recorded payment'}.`;
    return rest === 0 ? [] : [{ kind, id: `${kind}:${currency}:${rest}`, text, rows: { ...rows, currency } }];
  });
  return [...(stale.length > 0 ? [waiting] : []), ...unexplained];
}

/** Its deposit may have been coded as income, and so be counted twice. */
export const staleUndeposited: Check = (books, { through }) =>
  stuck(
    books,
    'undeposited',
    accountFor(books, 'undeposited'),
    through,
    undepositedOn(books, through).map((payment) => ({
      ...payment,
      key: payment.id,
      words: `${payment.date} · ${payment.customer} · ${money(payment.amount, payment.currency)}`,
    })),
    (count, total) => `${counted(count, 'recorded payment')} (${total}) did not reach a bank in two weeks.`,
  );

/** The last day that the statements of every account reach, or the period's own if that is later. */
export const knownThrough = (books: Books, through: string) =>
  books.get<{ day: string }>(
    `SELECT max(coalesce(min(reached), ''), ?) AS day
     FROM (SELECT max(period_end) AS reached FROM statement GROUP BY account_id)`,
    through,
  )!.day;

/** A transfer whose other side never comes may be spending, or lead to an account that the books lack. */
export const staleTransfers: Check = (books, { through }) => {
  const known = knownThrough(books, through);
  return stuck(
    books,
    'in-transit',
    accountFor(books, 'transit'),
    through,
    inTransitOn(books, through).map(({ id, date, account_id, description, moving, currency, pair_id }) => ({
      key: id,
      currency,
      amount: -moving,
      words: `${date} · ${accountById(books, account_id).name} · ${description} · ${money(moving, currency)}`,
      stale: pair_id === null && daysBetween(date, known) > TRANSFER_DAYS,
    })),
    (count, total) =>
      `${counted(count, 'transfer')} (${total}) found no other side in ${TRANSFER_DAYS} days.`,
  );
};

export const agingGaps: Check = (books, { through }) =>
  receivablesOn(books, through).flatMap(({ currency, ledger, gap }): Finding[] => {
    const { name } = accountFor(books, 'receivable');
    const text = `The aging comes to ${money(ledger - gap, currency)}, but ${name} stands at ${money(ledger, currency)}. A row or an entry was posted there without an invoice.`;
    return gap === 0 ? [] : [{ kind: 'aging', text, rows: { account: name, currency, to: through } }];
  });

/** Money that should have paid an invoice swells both what customers owe and what is owed to them. */
export const unappliedBesideOpen: Check = (books, { through }) => {
  const { id, name } = accountFor(books, 'prepaid');
  const credits = books.all<Held & { customer_id: number }>(
    `SELECT customer.id AS customer_id, currency, -sum(amount) AS amount FROM posting
       JOIN payee ON payee.id = posting.payee_id JOIN customer ON customer.name = payee.name
     WHERE account_id = ? AND date <= ? AND basis IS NOT 'cash' GROUP BY customer_id, currency HAVING sum(amount) < 0`,
    id,
    through,
  );
  const open = credits.length > 0 ? invoicesOpenOn(books, through) : [];
  return credits.flatMap(({ customer_id, currency, amount }): Finding[] => {
    const owed = open.find((invoice) => invoice.customer_id === customer_id && invoice.currency === currency);
    if (!owed) return [];
    return [
      {
        kind: 'credit',
        id: `credit:${customer_id}:${currency}:${amount}`,
        text: `${owed.customer} has paid ${money(amount, currency)} that is applied to no invoice, while ${owed.number} is open.`,
        rows: { account: name, currency, to: through },
      },
    ];
  });
};
