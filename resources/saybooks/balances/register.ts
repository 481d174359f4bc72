// A check register's rows, entered as outstanding items.
import type { Register, RegisterRow } from '../../../src/statements/kinds/register.ts';
import { givenDocument, keepDocument } from '../documents/given.ts';
import { type BankAccount, bankAccounts, requireBankAccount } from '../ledger/accounts.ts';
import { fileText, text } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { int } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import { lastFour } from '../statements/labels.ts';
import { checkNumberOf } from '../statements/overlap/words.ts';
import { statementsOf } from '../statements/stored.ts';
import { inCurrency } from '../statements/which-account.ts';
import type { Books } from '../store/books.ts';
import { ENTERED, enterRows, MOST_ENTERED } from './outstanding.ts';

/** Returns the test of whether the account has a register's check already. */
function paidBy(books: Books, { id }: BankAccount): (row: RegisterRow) => boolean {
  const known = new Set(
    books
      .all<Pick<Txn, 'description' | 'check_number' | 'amount'>>(
        'SELECT description, check_number, amount FROM txn WHERE account_id = ? AND amount < 0',
        id,
      )
      .map(
        ({ description, check_number, amount }) => `${checkNumberOf(description, check_number)} ${amount}`,
      ),
  );
  return ({ checkNumber, amount }) =>
    checkNumber !== undefined && known.has(`${checkNumberOf('', checkNumber)} ${amount}`);
}

/** The one that its title names, or whose statements have its checks, or else the only bank account. */
function accountOf(books: Books, { title, rows }: Register): BankAccount {
  const banks = bankAccounts(books).filter(({ kind }) => kind === 'bank');
  const numbers = title.match(/\d{4,}/g) ?? [];
  const tests = [
    ({ name, last4 }: BankAccount) =>
      folded(title).includes(folded(name)) ||
      numbers.some((number) => !/^20\d\d$/.test(number) && number.slice(-4) === (last4 ?? lastFour(name))),
    (account: BankAccount) => rows.some(paidBy(books, account)),
    () => true,
  ];
  const [only, another] = tests.map((test) => banks.filter(test)).find((some) => some.length > 0) ?? [];
  if (only && !another) return only;
  return refuse(
    'missing',
    only
      ? `The register names no account. Say whether it is of ${banks.map(({ name }) => name).join(' or ')}.`
      : 'These books have no bank account for the register yet. Import one of its statements first.',
    { field: 'account_id', mend: 'person' },
  );
}

export const importRegister = defineTool({
  name: 'purch_import_register',
  title: 'Import a check register',
  module: 'statements',
  kind: 'write',
  description:
    "Enter a check register's rows from its file. Each is outstanding until the bank's row clears it.",
  input: { text: fileText.describe('The whole register'), account_id: text.optional() },
  output: { ...ENTERED, left_to_bank: int },
  run(books, args, call) {
    const given = givenDocument(call, 'register', args.text);
    const { files } = keepDocument(books, given);
    const { rows, currency } = given.data;
    if (rows.length === 0)
      refuse('unreadable', `${given.name} has no rows with an amount.`, { field: 'text' });
    if (rows.length > MOST_ENTERED)
      refuse('too-large', `A register may have at most ${counted(MOST_ENTERED, 'row')}.`, {
        field: 'text',
        mend: 'person',
      });
    const found = args.account_id ? requireBankAccount(books, args.account_id) : accountOf(books, given.data);
    const account = inCurrency(found, currency ?? found.currency);
    const begins = statementsOf(books, account.id)[0]?.period_start ?? '';
    // The bank's row stands for one that has cleared. A check is entered even so, since the bank does not say whom it paid.
    const isPaid = paidBy(books, account);
    const wanted = rows.filter(
      (row) => !row.cleared || (row.checkNumber && row.date >= begins) || isPaid(row),
    );
    const outcome = enterRows(
      books,
      account,
      wanted.map(({ date, amount, payee, checkNumber, memo, category }) => ({
        date,
        amount,
        description: payee,
        checkNumber,
        memo,
        category,
      })),
      call,
    );
    const left = rows.length - wanted.length;
    return {
      ...outcome,
      result: { ...outcome.result, left_to_bank: left },
      summary: `${outcome.summary}${left > 0 ? ` ${counted(left, 'row is', 'rows are')} marked as cleared, and left to the bank's statements.` : ''}`,
      files,
    };
  },
});
