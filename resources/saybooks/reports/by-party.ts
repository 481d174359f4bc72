// Expenses by payee and income by customer, month by month. Each adds up to its side of the profit and loss.
import { natural } from '../ledger/accounts.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import { presentPayees } from '../payees/details.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { monthColumns } from './monthly.ts';
import { framing, type Line, type Report, type Scope } from './report.ts';

const WORDS = {
  expense: { title: 'Expenses by payee', party: 'Payee', total: 'Total expenses' },
  income: { title: 'Income by customer', party: 'Customer', total: 'Total income' },
};

export const byPartyReport =
  (type: keyof typeof WORDS) =>
  (books: Books, scope: Scope): Report => {
    const { from, to, currency } = scope;
    const { title, party, total } = WORDS[type];
    const months = monthColumns(scope);
    const debits = books.all<{ party: number | null; month: string; amount: number }>(
      `SELECT coalesce(posting.payee_id, txn.payee_id) AS party, substr(posting.date, 1, 7) AS month,
         sum(posting.amount) AS amount
       FROM ${postingsOn(books, scope.basis)} LEFT JOIN txn ON txn.id = txn_id
       WHERE posting.account_id IN (SELECT id FROM account WHERE type = @type) AND posting.currency = @currency
         AND posting.date BETWEEN @from AND @to GROUP BY party, month`,
      { type, from, to, currency },
    );
    const figuresOf = (some: typeof debits) =>
      [...months.map((column) => some.filter(({ month }) => column.from.startsWith(month))), some].map(
        (own) =>
          natural(
            type,
            sum(own, ({ amount }) => amount),
          ),
      );
    const payees = presentPayees(books);
    const lines = [...Map.groupBy(debits, (debit) => payees.get(debit.party ?? 0))]
      .map(([payee, own]) => ({ payee, figures: figuresOf(own) }))
      .filter(({ figures }) => figures.some(Boolean))
      .sort((a, b) => Number(!a.payee) - Number(!b.payee) || b.figures.at(-1)! - a.figures.at(-1)!)
      .map(({ payee, figures }): Line => ({
        style: 'item',
        cells: [payee?.name ?? `No ${party.toLowerCase()}`, ...figures],
      }));
    return {
      title,
      ...framing(books, scope),
      columns: [
        { title: party, kind: 'words' },
        ...months,
        { title: 'Total', kind: 'money', from, to, total: true },
      ],
      lines: [...lines, { style: 'result', cells: [total, ...figuresOf(debits)] }],
    };
  };
