import { z } from 'zod';
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { cents, currency, day, text } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { boolean, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { lastFour } from './labels.ts';
import { accountsLabelled, knownAccount, newAccount } from './which-account.ts';

const kind = z.enum(['bank', 'card', 'loan', 'other']);

/** What a statement prints of its account. */
export const PRINTED = { label: text, kind: kind.optional(), currency: currency.optional() };
const BALANCES = z.strictObject({ from: day, to: day, opening: cents, closing: cents });

export function printedAccount(books: Books, printed: z.output<z.ZodObject<typeof PRINTED>>) {
  const label = withoutCardNumbers(printed.label);
  const [first, another] = accountsLabelled(books, label);
  const code = printed.currency ?? first?.currency;
  // A loan's export may not say that it is one, so its kind says nothing against one.
  if (first?.kind === 'loan' && !another && first.currency === code) return first;
  return code ? knownAccount(books, label, { kind: printed.kind ?? null, currency: code }) : undefined;
}

/** Most labels do not name their bank, but one account cannot both open and close a period at other balances. */
const hasOtherBalances = (books: Books, account: BankAccount, printed: z.output<typeof BALANCES>) =>
  books.number(
    `SELECT count(*) > 0 AND NOT max(opening = ? OR closing = ?) FROM statement
     WHERE (account_id, period_start, period_end) = (?, ?, ?) AND reconciled`,
    printed.opening,
    printed.closing,
    account.id,
    printed.from,
    printed.to,
  ) === 1;

/** All that `accountsLabelled` finds an account by. */
const marksOf = (label: string) => [folded(label), lastFour(label) ?? []].flat();

export const findAccount = defineTool({
  name: 'purch_find_account',
  title: 'Find a statement’s account',
  module: 'statements',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: the account that a statement with this label belongs to, or null, and the one that an import would open for it. It is in doubt if several accounts fit, or if the one that fits has other balances for that period.',
  input: { ...PRINTED, balances: BALANCES.optional() },
  output: {
    account_id: string.nullable(),
    in_doubt: boolean,
    label: string,
    marks: strings,
    opening: z.object({ name: string, kind, last4: string.optional() }),
  },
  run(books, { balances, ...printed }) {
    const label = withoutCardNumbers(printed.label);
    const fitting = printedAccount(books, printed);
    const inDoubt = fitting
      ? balances !== undefined && hasOtherBalances(books, fitting, balances)
      : accountsLabelled(books, label).length > 1;
    const account = inDoubt ? undefined : fitting;
    const unknown = inDoubt ? `It is not clear which account ${label} is.` : `No account goes by ${label}.`;
    return {
      result: {
        account_id: account ? idOf('account', account.id) : null,
        in_doubt: inDoubt,
        label,
        marks: marksOf(label),
        opening: newAccount(label, printed.kind ?? null),
      },
      summary: account ? `${label} is ${account.name}.` : unknown,
    };
  },
});

export const accountMarks = defineTool({
  name: 'purch_account_marks',
  title: 'List the marks of the accounts',
  module: 'statements',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: a label can be of an account of these books only if purch_find_account gives it one of these marks. Any books give a label the same marks.',
  input: {},
  output: { marks: strings },
  run(books) {
    const labels = books.all<{ label: string }>(
      'SELECT DISTINCT label FROM statement WHERE label IS NOT NULL',
    );
    const names = bankAccounts(books).flatMap(({ name, last4 }) => (last4 ? [name, last4] : [name]));
    const marks = new Set([...names, ...labels.map(({ label }) => label)].flatMap(marksOf));
    return { result: { marks: [...marks] }, summary: 'Read the marks of the accounts.' };
  },
});
