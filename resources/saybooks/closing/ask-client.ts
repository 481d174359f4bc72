// The questions for the client as a report, with a column for the answers.
import { longDate, type Period } from '../ledger/dates.ts';
import { payeeOfRow, withPayee } from '../payees/wording.ts';
import { missingOf, openQuestions } from '../questions/open.ts';
import { counted } from '../registry/wording.ts';
import { heading, type Line, type Report, type Scope } from '../reports/report.ts';
import type { Books } from '../store/books.ts';

export const questionCount = (books: Books, period: Period) => openQuestions(books, period).length;

export function askClientReport(books: Books, scope: Scope): Report {
  const rows = openQuestions(books, scope);
  const mixed = rows.some(({ currency }) => currency !== scope.currency);
  const asked = rows.map((row): Line => ({
    style: 'item',
    currency: row.currency,
    cells: [
      row.date,
      mixed ? `${row.account} (${row.currency})` : row.account,
      withPayee(row.description, payeeOfRow(row)),
      row.amount,
      row.question,
      '',
    ],
  }));
  const missing = missingOf(books)
    .filter(({ from, to }) => from <= scope.to && to >= scope.from)
    .map(({ account, from, to }): Line => ({
      style: 'item',
      cells: [
        from,
        account,
        `Statement, ${longDate(from)} to ${longDate(to)}`,
        null,
        'Please send this statement.',
        '',
      ],
    }));
  return {
    title: 'Questions for you',
    about: `${counted(asked.length + missing.length, 'question')} · Money out is negative${mixed ? '' : ` · ${scope.currency}`}`,
    currency: scope.currency,
    columns: [
      { title: 'Date', kind: 'label' },
      { title: 'Account', kind: 'label' },
      { title: 'Description', kind: 'words' },
      { title: 'Amount', kind: 'money' },
      { title: 'Question', kind: 'words' },
      { title: 'Your answer', kind: 'words' },
    ],
    lines: [...asked, ...(missing.length > 0 ? [heading('Missing statements'), ...missing] : [])],
    notes: [],
  };
}
