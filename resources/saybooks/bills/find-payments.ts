// Which rows pay which bills. A likeness only proposes or asks; pay.ts does the writing.
import { combinations } from '../invoices/sums.ts';
import { daysBetween } from '../ledger/dates.ts';
import { folded } from '../registry/names.ts';
import { keptApart } from '../review/unmatched.ts';
import type { Waiting } from '../review/waiting.ts';
import type { Books } from '../store/books.ts';
import { namesParty } from './names.ts';
import { billWords, type OpenBill } from './payables.ts';

/** A card may be charged a little before its bill is dated. Without a name, a row is looked at only so long. */
const DAYS = { early: 5, unnamed: 120 };
const BATCH = { among: 12, largest: 5 };
const SHORTEST_NUMBER = 3;

export type Paying = Pick<
  Waiting,
  'id' | 'currency' | 'date' | 'amount' | 'description' | 'vendor' | 'payee_id'
>;

export interface Paid {
  bill: OpenBill;
  amount: number;
}

interface Near {
  amount: number;
  /** The first due first. */
  bills: OpenBill[];
  theirs: OpenBill[];
  quoted: OpenBill[];
  days: (bill: OpenBill) => number;
  isNameless: boolean;
}

const whole = (bill: OpenBill): Paid => ({ bill, amount: bill.open });
const equalling = (bills: OpenBill[], amount: number) =>
  bills.filter(({ open }) => open === amount).map((bill) => [whole(bill)]);
const together = (bills: OpenBill[], amount: number) =>
  combinations(bills.slice(0, BATCH.among).map(whole), { least: amount, most: amount }, BATCH.largest);
const inPart = (bills: OpenBill[], amount: number) =>
  bills.filter(({ open }) => open > amount).map((bill) => [{ bill, amount }]);
const lately = ({ days }: Near, bills: OpenBill[]) =>
  bills.filter((bill) => days(bill) >= 0 && days(bill) <= DAYS.unnamed);
const issued = ({ days, theirs }: Near) => theirs.filter((bill) => days(bill) >= 0);

/** From the best evidence to the weakest. Those that do not convince are only asked about. */
const WAYS: { find: (near: Near) => Paid[][]; convinces?: true }[] = [
  {
    find: ({ quoted, amount }) => [
      ...equalling(quoted, amount),
      ...together(quoted, amount),
      ...inPart(quoted, amount),
    ],
    convinces: true,
  },
  { find: (near) => equalling(issued(near), near.amount), convinces: true },
  { find: (near) => together(issued(near), near.amount), convinces: true },
  { find: ({ theirs, amount }) => equalling(theirs, amount), convinces: true },
  {
    find: (near) => (near.isNameless ? equalling(lately(near, near.bills), near.amount) : []),
    convinces: true,
  },
  { find: (near) => equalling(lately(near, near.bills), near.amount) },
  { find: (near) => inPart(lately(near, near.theirs), near.amount) },
];

function nearness(books: Books) {
  const isApart = keptApart(books);
  return (row: Paying, open: OpenBill[]): Near => {
    const days = (bill: OpenBill) => daysBetween(bill.date, row.date);
    const bills = open.filter(
      (bill) =>
        bill.currency === row.currency &&
        days(bill) >= -DAYS.early &&
        !isApart(row.id, `bill ${bill.bill_id}`),
    );
    const vendors = [...new Set(bills.map(({ vendor }) => vendor))].filter(
      (name) => name === row.vendor || namesParty(row, name),
    );
    const theirs = bills.filter(({ vendor }) => vendors.includes(vendor));
    const words = ` ${folded(row.description)} `;
    const quoted = theirs.filter(
      ({ number }) => number && number.length >= SHORTEST_NUMBER && words.includes(` ${folded(number)} `),
    );
    return { amount: -row.amount, bills, theirs, quoted, days, isNameless: row.payee_id === null };
  };
}

const keyOf = (paid: Paid[]) => paid.map(({ bill }) => bill.bill_id).join();

/** Returns a function that gives every reading of a row that paid money out, the likeliest first. */
export function billReadings(books: Books, open: OpenBill[]): (row: Paying) => Paid[][] {
  const nearTo = nearness(books);
  return (row) => {
    const near = nearTo(row, open);
    return [
      ...Map.groupBy(
        WAYS.flatMap(({ find }) => find(near)),
        keyOf,
      ).values(),
    ].map(([first]) => first!);
  };
}

/** By row id: the reading of each row that has one, and of one vendor. No bill is paid twice. */
export function proposedBills(
  books: Books,
  rows: Paying[],
  open: OpenBill[],
): Map<number, { paid: Paid[]; sure: boolean }> {
  const proposed = new Map<number, { paid: Paid[]; sure: boolean }>();
  if (open.length === 0) return proposed;
  const bills = open.map((bill) => ({ ...bill }));
  const nearTo = nearness(books);
  const nears = rows
    .filter(({ amount }) => amount < 0)
    .sort((a, b) => a.date.localeCompare(b.date) || a.id - b.id)
    .map((row) => [row, nearTo(row, bills)] as const);
  for (const { find } of WAYS.filter(({ convinces }) => convinces))
    for (const [row, near] of nears) {
      const [paid, ...others] = proposed.has(row.id)
        ? []
        : find(near).filter((some) => some.every(({ amount }) => amount > 0));
      if (!paid || new Set([paid, ...others].flat().map(({ bill }) => bill.vendor)).size > 1) continue;
      const sure =
        others.length === 0 &&
        paid.every(({ bill, amount }) => amount === bill.open && near.theirs.includes(bill));
      proposed.set(row.id, { paid: paid.map(({ bill, amount }) => ({ bill: { ...bill }, amount })), sure });
      for (const { bill, amount } of paid) bill.open -= amount;
    }
  return proposed;
}

const listed = new Intl.ListFormat('en-GB');

/** "Payment of bill 1042 from Oak Paper". */
export function paidWords(paid: Paid[]): string {
  const [{ bill }] = paid as [Paid];
  const part = paid.some((one) => one.amount < one.bill.open) ? ', in part' : '';
  if (paid.length === 1) return `Payment of ${billWords(bill)}${part}`;
  return `Payment of bills ${listed.format(paid.map((one) => one.bill.number ?? `of ${one.bill.date}`))} from ${bill.vendor}${part}`;
}
