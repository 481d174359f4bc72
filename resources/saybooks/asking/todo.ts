// What needs doing, in the order in which it is best done.
import { openBills } from '../bills/payables.ts';
import { dueStatements } from '../client/due.ts';
import { questionCount } from '../closing/ask-client.ts';
import { blockersThrough } from '../closing/blockers.ts';

import { openDoubts } from '../doubts/open.ts';
import { invoicesWhere, openInvoices, openOn } from '../invoices/invoice.ts';
import { unreviewedCount } from '../ledger/balances.ts';
import { longDate, today, withLongDates } from '../ledger/dates.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { objects, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, moneyByCurrency } from '../registry/wording.ts';
import { usualCloseDay } from '../reports/usual-period.ts';
import type { Books } from '../store/books.ts';
import { cells, fixed, type PageName, reply, tableOf } from './reply.ts';
import { monthOf, periodTitle } from './spans.ts';

const MOST_OF_A_KIND = 3;

const PAGES = {
  import: 'Import',
  review: 'Review',
  ask: 'Ask client',
  close: 'Close',
  invoices: 'Invoices',
  bills: 'Bills',
} satisfies Partial<Record<PageName, string>>;
type Item = { text: string; page: keyof typeof PAGES };

function closing(books: Books): Item[] {
  const through = usualCloseDay(books);
  if (
    through <= (lockedThrough(books) ?? '') ||
    !books.get('SELECT 1 FROM statement WHERE period_start <= ?', through)
  )
    return [];
  const { open } = blockersThrough(books, through);
  if (open.length === 0)
    return [{ text: `Close the books through ${longDate(through)}. They are ready.`, page: 'close' }];
  // These have items of their own.
  const rest = open.filter(({ kind }) => !['unreviewed', 'doubt', 'questions'].includes(kind));
  return [
    ...rest.slice(0, MOST_OF_A_KIND).map(({ text }): Item => ({ text: withLongDates(text), page: 'close' })),
    { text: `Then close the books through ${longDate(through)}.`, page: 'close' },
  ];
}

function itemsOf(books: Books): Item[] {
  const some = (count: number, page: Item['page'], text: string): Item[] =>
    count > 0 ? [{ text, page }] : [];
  const [unreviewed, doubts, questions] = [
    unreviewedCount(books),
    openDoubts(books).length,
    questionCount(books, {}),
  ];
  const drafts = invoicesWhere(books, "state = 'draft'").length;
  const late = openInvoices(books).filter(({ due_on }) => due_on! < today());
  const bills = openBills(books).filter(({ due_on }) => due_on < today());
  return [
    ...some(Number(!books.get('SELECT 1 FROM statement')), 'import', 'Bring in the first statements.'),
    ...dueStatements(books).map(({ account, months }): Item => ({
      text: `Bring in ${counted(months.length, 'statement')} of ${account}, starting with ${periodTitle(monthOf(`${months[0]}-01`))}.`,
      page: 'import',
    })),
    ...some(unreviewed, 'review', `Review ${counted(unreviewed, 'row')}.`),
    ...some(doubts, 'review', `Settle ${counted(doubts, 'doubt')}.`),
    ...some(questions, 'ask', `Ask the client about ${counted(questions, 'row')}.`),
    ...closing(books),
    ...some(
      late.length,
      'invoices',
      `Follow up ${counted(late.length, 'overdue invoice')}, for ${moneyByCurrency(late, openOn)}.`,
    ),
    ...some(
      bills.length,
      'bills',
      `Pay ${counted(bills.length, 'overdue bill')}, for ${moneyByCurrency(bills, ({ open }) => open)}.`,
    ),
    ...some(drafts, 'invoices', `Finish ${counted(drafts, 'draft invoice')}.`),
  ];
}

export const todo = defineTool({
  name: 'books_todo',
  title: 'Say what needs doing',
  module: 'asking',
  kind: 'read',
  description: 'What needs doing in the books.',
  input: {},
  output: { says: string, items: objects({ text: string, page: string }) },
  run(books) {
    const items = itemsOf(books);
    const says =
      items.length > 0
        ? `${counted(items.length, 'thing needs', 'things need')} doing.`
        : 'Nothing needs doing: the books are up to date.';
    const { answer, view } = reply({
      parts: [fixed('To do')],
      says,
      table:
        items.length > 0
          ? tableOf(
              [{ title: '' }, { title: '' }],
              items.map(({ text, page }) => ({ cells: cells(text, { text: `Go to ${PAGES[page]}`, page }) })),
            )
          : undefined,
      notes: [],
    });
    return { result: { says, items }, summary: 'Read what needs doing.', answer, view };
  },
});
