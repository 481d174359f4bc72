// What kind of asset, liability and so on an account is. That places it in reports, and on the cash basis.
import { folded } from '../registry/names.ts';
import type { Account, AccountType } from './accounts.ts';

/** In the order of a report, each with its type, its name and the part of the report that it stands in. */
const KINDS = {
  cash: ['asset', 'Cash and bank', 'Current assets'],
  receivable: ['asset', 'Receivable', 'Current assets'],
  accrued_income: ['asset', 'Accrued income', 'Current assets'],
  inventory: ['asset', 'Inventory', 'Current assets'],
  clearing: ['asset', 'Clearing', 'Current assets'],
  suspense: ['asset', 'Suspense', 'Current assets'],
  current_asset: ['asset', 'Current asset', 'Current assets'],
  fixed_asset: ['asset', 'Fixed asset', 'Fixed assets'],
  other_asset: ['asset', 'Other asset', 'Other assets'],
  credit_card: ['liability', 'Credit card', 'Current liabilities'],
  payable: ['liability', 'Payable', 'Current liabilities'],
  accrual: ['liability', 'Accrued expense', 'Current liabilities'],
  payroll_liability: ['liability', 'Payroll liability', 'Current liabilities'],
  current_liability: ['liability', 'Current liability', 'Current liabilities'],
  long_term_debt: ['liability', 'Long-term debt', 'Long-term liabilities'],
  equity: ['equity', 'Equity', 'Equity'],
  retained_earnings: ['equity', 'Retained earnings', 'Equity'],
  income: ['income', 'Income', 'Revenue'],
  other_income: ['income', 'Other income', 'Other income'],
  cost_of_goods: ['expense', 'Cost of goods', 'Cost of goods'],
  expense: ['expense', 'Expense', 'Operating expenses'],
  other_expense: ['expense', 'Other expense', 'Other expenses'],
} as const satisfies Record<string, [type: AccountType, title: string, group: string]>;

export type Subtype = keyof typeof KINDS;
export const SUBTYPES = Object.keys(KINDS) as Subtype[];

export const typeOf = (subtype: Subtype): AccountType => KINDS[subtype][0];
export const titleOf = (subtype: Subtype): string => KINDS[subtype][1];
export const groupOf = (subtype: Subtype): string => KINDS[subtype][2];

const PLAIN: Record<AccountType, Subtype> = {
  asset: 'current_asset',
  liability: 'current_liability',
  equity: 'equity',
  income: 'income',
  expense: 'expense',
};
const BY_STATEMENTS = { bank: 'cash', card: 'credit_card', loan: 'long_term_debt', other: null } as const;

export const subtypeOf = ({ subtype, kind, type }: Pick<Account, 'subtype' | 'kind' | 'type'>): Subtype =>
  subtype ?? (kind && BY_STATEMENTS[kind]) ?? PLAIN[type];

/** "expense", or "liability (payable)". */
export function kindWords(account: Account): string {
  const subtype = subtypeOf(account);
  return subtype === PLAIN[account.type]
    ? account.type
    : `${account.type} (${titleOf(subtype).toLowerCase()})`;
}

/** Revenue less the cost of goods, before other income and the expenses of running the business. */
export const isGross = (account: Account) => ['income', 'cost_of_goods'].includes(subtypeOf(account));

/** Earned or owed, but not yet paid: the cash basis waits for the money. */
export const UNPAID: Subtype[] = ['receivable', 'accrued_income', 'payable', 'accrual'];

/** Names that are terms of the trade, and so say their kind. The first that fits the account's type holds. */
const TERMS: [name: RegExp, subtype: Subtype, contra?: true][] = [
  [/^(accrued|accruals?)\b/, 'accrual'],
  [/^(accrued|unbilled)\b/, 'accrued_income'],
  [/\b(payroll|wages|salaries)\b/, 'payroll_liability'],
  [/\b(sales tax|vat|[ghp]st|tips|dividends)\b/, 'current_liability'],
  [/\b(loans?|notes?|mortgage)\b/, 'long_term_debt'],
  [/\b(loans?|notes?)\b/, 'other_asset'],
  [/^((accounts?|trade|bills) payables?|payables?|a ?p|(trade )?creditors)\b|\bbills\b/, 'payable'],
  [/\bpayables?\b/, 'accrual'],
  [/\b(receivables?|debtors)\b|^a ?r\b/, 'receivable'],
  [/^accumulated (depreciation|amorti[sz]ation)\b/, 'fixed_asset', true],
  [/^retained earnings$/, 'retained_earnings'],
  [/^cost of (goods|sales)\b/, 'cost_of_goods'],
  [/^inventory$/, 'inventory'],
];

/** For an account that was given a name and a type, and no kind. */
export function kindNamed(name: string, type: AccountType) {
  const term = TERMS.find(([words, subtype]) => typeOf(subtype) === type && words.test(folded(name)));
  return term && { subtype: term[1], contra: Number(term[2] ?? false) };
}
