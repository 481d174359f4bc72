// Who gets a form 1099 for a calendar year, who is left out, and what could not be placed.
import { howPaid } from '../coding/ways.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import type { Period } from '../ledger/dates.ts';
import { type DetailedPayee, presentPayees } from '../payees/details.ts';
import { LACKS_PAYEE } from '../payees/payees.ts';
import { folded } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { sum } from '../registry/wording.ts';
import { isInUs } from '../reports/country.ts';
import type { Days } from '../reports/report.ts';
import { postedSpan } from '../reports/usual-period.ts';
import type { Books } from '../store/books.ts';
import { setting } from '../store/settings.ts';
import { type Box, boxOf, type Payment, reachesCorporations } from './boxes.ts';
import { type Mapped, mappedAccounts } from './mapping.ts';

export const REASONS = ['card', 'network', 'exempt', 'goods', 'corporation', 'under_limit'] as const;
type Reason = (typeof REASONS)[number];

interface Row {
  description: string | null;
  check_number: string | null;
}

/** What one row or entry paid out of one account. A refund is negative. */
interface Paid extends Row {
  txn_id: number | null;
  entry_id: number | null;
  date: string;
  account_id: number;
  payee_id: number | null;
  amount: number;
  currency: string;
  memo: string | null;
  /** Whether the row or the entry was charged to a card account. */
  on_card: number;
}

type Placed = Paid & { account: Mapped; payment: Payment; way: ReturnType<typeof wayOf> };

/** The year of the latest posting, or the one just ended while its forms are still being sent. */
export function yearAtHand(books: Books): number {
  const { first, last } = postedSpan(books);
  const year = Number(last.slice(0, 4));
  return last < `${year}-03-01` && first < `${year}-01-01` ? year - 1 : year;
}

export function daysOfForms(books: Books, { from, to }: Period): Days {
  const year = (from ?? to)?.slice(0, 4) ?? yearAtHand(books);
  if (to && !to.startsWith(`${year}`))
    refuse('invalid', `Forms 1099 are for one calendar year, and ${from} to ${to} reaches into another.`, {
      field: 'to',
    });
  return { from: from ?? `${year}-01-01`, to: to ?? `${year}-12-31` };
}

const wayInWords = ({ description, check_number }: Row) =>
  check_number ? 'check' : howPaid((description ?? '').slice(0, 300).replace(/\s+/g, ' ').trim()).way;

/** By the account that it left, or else by the bank's own words. */
export const wayOf = (paid: Paid) => (paid.on_card && !paid.check_number ? 'card' : wayInWords(paid));

const CARD_ENTRIES = `SELECT entry_id FROM posting
  WHERE entry_id IS NOT NULL AND account_id IN (SELECT id FROM account WHERE subtype = 'credit_card')`;

/** On the cash basis, and on the day of the row even where a lock made it post later. */
export const paidFrom = (books: Books, accounts: Mapped[], days: Days) =>
  books.all<Paid>(
    `SELECT txn_id, entry_id, coalesce(txn.date, posting.date) AS date, posting.account_id, posting.currency,
       coalesce(posting.payee_id, txn.payee_id) AS payee_id, sum(posting.amount) AS amount,
       description, check_number, entry.memo, bank.kind IS 'card' OR coalesce(entry_id, 0) IN (${CARD_ENTRIES}) AS on_card
     FROM ${postingsOn(books, 'cash')} LEFT JOIN txn ON txn.id = txn_id LEFT JOIN entry ON entry.id = entry_id
       LEFT JOIN account bank ON bank.id = txn.account_id
     WHERE posting.account_id IN (SELECT value FROM json_each(@accounts))
       AND coalesce(txn.date, posting.date) BETWEEN @from AND @to
     GROUP BY txn_id, entry_id, opening_of, posting.account_id, 6 ORDER BY 3, txn_id, entry_id`,
    { ...days, accounts: JSON.stringify(accounts.map(({ id }) => id)) },
  );

const isCorporation = ({ entity }: DetailedPayee) => entity === 'c_corporation' || entity === 's_corporation';

export const paymentTo = ({ provides }: DetailedPayee, payment: Payment): Payment =>
  payment === 'services' && (provides === 'legal' || provides === 'medical') ? provides : payment;

export function reasonFor(
  payee: DetailedPayee,
  { way, payment }: Pick<Placed, 'way' | 'payment'>,
): Reason | undefined {
  if (way === 'card') return 'card';
  if (way === 'wallet' && payee.paid_by_network) return 'network';
  if (payee.entity === 'exempt') return 'exempt';
  if (payee.provides === 'goods') return 'goods';
  return isCorporation(payee) && !reachesCorporations(payment) ? 'corporation' : undefined;
}

export type Share = Box & { payee: DetailedPayee; amount: number; paid: Placed[] };

/** One payee's payments by box, apart from those that are left out of it. */
function sharesOf(payee: DetailedPayee, all: Placed[], year: number) {
  const own = all.map((one) => ({ ...one, payment: paymentTo(payee, one.payment) }));
  const keyOf = (one: Placed) => JSON.stringify([boxOf(one.payment, year), reasonFor(payee, one)]);
  return [...Map.groupBy(own, keyOf).values()].map((paid): Share & { reason: Reason | undefined } => {
    const [box, amount] = [boxOf(paid[0]!.payment, year), sum(paid, (one) => one.amount)];
    const reason = reasonFor(payee, paid[0]!) ?? (amount < box.limit ? 'under_limit' : undefined);
    return { ...box, payee, amount, paid, reason };
  });
}

/** Every check that names nobody, and whatever else left a counted account for nobody, unless by card. */
function withoutPayee(books: Books, days: Days, paid: Placed[]) {
  const checks = books
    .all<Row & { txn_id: number; date: string; amount: number; category: string | null }>(
      `SELECT id AS txn_id, date, -amount AS amount, description, check_number,
         iif(split, 'Split', (SELECT name FROM account WHERE id = category_id)) AS category
       FROM txn WHERE ${LACKS_PAYEE} AND amount < 0 AND currency = 'USD' AND date BETWEEN @from AND @to`,
      { ...days },
    )
    .filter((row) => wayInWords(row) === 'check')
    .map((row) => ({ ...row, entry_id: null }));
  const listed = new Set<number | null>(checks.map(({ txn_id }) => txn_id));
  const others = paid
    .filter(
      ({ payee_id, way, txn_id, amount }) => !payee_id && way !== 'card' && !listed.has(txn_id) && amount,
    )
    .map((one) => ({
      ...one,
      description: one.description ?? one.memo ?? 'Opening balance',
      category: one.account.name,
    }));
  return [...checks, ...others].sort((a, b) => a.date.localeCompare(b.date));
}

type Question = { payee: DetailedPayee; about: 'network' | 'provides'; amount: number };

/** What only the person knows, where it would add a form, drop one or change its figure. */
function questionOf({
  payee,
  paid,
  reason,
  amount,
  limit,
}: Share & { reason: Reason | undefined }): Question[] {
  const byWallet = sum(paid, (one) => (one.way === 'wallet' ? one.amount : 0));
  if (!reason && byWallet > 0 && payee.paid_by_network === null)
    return [{ payee, about: 'network', amount: byWallet }];
  const mayBeLaw = paid.some(({ account, payment }) => {
    return (
      payment === 'services' &&
      /\b(legal|professional|law|attorneys?)\b/.test(folded(`${account.name} ${payee.name}`))
    );
  });
  return reason === 'corporation' && amount >= limit && payee.provides === null && mayBeLaw
    ? [{ payee, about: 'provides', amount }]
    : [];
}

/** Those under the limit whom their unreviewed rows would bring up to it. */
function nearlyDue(books: Books, days: Days, under: Share[]) {
  const rows = books.all<Row & { payee_id: number; amount: number }>(
    `SELECT payee_id, -amount AS amount, description, check_number FROM txn
     WHERE status = 'unreviewed' AND payee_id IS NOT NULL AND currency = 'USD' AND date BETWEEN @from AND @to
       AND (check_number IS NOT NULL OR account_id NOT IN (SELECT id FROM account WHERE kind = 'card'))`,
    { ...days },
  );
  const payees = presentPayees(books);
  const byPayee = Map.groupBy(rows, ({ payee_id }) => payees.get(payee_id)?.id);
  return under.flatMap((share) => {
    const own = byPayee.get(share.payee.id) ?? [];
    const waiting = sum(own, (row) => (wayInWords(row) === 'card' ? 0 : row.amount));
    return share.amount + waiting >= share.limit ? { payee: share.payee, waiting } : [];
  });
}

export function forms1099(books: Books, { from, to }: Days) {
  const days = { from, to };
  const year = Number(days.from.slice(0, 4));
  const accounts = mappedAccounts(books).filter(({ payment }) => payment && payment !== 'none');
  const all = paidFrom(books, accounts, days).map((one): Placed => {
    const account = accounts.find(({ id }) => id === one.account_id)!;
    return { ...one, account, payment: account.payment as Payment, way: wayOf(one) };
  });
  const paid = all.filter(({ currency }) => currency === 'USD');
  const payees = presentPayees(books);
  const shares = [...Map.groupBy(paid, ({ payee_id }) => payees.get(payee_id ?? 0))]
    .flatMap(([payee, own]) => (payee ? sharesOf(payee, own, year) : []))
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => a.payee.name.localeCompare(b.payee.name) || b.amount - a.amount);
  return {
    ...days,
    year,
    accounts,
    due: shares.filter(({ reason }) => !reason) as Share[],
    leftOut: shares.flatMap(({ reason, ...share }) => (reason ? [{ ...share, reason }] : [])),
    withoutPayee: withoutPayee(books, days, paid),
    nearlyDue: nearlyDue(
      books,
      days,
      shares.filter(({ reason }) => reason === 'under_limit'),
    ),
    questions: shares.flatMap((share) => questionOf(share)),
    foreign: all.filter(({ currency }) => currency !== 'USD'),
  };
}

export type Forms = ReturnType<typeof forms1099>;

export const filesForms = (books: Books) => isInUs(books) && setting(books, 'chart') !== 'household';

/** Those who get a form for the year, and have no W-9 on file. */
export function missingW9s(books: Books, year = yearAtHand(books)) {
  if (!filesForms(books)) return [];
  const { due } = forms1099(books, { from: `${year}-01-01`, to: `${year}-12-31` });
  return [...Map.groupBy(due, ({ payee }) => payee)]
    .filter(([{ w9_on_file }]) => !w9_on_file)
    .map(([{ id, name }, shares]) => ({ id, name, year, amount: sum(shares, ({ amount }) => amount) }));
}
