import { isProfitAndLoss, natural } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import { journalLines } from '../ledger/journal.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { debitsOver, sides } from './positions.ts';
import { accountLabel, chartOrder, framing, heading, type Line, type Report, type Scope } from './report.ts';

/** Income and expenses start the period at zero, so that each ends at its figure in the profit and loss. */
export function generalLedgerReport(books: Books, scope: Scope): Report {
  const { account: only } = scope;
  const postings = Map.groupBy(
    journalLines(books, { ...scope, accountId: only?.id }),
    ({ account_id }) => account_id,
  );
  const before = debitsOver(books, scope, { to: addDays(scope.from, -1) }).filter(
    ({ account }) => !isProfitAndLoss(account.type),
  );
  const lines = (only ? [only] : chartOrder(books)).flatMap((account): Line[] => {
    const own = postings.get(account.id) ?? [];
    let running = before.find((one) => one.account.id === account.id)?.debit ?? 0;
    if (own.length === 0 && running === 0) return [];
    const balance = () => natural(account.type, running);
    const forward: Line[] = running
      ? [{ style: 'item', cells: [scope.from, null, 'Brought forward', null, null, balance()] }]
      : [];
    const items = own.map(({ date, id, description, amount }): Line => {
      running += amount;
      return { style: 'item', cells: [date, id, description, ...sides(amount), balance()] };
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
