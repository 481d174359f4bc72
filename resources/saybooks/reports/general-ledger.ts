import { isProfitAndLoss, natural } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import { accountLabel, chartOrder } from '../ledger/chart-order.ts';
import { addDays } from '../ledger/dates.ts';
import { journalLines } from '../ledger/journal.ts';
import { withPayee } from '../payees/wording.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { sides } from './positions.ts';
import { framing, heading, type Line, type Report, type Scope } from './report.ts';

/** Income and expenses start the period at zero, so that each ends at its figure in the profit and loss. */
export function generalLedgerReport(books: Books, scope: Scope): Report {
  const { account: only } = scope;
  const postings = Map.groupBy(
    journalLines(books, { ...scope, accountId: only?.id }),
    ({ account_id }) => account_id,
  );
  const before = balances(books, { to: addDays(scope.from, -1) }, scope.basis).filter(
    ({ currency }) => currency === scope.currency,
  );
  const lines = (only ? [only] : chartOrder(books)).flatMap((account): Line[] => {
    const own = postings.get(account.id) ?? [];
    let running = isProfitAndLoss(account.type)
      ? 0
      : (before.find((one) => one.account_id === account.id)?.amount ?? 0);
    if (own.length === 0 && running === 0) return [];
    const balance = () => natural(account.type, running);
    const forward: Line[] = running
      ? [{ style: 'item', cells: [scope.from, null, 'Brought forward', null, null, balance()] }]
      : [];
    const items = own.map(({ date, id, description, payee, amount }): Line => {
      running += amount;
      return { style: 'item', cells: [date, id, withPayee(description, payee), ...sides(amount), balance()] };
    });
    const totals = [1, -1].map((side) => sum(own, ({ amount }) => Math.max(side * amount, 0)));
    return [
      heading(accountLabel(account)),
      ...forward,
      ...items,
      { style: 'total', cells: [null, null, `Total ${account.name}`, ...totals, balance()] },
    ];
  });
  return {
    title: only ? `Ledger of ${only.name}` : 'General ledger',
    ...framing(books, scope),
    columns: [
      { title: 'Date', kind: 'label' },
      { title: 'Ref.', kind: 'label' },
      { title: 'Description', kind: 'words' },
      ...['Debit', 'Credit', 'Balance'].map((title) => ({ title, kind: 'money' as const })),
    ],
    lines,
  };
}
