// What the type that a program gives an account means here. Some types cover several kinds, and the name then picks one.
import { anyOf, fold } from '../vocabulary/fold.ts';
import { type Kind, kindsOf } from './old-books.ts';

const CURRENT_ASSETS = kindsOf('asset').filter((kind) => kind !== 'fixed_asset' && kind !== 'other_asset');
const CURRENT_LIABILITIES = kindsOf('liability').filter((kind) => kind !== 'long_term_debt');
const LASTING = '(?:non ?current|long ?term|term)';

/** The first that fits holds. The short forms are those of IIF files and of Xero's own codes. */
const TYPES: [terms: string, kinds: Kind[]][] = [
  ['retained earnings', ['retained_earnings']],
  ['equity, capital', kindsOf('equity')],
  ['cost of \\w+, cogs, direct ?costs?', ['cost_of_goods']],
  ['other expenses?, exexp', ['other_expense']],
  ['other (?:income|revenue), otherincome, exinc', ['other_income']],
  ['credit cards?, ccard', ['credit_card']],
  ['receivables?, debtors, ar, a r', ['receivable']],
  [`${LASTING} liabilit\\w+, ltliab, termliab, loans?`, ['long_term_debt']],
  ['(?:accounts?|system) payable, liabilit\\w+ payable, creditors, ^ap, a p, ^payables?', ['payable']],
  ['due for payroll, (?:payg|superannuation|wages ?payable) ?liability', ['payroll_liability']],
  [
    '(?:current|short term) liabilit\\w+, ocliab, currliab, sales tax(?:es)?, gst, vat, unpaid expense claims',
    CURRENT_LIABILITIES,
  ],
  ['liabilit\\w+, rounding, historical, tracking', kindsOf('liability')],
  ['fixed, fixasset, tangible, property plant, assets? depreciation', ['fixed_asset']],
  [`${LASTING} assets?, other assets?, oasset, noncurrent`, ['other_asset']],
  ['inventory, stock', ['inventory']],
  ['in transit', ['clearing']],
  ['expenses?, exp, overheads?, depreciation, depreciatn', ['expense']],
  // Xero has no type for a card, and QuickBooks none for a cash box.
  ['bank, cash', ['bank', 'cash', 'clearing', 'credit_card']],
  ['(?:current|short term) assets?, ocasset, ^current$, prepayments?', CURRENT_ASSETS],
  ['assets?', kindsOf('asset')],
  ['income, inc, revenue, sales, turnover', ['income']],
];
const PATTERNS = TYPES.map(([terms, kinds]) => [anyOf(terms), kinds] as const);

const DETAILS: [RegExp, Kind][] = [
  [anyOf('checking, chequing, savings, money market'), 'bank'],
  [anyOf('cash on hand'), 'cash'],
  [anyOf('undeposited'), 'clearing'],
  [anyOf('inventory'), 'inventory'],
  [anyOf('payroll'), 'payroll_liability'],
  [anyOf('retained'), 'retained_earnings'],
];

export function statedKinds(type: string, detail: string): Kind[] {
  const [words, finer] = [fold(type), fold(detail)];
  const kinds = PATTERNS.find(([pattern]) => pattern.test(words))?.[1] ?? [];
  const only = DETAILS.find(([pattern, kind]) => kinds.includes(kind) && pattern.test(finer));
  return only ? [only[1]] : kinds;
}

/** Estimates and orders, which are in no balance. */
export const isNonPosting = (type: string) => /^non ?posting$/.test(fold(type));
