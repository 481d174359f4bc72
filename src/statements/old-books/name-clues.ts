// What an account's name suggests of its kind. In English the last noun says what a thing is, so "Bank fees" is an
// expense and "Sales tax payable" a liability.
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { Kind } from './old-books.ts';

export interface NameClue {
  /** The likeliest first. */
  kinds: Kind[];
  /** A term of the trade, which hardly names anything else. */
  isTerm: boolean;
}

type Clues = [terms: string, ...kinds: Kind[]][];

/** Words that settle the kind wherever they stand. The first that fits holds. */
const TERMS: Clues = [
  ['retained (?:earnings|profits?), (?:prior|previous) years?, unrestricted net assets', 'retained_earnings'],
  ['accum\\w* (?:dep|amort)\\w*, original cost, (?:at )?cost$, leasehold improvements', 'fixed_asset'],
  [
    'cost of (?:goods|sales|labou?r|revenue), cogs, cos$, direct (?:costs?|wages|labou?r), ^purchases$',
    'cost_of_goods',
  ],
  ['pre ?paid, prepayments?, (?:employee|staff|vendor|supplier) advances?, due from', 'current_asset'],
  [
    '(?:unearned|deferred) (?:revenue|income), (?:customer|client) (?:deposits?|prepayments?), due to, gift (?:cards?|certificates?)$',
    'current_liability',
  ],
  ['accrued (?:income|revenue), unbilled', 'accrued_income'],
  [
    '(?:payroll|wages|salaries)(?: \\w+)* (?:payable|liabilit\\w+), withh[eo]ld\\w*, payg?e?(?: \\w+)? payable',
    'payroll_liability',
  ],
  ['accrued, accruals?', 'accrual'],
  ['(?:loans?|notes?) (?:receivable|to)', 'other_asset'],
  ['(?:loans?|notes?|mortgages?) payable', 'long_term_debt'],
  ['receivables?, debtors, ^a ?r$, doubtful', 'receivable'],
  ['(?:accounts?|trade|bills) payables?, ^payables?$, creditors, ^a ?p$', 'payable'],
  [
    'payables?, liabilit(?:y|ies), owed, sales tax(?: collected)?$, ^(?:vat|[ghp]st)(?: control| collected)?$',
    'current_liability',
  ],
  ['undeposited, clearing, in transit, payments to deposit', 'clearing'],
  ['suspense, ask my accountant', 'suspense', 'other_expense'],
  ['petty cash, cash (?:on|in) hand, cash (?:drawer|box|float), till$', 'cash'],
  ['other (?:income|revenue), interest (?:income|earned|received), dividend income, gain', 'other_income'],
  [
    'equity, (?:owners?|members?|partners?|shareholders?)(?: s)? (?:investments?|contributions?|pay|personal), opening balances?',
    'equity',
  ],
];

/** Nouns that say what an account is when they come last of all such nouns in its name. */
const NOUNS: Clues = [
  ['expenses?, exp, costs?, charges?, depreciation, amorti[sz]ation, debts, paid', 'expense'],
  ['income, revenues?, sales, turnover, earned, received', 'income'],
  [
    'capital, draws?, drawings, distributions?, dividends, (?:common|preferred|treasury) stock, funds introduced',
    'equity',
  ],
  [
    'checking, chequing, savings?, money market, (?:current|bank|operating|business|cheque) (?:account|acct)',
    'bank',
  ],
  ['credit cards?, cards?, visa, master ?card, amex, american express, discover, cc', 'credit_card'],
  ['loans?, mortgage, line of credit, loc', 'long_term_debt'],
  ['inventory, stock', 'inventory'],
  ['security deposits?, goodwill', 'other_asset'],
];

/** The same, for nouns that more than one kind of account is named by. */
const LOOSE_NOUNS: Clues = [
  ['bank', 'bank', 'long_term_debt'],
  ['cash', 'cash', 'bank'],
  ['assets?', 'current_asset'],
  [
    'equipment, furniture, fixtures, machinery, vehicles?, trucks?, vans?, buildings?, land, computers?',
    'fixed_asset',
    'expense',
  ],
  ['contributions?, investments?', 'equity', 'income', 'expense', 'other_asset'],
  ['discounts?, refunds?, returns, allowances', 'income', 'expense'],
  [
    'fees?, services?, consulting, commissions?, rent(?:al)?s?, interest, donations?, labou?r, shipping, training, materials, tips',
    'expense',
    'income',
  ],
  [
    `advertising, marketing, insurance, meals, entertainment, travel, utilities, supplies, repairs?, maintenance, wages,
     salaries, payroll, tax(?:es)?, licen[cs]es, permits, dues, subscriptions?, software, \\w*phone, internet, postage,
     fuel, gas, electric\\w*, \\w*contractors?, legal, accounting, lease, benefits, printing, cleaning, miscellaneous`,
    'expense',
  ],
];

const compiled = (clues: Clues, isTerm: boolean) =>
  clues.map(([terms, ...kinds]) => ({ pattern: new RegExp(anyOf(terms), 'g'), kinds, isTerm }));
const [ANYWHERE, HEADS] = [
  compiled(TERMS, true),
  [...compiled(NOUNS, true), ...compiled(LOOSE_NOUNS, false)],
];

const endOf = (words: string, pattern: RegExp) =>
  Math.max(0, ...Array.from(words.matchAll(pattern), (found) => found.index + found[0].length));

export function clueIn(name: string): NameClue | undefined {
  const whole = fold(name);
  const term = ANYWHERE.find(({ pattern }) => endOf(whole, pattern) > 0);
  if (term) return term;
  // What follows "of", a dash or a bracket only says which one: "Sales of equipment", "Loan - Truck".
  for (const words of [fold(name.split(/ (?:of|on|for|from|[-–]) | ?\(/i)[0]!), whole]) {
    const ends = HEADS.map(({ pattern }) => endOf(words, pattern));
    const last = Math.max(...ends);
    if (last > 0) return HEADS[ends.indexOf(last)];
  }
  return undefined;
}
