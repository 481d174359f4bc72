// What really happened in a small business's year. Money is cents, and money out is negative.
import { addDays, addMonths } from '../../ledger/dates.ts';

export const [CHECKING, SAVINGS, CARD, LOAN] = [
  'Harbor Checking 4417',
  'Harbor Savings 9052',
  'Summit Visa 3308',
  'Equipment Loan 7761',
] as const;
export const ACCOUNTS = { [CHECKING]: 'bank', [SAVINGS]: 'bank', [CARD]: 'card', [LOAN]: 'loan' } as const;
export type AccountName = keyof typeof ACCOUNTS;

export const HOLDERS = ['OWNER', 'FOREMAN'] as const;

/** Business goes on into the next January, since a year is closed on statements that run past it. */
export const [FIRST_DAY, YEAR_END, LAST_TRADE, LAST_DAY] = [
  '2025-01-01',
  '2025-12-31',
  '2026-01-20',
  '2026-01-31',
];
export const MONTHS = Array.from({ length: 13 }, (_, month) => addMonths(FIRST_DAY, month));

export interface Invoice {
  /** As printed: the books number invoices in the order of issue. */
  number: string;
  customer: string;
  issued: string;
  net: number;
  /** In hundredths of a percent. */
  taxRate: number;
  tax: number;
}

export interface Payment {
  invoice: Invoice;
  amount: number;
  /** The day on which the bookkeeper recorded it. Null where the books first hear of it from the bank. */
  recorded: string | null;
}

export type Meaning =
  | { kind: 'category'; category: string }
  | { kind: 'transfer'; other: AccountName }
  | { kind: 'deposit'; payments: Payment[]; fee: number };

/** One movement of money on one account. */
export interface Movement {
  account: AccountName;
  /** The day of posting, which the statement prints. */
  posted: string;
  /** The day of the purchase, which an export may give instead. */
  made: string;
  amount: number;
  words: { statement: string; export: string };
  payee: string | null;
  meaning: Meaning;
  checkNumber?: string;
  cardholder?: string;
}

export interface Year {
  /** On the morning of the first day. */
  openings: Record<AccountName, number>;
  /** The day of the month on which the card's cycle ends. */
  cycleDay: number;
  movements: Movement[];
  invoices: Invoice[];
}

export const dayOf = (month: string, day: number) => addDays(month, day - 1);

/** The day itself, or the Monday after a weekend. */
export const bankDay = (day: string) => addDays(day, [1, 0, 0, 0, 0, 0, 2][new Date(day).getUTCDay()]!);

export const total = (items: { amount: number }[]) => items.reduce((sum, { amount }) => sum + amount, 0);

export const balanceOn = (year: Year, account: AccountName, day: string) =>
  year.openings[account] +
  total(year.movements.filter((one) => one.account === account && one.posted <= day));
