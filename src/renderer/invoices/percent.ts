// The books keep a tax rate in hundredths of a percent, which may have decimals.
import { parseAmount } from '../format/money.ts';

/** Null for anything doubtful. */
export function rateIn(typed: string): number | null {
  const figure = parseAmount(typed.replace(/\s*%$/, '') || '0', 4);
  return figure === null || figure < 0 || figure > 1_000_000 ? null : figure / 100;
}

export function requireRate(typed: string): number {
  const rate = rateIn(typed);
  if (rate === null)
    throw new Error(`“${typed}” is not a percentage from 0 to 100, with at most four decimals.`);
  return rate;
}

export const percentOf = (rate: number) =>
  (rate / 100).toLocaleString(undefined, { maximumFractionDigits: 4 });
