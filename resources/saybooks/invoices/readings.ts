// The ways in which one row can be read as customers' payments, from the best evidence to the weakest.
import { sum } from '../registry/wording.ts';
import { isTariff, LARGEST_RETURN_FEE, largestFee } from './fees.ts';
import type { Item, ItemKind, Reading } from './items.ts';
import { type Near, type Search, UNPAID_DAYS } from './search.ts';
import { combinations, runs } from './sums.ts';

export interface NearReading extends Reading {
  items: Near[];
}

interface Way {
  /** Enough to ask about, where the row was coded as something else. */
  find(search: Search): NearReading[];
  /** Enough to propose. Some ways never are. */
  convinces?: (search: Search, reading: NearReading) => boolean;
}

const BATCH = { among: 12, payments: 5, invoices: 4 };
const DAYS = { early: 3, usual: 14, late: 45 };

const total = (items: Item[]) => sum(items, ({ amount }) => amount);
const only = (items: Near[], ...kinds: ItemKind[]) => items.filter(({ kind }) => kinds.includes(kind));
const within = ({ items }: NearReading, least: number, most: number) =>
  items.every(({ days }) => days >= least && days <= most);
export const rankOf = ({ items }: NearReading) => Math.max(...items.map(({ rank }) => rank));

const likeliestFirst = (readings: NearReading[]) =>
  readings.sort((a, b) => a.items.length - b.items.length || rankOf(a) - rankOf(b));

function singles(items: Near[], amount: number, mostFee = 0): NearReading[] {
  const fitting = items.filter((item) => item.amount >= amount && item.amount <= amount + mostFee);
  return likeliestFirst(fitting.map((item) => ({ items: [item], fee: item.amount - amount })));
}

function batches(items: Near[], amount: number, largest: number, mostFee = 0): NearReading[] {
  if (largest < 2) return [];
  const range = { least: amount, most: amount + mostFee };
  const parts = items.filter((item) => item.amount <= range.most);
  const nearest = parts.filter((item) => item.amount > 0).slice(-BATCH.among);
  const isBeyond = (run: Near[]) => run.length > largest || run.some((item) => !nearest.includes(item));
  const found = [...combinations(nearest, range, largest), ...runs(parts, range).filter(isBeyond)];
  return likeliestFirst(found.map((some) => ({ items: some, fee: total(some) - amount })));
}

const sums = (items: Near[], amount: number, largest: number, mostFee = 0) => [
  ...singles(items, amount, mostFee),
  ...batches(items, amount, largest, mostFee),
];

/** A check or cash goes into the bank whole. */
const netOfFee = (items: Near[], amount: number, largest: number) =>
  sums(
    items.filter(({ method }) => method !== 'check' && method !== 'cash'),
    amount,
    largest,
    largestFee(amount),
  ).filter(({ fee }) => fee > 0);

export const byTariff = ({ items, fee }: Reading) =>
  isTariff(
    fee,
    items.map(({ amount }) => amount),
  );

/** Pays the likeliest invoices for as long as the money lasts. What is left is the customer's credit. */
function onAccount({ items, amount }: Search): NearReading[] {
  const invoices = only(items, 'invoice').sort((a, b) => a.rank - b.rank);
  let left = amount;
  const paid = invoices.flatMap((item) => {
    const part = Math.min(left, item.amount);
    left -= part;
    return part > 0 ? [{ ...item, amount: part, isPart: part < item.amount }] : [];
  });
  const over = paid.slice(-1).map((item): Near => ({ ...item, kind: 'credit', amount: left }));
  return paid.length > 0 ? [{ items: [...paid, ...(left > 0 ? over : [])], fee: 0 }] : [];
}

const theirs = ({ items }: Search) => only(items, 'payment', 'invoice');
const recorded = ({ items }: Search) => only(items, 'payment');
const lately = (items: Near[], most: number) =>
  items.filter(({ days }) => days >= -DAYS.early && days <= most);
const unpaid = ({ items }: Search) =>
  only(items, 'invoice').filter(({ days }) => days >= 0 && days <= UNPAID_DAYS);
const unsettled = (search: Search) =>
  [...unpaid(search), ...lately(recorded(search), DAYS.late)].sort((a, b) => b.days - a.days);
const isBanked = ({ clues }: Search, reading: NearReading) =>
  within(reading, -DAYS.early, clues.party === 'nobody' ? DAYS.late : DAYS.usual);

const NAMED: Way[] = [
  { find: (search) => sums(theirs(search), search.amount, BATCH.payments), convinces: () => true },
  {
    find(search) {
      const near = netOfFee(theirs(search), search.amount, BATCH.invoices);
      return near.some(byTariff) ? near.filter(byTariff) : near;
    },
    convinces: () => true,
  },
  {
    find: onAccount,
    convinces: (search, { items }) =>
      search.clues.invoices.length > 0 || (theirs(search).length === 1 && items[0]!.days >= 0),
  },
];

const inPart = (search: Search): NearReading[] =>
  likeliestFirst(
    (search.clues.party === 'nobody' ? unpaid(search) : [])
      .filter((item) => item.amount > search.amount)
      .map((item) => ({ items: [{ ...item, amount: search.amount, isPart: true }], fee: 0 })),
  );

// A batch comes before a single payment, since one sum of several is less often chance than one round amount is.
const UNNAMED: Way[] = [
  {
    find: (search) =>
      singles(lately(recorded(search), DAYS.usual), search.amount).length > 0
        ? []
        : batches(
            recorded(search).filter(({ days }) => days >= -DAYS.early),
            search.amount,
            BATCH.payments,
          ),
    convinces: (search, reading) => isBanked(search, reading) && within(reading, 0, DAYS.late),
  },
  { find: (search) => singles(recorded(search), search.amount), convinces: isBanked },
  {
    find: (search) => sums(unsettled(search), search.amount, BATCH.invoices),
    convinces: ({ clues }, reading) => clues.party !== 'stranger' && within(reading, 0, UNPAID_DAYS),
  },
  {
    find: (search) =>
      netOfFee(lately(recorded(search), DAYS.late), search.amount, BATCH.payments).filter(byTariff),
    convinces: (search, reading) =>
      within(reading, 0, DAYS.usual) && (search.clues.party !== 'nobody' || reading.items.length === 1),
  },
  {
    find: (search) =>
      netOfFee(unpaid(search), search.amount, search.clues.party === 'processor' ? 3 : 1).filter(byTariff),
    convinces: ({ clues }) => clues.party === 'processor',
  },
  {
    find: (search) =>
      netOfFee(
        lately(recorded(search), DAYS.usual),
        search.amount,
        search.clues.party === 'processor' ? BATCH.payments : 1,
      ),
    convinces: ({ clues }, reading) => clues.party === 'processor' && within(reading, 0, DAYS.usual),
  },
  {
    find: (search) =>
      search.clues.party === 'processor' ? netOfFee(lately(unpaid(search), DAYS.late), search.amount, 1) : [],
  },
  {
    find: (search) => batches(recorded(search), search.amount, BATCH.payments),
  },
  { find: ({ items, amount }) => singles(only(items, 'invoice'), amount) },
  { find: inPart },
];

const isGivenBack = ({ isNamed, clues }: Search) => isNamed || clues.saysRefund || clues.saysReturned;

const MONEY_OUT: Way[] = [
  {
    find: (search) => singles(recorded(search), search.amount),
    convinces: (search, reading) =>
      within(reading, -DAYS.usual, DAYS.late) && (isGivenBack(search) || search.clues.party === 'nobody'),
  },
  {
    find: ({ items, amount, clues }) => (clues.saysReturned ? singles(only(items, 'return'), amount) : []),
    convinces: () => true,
  },
  { find: ({ items, amount }) => singles(only(items, 'refund'), amount), convinces: isGivenBack },
  {
    find: ({ items, amount }) =>
      only(items, 'refund')
        .filter((item) => item.amount < amount)
        .map((item) => ({ items: [{ ...item, amount }], fee: 0 })),
    convinces: ({ isNamed, clues }) => isNamed && clues.saysRefund,
  },
  { find: ({ items, amount }) => singles(only(items, 'return'), amount) },
  {
    // A row that is mostly fee is the bank's charge alone.
    find: ({ items, amount, clues }) =>
      clues.saysReturned
        ? singles(only(items, 'return'), amount, Math.min(LARGEST_RETURN_FEE, -amount / 5))
        : [],
    convinces: () => true,
  },
];

const when = (suits: (search: Search) => boolean, ways: Way[]) => ways.map((way) => ({ ...way, suits }));

export const WAYS = [
  ...when(({ amount, clues, isNamed }) => amount > 0 && clues.invoices.length > 0 && isNamed, NAMED),
  ...when(({ amount, clues, isNamed }) => amount > 0 && clues.invoices.length === 0 && isNamed, NAMED),
  ...when(({ amount, isNamed }) => amount > 0 && !isNamed, UNNAMED),
  ...when(({ amount }) => amount < 0, MONEY_OUT),
];
