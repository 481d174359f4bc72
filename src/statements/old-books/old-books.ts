// Another program's books, as read from its exports. Amounts are minor units, and a debit is positive.

/** Each kind of account with its type. The first of a type is its plain kind. */
export const TYPE_OF = {
  current_asset: 'asset',
  bank: 'asset',
  cash: 'asset',
  receivable: 'asset',
  accrued_income: 'asset',
  inventory: 'asset',
  clearing: 'asset',
  suspense: 'asset',
  fixed_asset: 'asset',
  other_asset: 'asset',
  current_liability: 'liability',
  credit_card: 'liability',
  payable: 'liability',
  accrual: 'liability',
  payroll_liability: 'liability',
  long_term_debt: 'liability',
  equity: 'equity',
  retained_earnings: 'equity',
  income: 'income',
  other_income: 'income',
  expense: 'expense',
  cost_of_goods: 'expense',
  other_expense: 'expense',
} as const;

export type Kind = keyof typeof TYPE_OF;
export const KINDS = Object.keys(TYPE_OF) as [Kind, ...Kind[]];

export const kindsOf = (type: (typeof TYPE_OF)[Kind]) => KINDS.filter((kind) => TYPE_OF[kind] === type);

export const standsOnDebit = (kind: Kind) => TYPE_OF[kind] === 'asset' || TYPE_OF[kind] === 'expense';

export interface OldAccount {
  /** Its parents' names and then its own. Empty where the file gives only its code. */
  path: string[];
  code: string | null;
  /** The kinds that its stated type allows, the usual one first. Empty where no type is stated. */
  kinds: Kind[];
  about?: string | undefined;
}

export interface OldLine {
  /** A place in the list of accounts. */
  account: number;
  amount: number;
  name: string;
  memo: string;
}

export interface OldEntry {
  date: string;
  /** The program's own id for it, if the file has one. */
  id: string;
  /** Such as "Check" or "Spend Money". */
  type: string;
  number: string;
  lines: OldLine[];
}

export interface Journal {
  entries: OldEntry[];
  /** It was listed by account, and its entries were put together again. */
  rebuilt: boolean;
  /** What a ledger says that its accounts began with. */
  beginning?: TrialBalance | undefined;
}

export interface TrialBalance {
  day: string | null;
  basis: 'accrual' | 'cash';
  lines: Pick<OldLine, 'account' | 'amount'>[];
}

export interface OldBooks {
  /** With none, amounts are in hundredths. */
  currency: string | null;
  accounts: OldAccount[];
  hasChart: boolean;
  journals: Journal[];
  trialBalances: TrialBalance[];
}

export const NOTHING: OldBooks = {
  currency: null,
  accounts: [],
  hasChart: false,
  journals: [],
  trialBalances: [],
};

export const fullName = ({ path, code }: OldAccount) => path.join(':') || `Account ${code}`;

/** Whether words say that an entry or a line brings balances in. */
export const OPENING =
  /\b(opening|beginning|starting|conversion) bal|\b(brought|carried) forward|\bbalances? forward|\bb\/fw?d?\b/i;
