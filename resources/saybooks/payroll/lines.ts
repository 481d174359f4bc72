// The account of each line of a payroll journal: the one it was given before, or else the one to propose.
import {
  type PayLine,
  type PayrollJournal,
  type Purpose,
  purposeOf,
} from '../../../src/statements/payroll/journal.ts';
import { PAYROLL } from '../documents/expected.ts';
import { accountOfLine, mapped, type Usual, usualAccount } from '../documents/mapping.ts';
import { type Account, accountNamed, requireAccount, takesStatements } from '../ledger/accounts.ts';
import { folded } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';

const USUAL: Record<Purpose, Usual> = {
  withdrawal: ['Payroll clearing', 'clearing', 'pay and payroll taxes, between the pay date and the bank'],
  wages: ['Payroll', 'expense', 'wages, payroll services'],
  taxes: ['Payroll taxes', 'expense', "the employer's taxes on wages"],
  benefits: ['Employee benefits', 'expense', 'health cover and pensions for staff'],
  reimbursements: ['Reimbursed expenses', 'expense', 'costs paid back to staff'],
  contractors: ['Contractors', 'expense', 'freelancers, subcontractors'],
  fees: ['Payroll fees', 'expense', 'what the payroll service charges'],
  tips: ['Tips payable', 'current_liability', 'tips collected for staff'],
  owed: ['Payroll liabilities', 'payroll_liability', 'withheld from pay, and still to be passed on'],
};

/** Those that a line may be given though the chart does not have them yet. */
export const USUAL_NAMES = Object.values(USUAL).map(([name]) => name);

export const payrollClearing = (books: Books) => accountOfLine(books, 'clearing', PAYROLL, USUAL.withdrawal);

/** A bank account moves only by its own rows, so a line that is given one is a withdrawal. */
export function accountForPay(books: Books, typed: string): Account {
  const usual = Object.values(USUAL).find(([name]) => folded(name) === folded(typed));
  const account =
    usual && usual !== USUAL.withdrawal
      ? usualAccount(books, usual)
      : usual
        ? undefined
        : requireAccount(books, typed);
  if (account?.role === 'uncategorised')
    refuse('wrong-account', `${account.name} holds only unreviewed rows.`, { given: typed });
  return !account || takesStatements(account) ? payrollClearing(books) : account;
}

function accountMeant(
  books: Books,
  line: PayLine,
): { account: string; state: 'mapped' | 'named' | 'unknown' } {
  const before = mapped(books, 'payroll', line.name);
  if (before) return { account: before.name, state: 'mapped' };
  const same = accountNamed(books, line.name);
  const purpose = purposeOf(line);
  if (same && purpose !== 'withdrawal') return { account: same.name, state: 'named' };
  // Tips that no till has collected into the books are part of the wages.
  const isWage = purpose === 'tips' && !mapped(books, 'processor', 'tips');
  const [account] = USUAL[isWage ? 'wages' : (purpose ?? (line.amount > 0 ? 'wages' : 'owed'))];
  return { account, state: purpose ? 'named' : 'unknown' };
}

/** Each name once. It is `named` where it says what the line is, and `unknown` where its account is a mere guess. */
export const linesOf = (books: Books, { runs }: PayrollJournal) =>
  [
    ...Map.groupBy(
      runs.flatMap((run) => run.lines),
      ({ name }) => name.toLowerCase(),
    ).values(),
  ].map((same) => {
    const line = { name: same[0]!.name, amount: sum(same, ({ amount }) => amount) };
    return { line: line.name, amount: line.amount, ...accountMeant(books, line) };
  });
