// A year of an invented bakery's statements: a current account, savings and a card that pay one another.
import { figure } from './statement.ts';

export { writeFolder } from '../../src/host/testing/two-clients.ts';

const YEAR = 2025;
/** The accounts, as the reader names them. */
export const KINDS = { 'Checking 7310': 'bank', 'Savings 5582': 'bank', 'Visa 4421': 'card' };

type Entry = [day: number, description: string, amount: number];

export interface Month {
  account: keyof typeof ACCOUNTS;
  /** From 1. */
  month: number;
  from: string;
  to: string;
  opening: number;
  closing: number;
  rows: { date: string; description: string; amount: number }[];
}

const SAVED = 50_000;
const vary = (cents: number, month: number) => cents + Math.sign(cents) * ((month * 7919) % 97) * 13;
const total = (entries: Entry[]) => entries.reduce((sum, [, , amount]) => sum + amount, 0);

const charges = (month: number): Entry[] => [
  [2, 'NIMBUS HOSTING', -4800],
  [6, 'LANTERN COFFEE ROASTERS', vary(-1240, month)],
  [11, 'PAPER & PINE STATIONERS', vary(-6315, month)],
  [14, 'METRO CAB', vary(-2750, month)],
  [17, 'LANTERN COFFEE ROASTERS', vary(-985, month)],
  [21, 'TOWN CRIER ADS', -15_000],
];
const cardPayment = (month: number) => (month === 1 ? 30_000 : -total(charges(month - 1)));

const ACCOUNTS = {
  checking: {
    title: 'Fernbank Business Checking Account Statement',
    number: 'XXXXXX7310',
    opening: 820_000,
    entries: (month: number): Entry[] => [
      [1, 'QUAYSIDE PROPERTIES', -180_000],
      [5, 'HILLTOP CATERING', vary(410_000, month)],
      [9, 'MILLRACE FLOUR', vary(-96_000, month)],
      [12, 'TRANSFER TO SAVINGS', -SAVED],
      [19, 'HILLTOP CATERING', vary(120_000, month)],
      [22, 'R OKONKWO', vary(-7000, month)],
      [25, 'CREDIT CARD PAYMENT', -cardPayment(month)],
    ],
  },
  savings: {
    title: 'Fernbank Business Savings Account Statement',
    number: 'XXXXXX5582',
    opening: 1_500_000,
    entries: (month: number): Entry[] => [
      [12, 'TRANSFER FROM CHECKING', SAVED],
      [28, 'INTEREST PAID', vary(1100, month)],
    ],
  },
  card: {
    title: 'Fernbank Visa Credit Card Statement',
    number: 'XXXX XXXX XXXX 4421',
    opening: -30_000,
    entries: (month: number): Entry[] => [...charges(month), [26, 'PAYMENT THANK YOU', cardPayment(month)]],
  },
};

const dayOf = (month: number, day: number) =>
  new Date(Date.UTC(YEAR, month - 1, day)).toISOString().slice(0, 10);

export const MONTHS: Month[] = (Object.keys(ACCOUNTS) as Month['account'][]).flatMap((account) => {
  let balance = ACCOUNTS[account].opening;
  return Array.from({ length: 12 }, (_, index) => {
    const month = index + 1;
    const entries = ACCOUNTS[account].entries(month);
    const rows = entries.map(([day, description, amount]) => ({
      date: dayOf(month, day),
      description,
      amount,
    }));
    const period = { from: dayOf(month, 1), to: dayOf(month + 1, 0) };
    return { account, month, ...period, opening: balance, closing: (balance += total(entries)), rows };
  });
});

export const nameOf = ({ account, from }: Month) => `${account}-${from.slice(0, 7)}`;
export const monthNamed = (name: string) => MONTHS.find((month) => nameOf(month) === name)!;

/** The month as lines of cells. A card prints what is owed, and its charges, as positive. */
export function linesOf({ account, from, to, opening, closing, rows }: Month): string[][] {
  const { title, number } = ACCOUNTS[account];
  const printed = (cents: number) => figure(account === 'card' ? 0 - cents : cents);
  const long = (day: string) =>
    new Date(day).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
  let balance = opening;
  return [
    [title],
    [`Account number: ${number}`],
    [`Statement period: ${long(from)} to ${long(to)}`],
    [`Previous balance: $${printed(opening)}`],
    [`New balance: $${printed(closing)}`],
    [],
    ['Date', 'Description', 'Amount', 'Balance'],
    ...rows.map(({ date, description, amount }) => [
      `${date.slice(5).replace('-', '/')}/${YEAR}`,
      description,
      printed(amount),
      printed((balance += amount)),
    ]),
  ];
}

export const csvOf = ({ account, from, to, opening, closing, rows }: Month) =>
  [
    ACCOUNTS[account].title,
    `Account number,${ACCOUNTS[account].number}`,
    'Currency,USD',
    `Statement period,${from} to ${to}`,
    `Opening balance,${figure(opening)}`,
    `Closing balance,${figure(closing)}`,
    'Date,Description,Amount',
    ...rows.map(({ date, description, amount }) => `${date},${description},${figure(amount)}`),
  ].join('\n');
