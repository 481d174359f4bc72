// A payroll journal, as read: for each pay date, its lines by name. A debit is positive.
import { anyOf, fold } from '../vocabulary/fold.ts';

export interface PayLine {
  /** The same in each of a provider's journals, so that it is given an account once. */
  name: string;
  amount: number;
  /** What the file calls this one, where it says more than its name. */
  words?: string;
}

export interface PayRun {
  date: string;
  lines: PayLine[];
}

export interface PayrollJournal {
  /** Who ran it, as their withdrawals may be worded. */
  provider: string | null;
  currency: string | null;
  runs: PayRun[];
}

export type Purpose =
  'withdrawal' | 'wages' | 'taxes' | 'benefits' | 'reimbursements' | 'contractors' | 'fees' | 'tips' | 'owed';

/** "RegularWages" and "Regular wages" are one name. */
export const spaced = (name: string) => name.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ');

/** The first that fits a line's name and side holds. */
const PURPOSES: [Purpose, side: 1 | -1, RegExp][] = [
  ['owed', -1, anyOf('liabilit\\w+, payable, withh\\w+, deductions?, garnishments?')],
  [
    'withdrawal',
    -1,
    anyOf('^debit, net pay, direct deposits?, checks?, bank, checking, cash, (?:taxes|reimbursements) paid'),
  ],
  ['tips', 1, anyOf('tips?')],
  ['taxes', 1, anyOf('tax(?:es)?, fica, futa, suta')],
  ['benefits', 1, anyOf('benefits?, contributions?, insurance, retirement')],
  ['reimbursements', 1, anyOf('reimbursements?')],
  ['contractors', 1, anyOf('contractors?')],
  ['fees', 1, anyOf('fees?')],
  [
    'wages',
    1,
    anyOf(
      'wages?, salar\\w+, overtime, bonus(?:es)?, commissions?, gross pay, earnings, time off, holiday, sick',
    ),
  ],
];

/** What a line's name says that it is. */
export const purposeOf = ({ name, amount }: PayLine): Purpose | undefined =>
  PURPOSES.find(([, side, words]) => side * amount > 0 && words.test(fold(spaced(name))))?.[0];
