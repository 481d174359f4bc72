// The truth behind a made-up statement.
import { sum } from '../counting.ts';
import type { Row } from '../statement.ts';
import { isoOf } from '../values/printed-date.ts';
import type { Dice } from './dice.ts';

export interface Ledger {
  kind: 'bank' | 'card';
  /** The account's last four digits. */
  number: string;
  periodStart: string;
  periodEnd: string;
  opening: number;
  /** By default, opening + rows. Another value makes a statement that does not add up. */
  closing?: number;
  /** A row's `balance` is printed in place of the true one. */
  rows: Row[];
}

const SHOPS = [
  'CORNER BAKERY',
  'Hillside Grocery 0412',
  'TOTAL FUEL STOP 88',
  'NEW BALANCE OUTLET MALL',
  'City Transit Fare',
  'PAPER & INK CO',
  'Lantern Books, Ltd',
  'HOTEL MIRADOR USD 41.20 AT 1.0841',
  'MAY STREET PHARMACY',
  'Quarry Hardware #2231',
  'POS 03/14 OAKLINE DELI',
  'Credit Union Cafe',
  '24 HOUR LAUNDRY',
  'Northwind Power',
  'BLUE HERON "SURF" SHOP',
  'Marché du Pont',
];
const PAYERS = {
  bank: ['ACME PAYROLL', 'Larkspur Studio INV 2041', 'Transfer from savings', 'Pinewood Rentals'],
  card: ['PAYMENT THANK YOU', 'REFUND Lantern Books'],
};

export const closingOf = (ledger: Ledger) =>
  ledger.closing ?? ledger.opening + sum(ledger.rows, (row) => row.amount);

/** A month of rows, mostly money out, which may run over New Year. */
export function ledgerOf({ int, chance, pick }: Dice, kind: Ledger['kind'], rowCount = int(4, 70)): Ledger {
  const start =
    Date.UTC(int(2019, 2025), pick([11, 11, int(0, 11), int(0, 11), int(0, 11)]), int(1, 28)) / 86_400_000;
  const days = Array.from({ length: rowCount }, () => start + int(0, 29)).sort((a, b) => a - b);
  const rows = days.map((day, index): Row => {
    const comesIn = index === 1 || (index > 3 && chance(kind === 'card' ? 0.06 : 0.2));
    const size = pick([int(1, 99), int(100, 9_999), int(100, 9_999), int(1, 90) * 500, int(10_000, 480_000)]);
    return {
      date: isoOf(day),
      amount: comesIn ? size : -size,
      description: comesIn ? pick(PAYERS[kind]) : pick(SHOPS),
    };
  });
  const opening =
    kind === 'card'
      ? -int(50_000, 900_000)
      : pick([0, int(1, 90_000), int(100_000, 9_000_000), int(100_000, 9_000_000)]);
  return {
    kind,
    number: String(int(1000, 9999)),
    periodStart: isoOf(start),
    periodEnd: isoOf(start + 29),
    opening,
    rows,
  };
}
