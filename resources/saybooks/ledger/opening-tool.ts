import { holdingOf } from '../balances/balance-tools.ts';
import { asTyped, evidenceOf } from '../balances/evidence.ts';
import { stateOpening } from '../balances/typed.ts';
import { cents, currency, day, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { figures, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, money } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { isProfitAndLoss, requireAccount } from './accounts.ts';
import { firstOpenDay, refuseLocked } from './lock.ts';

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
    const holding = holdingOf(books, account, args.currency);
    const code = holding.currency;
    const evidence = evidenceOf(books, holding);
    const printed = evidence.find(({ statement, edge }) => statement && edge === 'opening');
    if (printed && printed.date <= args.date && args.amount !== 0)
      refuse(
        'wrong-account',
        `The statements of ${account.name} give its opening balance: ${money(printed.amount, code)} on ${printed.date}. A later balance can be typed as a check on them.`,
        { field: 'account' },
      );
    const stated = books.get<{ date: string }>(
      'SELECT date FROM opening WHERE account_id = ? AND currency = ?',
      account.id,
      code,
    );
    if ([args.date, stated?.date].some((date) => date && firstOpenDay(books, date) !== date))
      refuseLocked(books);
    stateOpening(books, holding, args.date, asTyped(account, args.amount));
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
