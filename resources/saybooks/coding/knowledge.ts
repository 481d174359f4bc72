// What kind of business a payee is, without any history of this client's.
import { folded } from '../registry/names.ts';
import { once } from './history.ts';
import { merchantIn, merchantWithin } from './merchants.ts';
import { tradeHinted, tradeInLetters, tradeInWords, tradeOfCode, tradesInWords } from './trade-words.ts';
import type { Trade } from './trades.ts';

export interface Known {
  trade: Trade;
  by: 'clients' | 'merchant' | 'likeness' | 'file' | 'name';
  /** From 0 to 1. */
  trust: number;
}

/** Trusted this little, a kind offers its accounts as candidates, and proposes one only where the books agree. */
export const HINT = 0.25;

const PAYROLL_PARTS: [Trade, RegExp][] = [
  ['payroll-tax', /\b(tax|taxes|txs)\b/],
  ['payroll-fee', /\b(fees?|invoice|billing)\b/],
];

/** The kind that the file's own category or merchant code gives. */
export function tradeInFile(category: string): Trade | undefined {
  const code = /^\d{4}\b/.exec(category)?.[0];
  return code ? tradeOfCode(code) : tradeInWords(category);
}

/** Some banks print the merchant code in the description, and Toast's tills, marked TST, are only in places to eat. */
export function tradeInPrint(description: string): Trade | undefined {
  const code = /\b(?:ckcd|mcc)\W{0,2}(\d{4})\b/i.exec(description)?.[1];
  return code ? tradeOfCode(code) : /\btst ?\*/i.test(description) ? 'restaurant' : undefined;
}

/** A payroll service takes wages, taxes and its fee under one name. */
export function payrollPart(description: string): Trade {
  const words = folded(description);
  return PAYROLL_PARTS.find(([, said]) => said.test(words))?.[0] ?? 'payroll';
}

/** By the payee's name alone, which is the same for all its rows and at every reading. */
export const knownByName = once((payee: string): Known | undefined => {
  const merchant = merchantIn(payee);
  if (merchant) return { trade: merchant.trade, by: 'merchant', trust: merchant.isWhole ? 1 : 0.7 };
  const [last, ...more] = tradesInWords(payee);
  if (last) return { trade: last, by: 'name', trust: more.length > 0 ? 0.4 : 0.7 };
  const within = merchantWithin(payee);
  if (within) return { trade: within.trade, by: 'likeness', trust: 0.7 };
  const spelled = tradeInLetters(payee);
  if (spelled) return { trade: spelled, by: 'name', trust: 0.4 };
  const hinted = tradeHinted(payee);
  return hinted && { trade: hinted, by: 'name', trust: HINT };
});
