// One row of a report, as its parts. Its own sums must hold, and what its type does not explain is said to be so.
import type { GridRecord } from '../grid/cells.ts';
import type { Table } from '../kinds/table.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { Key } from './columns.ts';
import type { ReportLine } from './report.ts';

export type Nature = 'sale' | 'refund' | 'fee' | 'payout' | 'held' | 'unexplained';

/** The first that fits a row's type holds. */
const TYPES: [Nature, RegExp][] = [
  ['unexplained', anyOf('loan, financing, capital, advance')],
  ['held', anyOf('holds?, reserves?, reserved funds, release')],
  [
    'payout',
    anyOf(
      'payouts?, withdraw\\w*, (?:bank|card) deposit, transfer (?:to|from) bank, (?:bank|standard|instant) transfer, top ?up, add funds',
    ),
  ],
  ['fee', anyOf('fees?, network cost')],
  ['refund', anyOf('refunds?, refunded, returns?, disputes?, chargebacks?, reversal')],
  ['sale', anyOf('charge, payments?, sales?, order, donation, invoice, capture')],
];

/** A customer's money that comes back to the business. Any other refund that comes in is of something it bought. */
const WON_BACK = anyOf('disputes?, chargebacks?, fail\\w+');

export const isTill = (table: Table<Key>) => table.has('netSales') || table.has('grossSales');

export const statedBy = (type: string) => TYPES.find(([, words]) => words.test(fold(type)))?.[0];

/** A report with no column of types may say them in its descriptions. What came in and bore a fee is a sale, whatever was sold. */
export function typeAmong(words: string, { total, fee }: Figures): string {
  const stated = statedBy(words);
  return stated && (total < 0 || (fee >= 0 && stated !== 'fee')) ? words : '';
}

export function natureOf(type: string, { total, fee }: Figures, atTill: boolean): Nature {
  const stated = statedBy(type);
  // A till's own columns say that it is a sale, or one taken back.
  if (atTill && (stated ?? 'sale') === 'sale') return 'sale';
  // A payment out is something bought with the balance.
  if (stated === 'sale' && total < 0) return 'unexplained';
  if (stated === 'refund' && total > 0 && !WON_BACK.test(fold(type))) return 'unexplained';
  return stated ?? (total > 0 && (fee < 0 || !type) ? 'sale' : 'unexplained');
}

export function refuseSum({ line }: GridRecord, what: string, gap: number, currency: string | null): never {
  throw new ReadError(
    'refused',
    `Line ${line} does not add up: ${what}, by ${displayAmount(Math.abs(gap), currency)}.`,
  );
}

export interface Figures {
  /** What the row brings in before its fee. */
  total: number;
  /** Negative where it was charged. */
  fee: number;
}

/** `feeSign` is how most of the file prints a fee that was charged. With a net column, each row shows it itself. */
export function figuresOf(
  table: Table<Key>,
  row: GridRecord,
  currency: string | null,
  feeSign: number,
): Figures {
  const money = (key: Key) => table.money(row, key, currency);
  const lessening = (key: Key) => -Math.abs(money(key));
  // Gross sales are before all that a till adds and takes off.
  const total = fold(table.label('total')).startsWith('gross sales')
    ? money('total') +
      lessening('discounts') +
      lessening('partRefund') +
      money('service') +
      money('giftSold') +
      money('tax') +
      money('tip')
    : money('total');
  if (!table.text(row, 'net')) return { total, fee: 0 - money('fee') * feeSign };
  const fee = money('net') - total;
  const gap = table.has('fee') ? Math.abs(fee) - Math.abs(money('fee')) : 0;
  if (gap !== 0)
    refuseSum(
      row,
      `${table.label('net')} is not ${table.label('total')} less ${table.label('fee')}`,
      gap,
      currency,
    );
  return { total, fee };
}

/** A till gives each part its sign. A processor prints the tax on a refund as it did on the sale. */
function partsOfSale(
  table: Table<Key>,
  row: GridRecord,
  currency: string | null,
  total: number,
  refund: boolean,
) {
  const money = (key: Key) => table.money(row, key, currency);
  const within = (key: Key) => (isTill(table) ? money(key) : Math.sign(total) * Math.abs(money(key)));
  const [tax, tips, giftSold] = [within('tax'), within('tip'), within('giftSold')];
  const earned = total - tax - tips - giftSold;
  const discounts = (earned < 0 ? 1 : -1) * Math.abs(money('discounts'));
  const returned = -Math.abs(money('partRefund'));
  if (isTill(table)) {
    const stated = table.has('netSales') ? money('netSales') : money('grossSales') + discounts;
    // Tills differ in whether net sales take in the service charges and the refunds.
    const fits = [0, money('service')].flatMap((service) => [service, service + returned]);
    if (!fits.includes(earned - stated))
      refuseSum(row, `its sales, tax and tip miss ${table.label('total')}`, earned - stated, currency);
  }
  const income =
    refund || earned < 0
      ? { refunds: earned }
      : { sales: earned - discounts - returned, discounts, refunds: returned };
  return {
    ...income,
    tax,
    tips,
    'gift-cards': giftSold - money('giftUsed'),
    cash: 0 - money('cash'),
    'other-tender': 0 - money('otherTender'),
  };
}

export function partsOf(
  table: Table<Key>,
  row: GridRecord,
  currency: string | null,
  nature: Nature,
  { total, fee }: Figures,
): ReportLine['parts'] {
  const parts = {
    sale: () => partsOfSale(table, row, currency, total, false),
    refund: () => partsOfSale(table, row, currency, total, true),
    fee: () => ({ fees: total + fee }),
    // With no sum to be the fee on, what a typed line takes off may be an advertisement or a tax.
    unexplained: () =>
      total === 0 && table.text(row, 'type') ? { unexplained: fee, fees: 0 } : { unexplained: total },
    // The money is the business's all the while, and a payout's own row is the bank's.
    held: () => ({}),
    payout: () => ({}),
  }[nature]();
  return Object.fromEntries(Object.entries({ fees: fee, ...parts }).filter(([, amount]) => amount !== 0));
}
