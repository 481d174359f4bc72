// The seed's card statement, with the right answer for each row.
import { createHash } from 'node:crypto';
import merchants from '../../bench/scripts/merchants.json' with { type: 'json' };

const MERCHANTS_A_MONTH = 15;

export interface CardRow {
  date: string;
  /** In cents; a charge is negative. */
  amount: number;
  description: string;
  kind: 'purchase' | 'corrected' | 'payment' | 'fee';
  /** What a person would call it. */
  name: string;
  acceptable: string[];
}

export interface CardMonth {
  file: string;
  text: string;
  rows: CardRow[];
}

/** Seeds take their turns through a list, so that near seeds share nothing while it lasts. */
export const inTurn = <Item>(items: readonly Item[], position: number): Item =>
  items[position % items.length]!;

const dollars = (cents: number) => (cents / 100).toFixed(2);
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

const PAYMENTS = ['PAYMENT - THANK YOU', 'AUTOPAY PAYMENT RECEIVED', 'ONLINE PAYMENT FROM CHK 2210'];
const FEES = ['FOREIGN TRANSACTION FEE', 'LATE FEE', 'ANNUAL MEMBERSHIP FEE', 'CASH ADVANCE FEE'];
const INTEREST = ['INTEREST CHARGE ON PURCHASES', 'PURCHASE INTEREST CHARGE'];

/** Twenty rows: fifteen merchants, two of them twice, a payment, a fee and interest. `later` moves it on by months. */
export function cardMonth(seed: number, oddRows: string[] = [], later = 0): CardMonth {
  const roll = (what: string, low: number, high: number) =>
    low +
    (createHash('sha256').update(`${seed} ${later} ${what}`).digest().readUInt32BE() % (high - low + 1));
  const month = `2026-${String(1 + ((seed - 1) % 10) + later).padStart(2, '0')}`;
  const opening = roll('opening', 60_000, 240_000);

  const shops = Array.from({ length: MERCHANTS_A_MONTH }, (_, index) => {
    const odd = oddRows[MERCHANTS_A_MONTH - 1 - index];
    if (odd) return { printed: odd, name: odd, usual: 40, acceptable: [] };
    return inTurn(merchants, (seed - 1 + later) * MERCHANTS_A_MONTH + index);
  });
  const purchases = [...shops, ...shops.slice(1, 3)].map(({ printed, name, usual, acceptable }, index) => ({
    kind: 'purchase' as const,
    description: printed,
    name,
    acceptable,
    amount: -roll(`amount ${index}`, usual * 70, usual * 130),
  }));
  const own = (kind: CardRow['kind'], wordings: string[], amount: number) => {
    const description = inTurn(wordings, seed);
    return { kind, description, name: description, acceptable: [], amount };
  };
  const rows = [
    ...purchases,
    own('payment', PAYMENTS, opening),
    own('fee', FEES, -roll('fee', 150, 3900)),
    own('fee', INTEREST, -roll('interest', 300, 2500)),
  ]
    .map((row, index) => ({
      ...row,
      date: `${month}-${String(roll(`day ${index}`, 1, 28)).padStart(2, '0')}`,
    }))
    .sort((a, b) => a.date.localeCompare(b.date));

  const owed = rows.reduce((sum, { amount }) => sum - amount, opening);
  const text = [
    `Account: Business Visa ending ${1000 + ((seed * 7919) % 9000)}`,
    'Currency: USD',
    `Statement period: ${month}-01 to ${month}-28`,
    `Previous balance: ${dollars(opening)}`,
    `New balance: ${dollars(owed)}`,
    '',
    'Date,Description,Amount',
    ...rows.map(({ date, description, amount }) => `${date},${quoted(description)},${dollars(-amount)}`),
    '',
  ].join('\n');
  return { file: `card-${month}.csv`, text, rows };
}
