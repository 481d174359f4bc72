// Books with short ways to make an entry and to read the figures by account.
import type { Json } from '../registry/tool.ts';
import { space } from './space.ts';

export const byAccount = (...sections: { account: string; amount: number }[][]) =>
  Object.fromEntries(sections.flat().map(({ account, amount }) => [account, amount]));

export function ledgerSpace(file?: string) {
  const made = space('business', file);
  return {
    ...made,
    /** Each line is an account and its debit, which is negative for a credit. */
    entry: (date: string, lines: Record<string, number>, more: { reverse?: boolean; payee?: string } = {}) =>
      made.call('gl_record_entry', {
        date,
        memo: 'By hand',
        reverse: more.reverse,
        lines: Object.entries(lines).map(([account, debit]) => ({
          account,
          payee: more.payee,
          ...(debit > 0 ? { debit } : { credit: -debit }),
        })),
      }).id,
    profit: (scope: Json = {}) => {
      const { income, expenses } = made.call('gl_profit_and_loss', scope);
      return byAccount(income, expenses);
    },
    sheet: (scope: Json = {}) => {
      const { assets, liabilities, equity } = made.call('gl_balance_sheet', scope);
      return byAccount(assets, liabilities, equity);
    },
    cells: (
      report: 'profit-and-loss' | 'balance-sheet' | 'trial-balance' | 'general-ledger',
      scope: Json = {},
    ) => made.call('gl_report', { report, ...scope }).lines.map((line) => line.cells),
    lock: (through: string) => made.call('gl_close_period', { through, reason: 'Done' }),
  };
}
