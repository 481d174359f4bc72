import { cents, currency, day, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { figures, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, money } from '../registry/wording.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import { isProfitAndLoss, natural, requireAccount, takesStatements } from './accounts.ts';
import { openingFromStatements } from './openings.ts';

export const setOpeningBalance = defineTool({
  name: 'gl_set_opening_balance',
  title: 'Set an opening balance',
  module: 'gl',
  kind: 'write',
  description:
    'Set what an account held when the books began; 0 removes it. A loan that is owed is positive. A bank or card account is signed as its rows are, so a card that owes is negative.',
  input: { account: text, date: day, amount: cents },
  unlisted: { currency: currency.optional() },
  output: { account_id: string, account: string, date: string, ...figures('amount') },
  run(books, args) {
    const account = requireAccount(books, args.account);
    if (isProfitAndLoss(account.type) || account.role === 'opening' || account.role === 'uncategorised') {
      refuse('wrong-account', `${account.name} takes no opening balance.`, { field: 'account' });
    }
    const code = account.currency ?? args.currency ?? homeCurrency(books);
    if ((args.currency ?? code) !== code)
      refuse('wrong-currency', `${account.name} is kept in ${code}.`, { field: 'currency' });
    const printed = takesStatements(account) ? openingFromStatements(books, account) : undefined;
    if (printed)
      refuse(
        'wrong-account',
        `The statements of ${account.name} give its opening balance: ${money(printed.amount, code)} on ${printed.date}.`,
        { field: 'account' },
      );
    books.run('DELETE FROM opening WHERE account_id = ? AND currency = ?', account.id, code);
    const amount = takesStatements(account) ? args.amount : natural(account.type, args.amount);
    if (amount !== 0)
      books.insert('opening', { account_id: account.id, currency: code, date: args.date, amount });
    claim(books, 'opening of', account.id);
    const id = idOf('account', account.id);
    return {
      result: {
        account_id: id,
        account: account.name,
        date: args.date,
        ...amounts(code, { amount: args.amount }),
      },
      summary: `Set the opening balance of ${account.name} to ${money(args.amount, code)}, on ${args.date}.`,
      subject: id,
    };
  },
});
