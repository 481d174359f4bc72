// Subscriptions are worked out from the rows on each read, so a corrected review leaves none behind.
import { z } from 'zod';
import { latest, today } from '../ledger/dates.ts';
import { figures, objects, optional, string, strings } from '../registry/shapes.ts';
import { amounts, money, sum } from '../registry/wording.ts';
import { type Cadence, CADENCES, type Status } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import {
  cadenceOf,
  type Charge,
  type Due,
  holdsItsPrice,
  periodsOf,
  priceChanges,
  RHYTHMS,
} from './recurrence.ts';

export interface Declared {
  id: number;
  vendor: string;
  currency: string;
  cadence: Cadence;
  amount: number;
  start: string | null;
  tolerance_bp: number;
  ended_on: string | null;
}

export interface Subscription {
  /** One that nobody declared goes by its first row: SUB-T0012. */
  id: string;
  vendor: string;
  currency: string;
  cadence: Cadence;
  amount: number;
  origin: 'declared' | 'reviewed' | 'detected';
  status: 'active' | 'lapsed' | 'ended';
  charges: Charge[];
  periods: Due[];
  endedOn: string | null;
  next: string | null;
}

type Plan = Pick<Subscription, 'id' | 'vendor' | 'currency' | 'cadence' | 'amount' | 'origin' | 'charges'> &
  Partial<Pick<Declared, 'start' | 'ended_on'>>;
type Payee = Pick<Subscription, 'vendor' | 'currency'>;

const SPENDING = "amount < 0 AND status IN ('unreviewed', 'purchase', 'recurring')";

const chargesOf = (books: Books, { vendor, currency }: Payee, asOf: string) =>
  books.all<Charge & { status: Status; cadence: Cadence | null }>(
    `SELECT id, date, -amount AS amount, account_id, status, cadence FROM txn INDEXED BY txn_vendor
     WHERE vendor = ? AND currency = ? AND date <= ? AND ${SPENDING} ORDER BY date, id`,
    vendor,
    currency,
    asOf,
  );

function declaredPlans(books: Books, asOf: string): Plan[] {
  const all = books.all<Declared>('SELECT * FROM subscription ORDER BY id');
  return all.map((plan) => {
    const rivals = all.some((other) => other !== plan && other.vendor === plan.vendor && !other.ended_on);
    const near = (amount: number) =>
      Math.abs(amount - plan.amount) * 10_000 <= plan.amount * plan.tolerance_bp;
    const charges = chargesOf(books, plan, asOf);
    // A price that moved past the tolerance is still this subscription, where the vendor charges for nothing else.
    const alone = !rivals && cadenceOf(charges) === plan.cadence;
    const own = charges.filter(
      ({ amount, status }) => alone || near(amount) || (!rivals && status === 'recurring'),
    );
    return { ...plan, id: idOf('subscription', plan.id), origin: 'declared', charges: own };
  });
}

/** Vendors with rows reviewed as recurring, or with three or more charges at a steady price and pace. */
function foundPlans(books: Books, asOf: string, declared: Plan[]): Plan[] {
  const payees = books.all<Payee>(
    // Only a sieve, which spares reading every vendor's rows: few enough charges, and few prices among the latest.
    `WITH payee AS MATERIALIZED (SELECT vendor, currency, count(*) AS charges FROM txn GROUP BY vendor, currency)
     SELECT vendor, currency FROM payee WHERE charges >= 3 AND
       (SELECT count(*) >= 3 AND count(DISTINCT amount) * 2 <= count(*) + 1
          AND (count(*) - 1) * 6 <= julianday(max(date)) - julianday(min(date))
        FROM (SELECT amount, date FROM txn INDEXED BY txn_vendor WHERE vendor = payee.vendor
          AND currency = payee.currency AND date <= @asOf AND ${SPENDING} ORDER BY date DESC LIMIT 12))
     UNION SELECT vendor, currency FROM txn WHERE status = 'recurring' AND date <= @asOf`,
    { asOf },
  );
  const key = ({ vendor, currency }: Payee) => `${currency} ${vendor.toLowerCase()}`;
  const taken = new Set(declared.map(key));
  return payees.flatMap((payee): Plan[] => {
    if (taken.has(key(payee))) return [];
    const all = chargesOf(books, payee, asOf);
    const marked = all.filter(({ status }) => status === 'recurring');
    const steady = cadenceOf(all);
    if (marked.length === 0 && !(steady && holdsItsPrice(all))) return [];
    const prices = new Set(marked.map(({ amount }) => amount));
    const charges = steady ? all : all.filter(({ amount }) => prices.has(amount));
    const cadence = marked.findLast((charge) => charge.cadence)?.cadence ?? cadenceOf(charges) ?? 'monthly';
    const id = `SUB-${idOf('txn', charges[0]!.id).replace('-', '')}`;
    return [
      {
        ...payee,
        id,
        cadence,
        amount: charges.at(-1)!.amount,
        origin: marked.length > 0 ? 'reviewed' : 'detected',
        charges,
      },
    ];
  });
}

export function subscriptionsOn(books: Books, asOf?: string): Subscription[] {
  const lastRow = books.get<{ date: string | null }>('SELECT max(date) AS date FROM txn')?.date;
  const until = asOf ?? latest(today(), lastRow);
  const statements = books.all<{
    account_id: number;
    currency: string;
    period_start: string;
    period_end: string;
  }>(
    'SELECT account_id, currency, period_start, period_end FROM statement JOIN account ON account.id = account_id',
  );
  const declared = declaredPlans(books, until);
  const found = [...declared, ...foundPlans(books, until, declared)].map(
    ({ start, ended_on, ...plan }): Subscription => {
      const last = plan.charges.at(-1);
      // Only a statement of the account that pays it can show that a charge did not come.
      const own = statements.filter((one) =>
        last ? one.account_id === last.account_id : one.currency === plan.currency,
      );
      const covered = (day: string) => own.some((one) => one.period_start <= day && day <= one.period_end);
      const first = start ?? plan.charges[0]?.date;
      const end = ended_on && ended_on < until ? ended_on : until;
      const { periods, next } = first
        ? periodsOf(first, plan.cadence, plan.charges, end, covered)
        : { periods: [], next: null };
      const known = periods.filter(({ state }) => state !== 'unknown').slice(-2);
      const lapsed = known.length === 2 && known.every(({ state }) => state === 'missed');
      const status = ended_on ? 'ended' : lapsed ? 'lapsed' : 'active';
      return {
        ...plan,
        amount: last?.amount ?? plan.amount,
        status,
        periods,
        endedOn: ended_on ?? null,
        next: status === 'active' ? next : null,
      };
    },
  );
  return found.sort(
    (a, b) =>
      Number(b.status === 'active') - Number(a.status === 'active') || monthlyCost(b) - monthlyCost(a),
  );
}

const monthlyCost = ({ amount, cadence }: Subscription) =>
  Math.round((amount * RHYTHMS[cadence].perYear) / 12);

export const MONTHLY_EQUIVALENT = objects({ currency: string, ...figures('amount') });

export function monthlyEquivalent(subscriptions: Subscription[]) {
  const active = subscriptions.filter(({ status }) => status === 'active');
  return [...Map.groupBy(active, ({ currency }) => currency)].map(([currency, group]) => ({
    currency,
    ...amounts(currency, { amount: sum(group, monthlyCost) }),
  }));
}

export const SUBSCRIPTION = {
  id: string,
  vendor: string,
  cadence: z.enum(CADENCES),
  currency: string,
  ...figures('amount'),
  origin: z.enum(['declared', 'reviewed', 'detected']),
  derived_status: z.enum(['active', 'lapsed', 'ended']),
  last_charged: string.nullable(),
  next_expected: string.nullable(),
  periods: objects({
    due: string,
    state: z.enum(['charged', 'missed', 'unknown']),
    transaction_id: string.optional(),
  }),
  ...optional({
    charged_since_it_ended: strings,
    missed: strings,
    price_changes: objects({ date: string, from: string, to: string }),
  }),
};

/** A subscription as a list shows it, with its last `recent` periods, price changes and misses. */
export function shownSubscription(subscription: Subscription, recent: number) {
  const { id, vendor, currency, cadence, amount, origin, status, charges, periods, next, endedOn } =
    subscription;
  const since = charges.filter(({ date }) => endedOn && date > endedOn);
  const missed = periods.filter(({ state }) => state === 'missed').map(({ due }) => due);
  const changes = priceChanges(charges).slice(-recent);
  return {
    id,
    vendor,
    cadence,
    currency,
    ...amounts(currency, { amount }),
    origin,
    derived_status: status,
    last_charged: charges.at(-1)?.date ?? null,
    next_expected: next,
    periods: periods
      .slice(-recent)
      .map(({ due, state, charge }) => ({ due, state, transaction_id: charge && idOf('txn', charge.id) })),
    ...(since.length > 0 && { charged_since_it_ended: since.slice(-recent).map(({ date }) => date) }),
    ...(missed.length > 0 && { missed: missed.slice(-recent) }),
    ...(changes.length > 0 && {
      price_changes: changes.map(({ date, from, to }) => ({
        date,
        from: money(from, currency),
        to: money(to, currency),
      })),
    }),
  };
}
