// How the business is doing: the last twelve months, and what is owed each way.
import { type Account, allAccounts, isProfitAndLoss } from '../ledger/accounts.ts';
import { balances, unreviewedIn } from '../ledger/balances.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import { addMonths, earliest, latest, monthEnd, monthStart, today } from '../ledger/dates.ts';
import { type Subtype, subtypeOf } from '../ledger/subtypes.ts';
import { int, objects, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { sum } from '../registry/wording.ts';
import { currencyAmong, IN_CURRENCY } from '../reports/scope.ts';
import { postedSpan } from '../reports/usual-period.ts';
import { monthsBetween } from '../statements/months.ts';
import { CLIENT } from './client-tools.ts';
import { clientOf } from './client.ts';

const MONTHS = 12;
const OWED_TO_THEM: Subtype[] = ['receivable', 'accrued_income'];

const OWED = objects({ account: string, amount: int });

export const trend = defineTool({
  name: 'gl_trend',
  title: 'See income, profit and cash by month',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    "For the person only: income, profit and closing cash for up to twelve months on the client's basis, and what is owed to and by them now.",
  input: {},
  output: {
    ...IN_CURRENCY,
    basis: CLIENT.basis,
    months: objects({ month: string, income: int, profit: int, cash: int }),
    unreviewed: int.describe('Rows of those months that are in cash, but in no income or profit yet.'),
    receivable: OWED,
    payable: OWED,
  },
  run(books) {
    const { basis } = clientOf(books);
    const { first, last } = postedSpan(books);
    // Entries that repeat are dated ahead, and those months have not happened.
    const to = monthEnd(earliest(last, latest(today(), first)));
    const from = latest(addMonths(monthStart(to), 1 - MONTHS), monthStart(first));
    const held = balances(books, { to: latest(today(), to) });
    const money = currencyAmong(books, held, undefined);
    const accounts = new Map(allAccounts(books).map((account) => [account.id, account]));

    const debits = books.all<{ account_id: number; month: string; amount: number }>(
      `SELECT account_id, substr(date, 1, 7) AS month, sum(amount) AS amount FROM ${postingsOn(books, basis)}
       WHERE currency = ? AND date <= ? GROUP BY account_id, month`,
      money.currency,
      to,
    );
    const total = (isWanted: (account: Account, month: string) => boolean) =>
      sum(debits, ({ account_id, month, amount }) =>
        isWanted(accounts.get(account_id)!, month) ? amount : 0,
      );
    const months = (debits.length > 0 ? monthsBetween(from, to) : []).map((month) => ({
      month,
      income: 0 - total(({ type }, posted) => posted === month && type === 'income'),
      profit: 0 - total(({ type }, posted) => posted === month && isProfitAndLoss(type)),
      cash: total((account, posted) => posted <= month && subtypeOf(account) === 'cash'),
    }));

    const owed = (sign: 1 | -1, isWanted: (account: Account) => boolean) =>
      held
        .map(({ account_id, ...balance }) => ({ ...balance, account: accounts.get(account_id)! }))
        .filter(({ account, currency, amount }) => currency === money.currency && amount && isWanted(account))
        .map(({ account, amount }) => ({ account: account.name, amount: sign * amount }))
        .sort((a, b) => b.amount - a.amount);
    return {
      result: {
        ...money,
        basis,
        months,
        unreviewed: unreviewedIn(books, { from, to }).unreviewed,
        receivable: owed(1, (account) => OWED_TO_THEM.includes(subtypeOf(account))),
        payable: owed(-1, ({ type }) => type === 'liability'),
      },
      summary: `Read the months from ${from} to ${to}.`,
    };
  },
});
