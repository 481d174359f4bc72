// What kind of business a payee is, without any history of this client's.
import { folded } from '../registry/names.ts';
import { once } from './history.ts';
import { merchantIn, merchantWithin } from './merchants.ts';
import { spelledOut } from './shorthand.ts';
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

/** The marks of Toast, Cake, Olo and ChowNow. */
const DINING_TILL = /\b(?:(?:tst|toast|cke|olo|chownow) ?\*|tst-\p{L})/iu;

/** Some banks print the merchant code in the description, and some tills are only in places to eat. */
export function tradeInPrint(description: string): Trade | undefined {
  const code = /\b(?:ckcd|mcc)\W{0,2}(\d{4})\b/i.exec(description)?.[1];
  return code ? tradeOfCode(code) : DINING_TILL.test(description) ? 'restaurant' : undefined;
}

/** A payroll service takes wages, taxes and its fee under one name. */
export function payrollPart(description: string): Trade {
  const words = folded(description);
  return PAYROLL_PARTS.find(([, said]) => said.test(words))?.[0] ?? 'payroll';
}

const SUPPLIER = / (supply|supplies|suppliers?|wholesalers?|distributors?|merchants?)\b/;

/** The trades in a business's name, the likeliest first. */
function tradesInName(name: string): Trade[] {
  // What follows says only where it is, as in "Pizza on Church".
  const [head = ''] = name.split(/ (?:on|at|in) /);
  const [inHead, all] = [tradesInWords(head), tradesInWords(name)];
  const trades = inHead.length > 0 ? inHead : all;
  // One who supplies a building trade sells its materials.
  const isBuilding = trades[0] === 'repairs' || / electric /.test(name);
  return isBuilding && SUPPLIER.test(name) ? ['hardware'] : trades;
}

const FORMS: [Trade, RegExp][] = [
  ['professional', /\bllp\b/i],
  ['health', /\b(dds|dmd)\b/i],
  ['pets', /\bdvm\b/i],
  // Utilities are few and mostly known. A small company of this name is an electrician.
  ['repairs', /\belec(tric)?,? (inc|llc|ltd)\b/i],
];

/** The trade that the letters after a firm's name give. A payee's name leaves most of them out. */
export const tradeOfForm = (description: string) => FORMS.find(([, form]) => form.test(description))?.[0];

/** By the payee's name alone, which is the same for all its rows and at every reading. */
export const knownByName = once((payee: string): Known | undefined => {
  const merchant = merchantIn(payee);
  if (merchant) return { trade: merchant.trade, by: 'merchant', trust: merchant.isWhole ? 1 : 0.7 };
  // A firm's associates are no association.
  const name = spelledOut(payee).replace(/ and assoc\w*/, '');
  const [last, ...more] = tradesInName(name);
  if (last) return { trade: last, by: 'name', trust: more.length > 0 ? 0.4 : 0.7 };
  const within = merchantWithin(payee);
  if (within) return { trade: within.trade, by: 'likeness', trust: 0.7 };
  const spelled = tradeInLetters(payee);
  if (spelled) return { trade: spelled, by: 'name', trust: 0.4 };
  const hinted = tradeHinted(name) ?? (SUPPLIER.test(name) ? 'hardware' : undefined);
  return hinted && { trade: hinted, by: 'name', trust: HINT };
});
