// Review as a person does it: a queue of vendors, and one decision for all of a line's rows.
import { z } from 'zod';
import { unreviewedCount } from '../ledger/balances.ts';
import { list, name, text, whole } from '../registry/fields.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { int, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { numberIn } from '../store/ids.ts';
import { applyLines, divided, holdsInFuture } from './applying.ts';
import { type Categories, categoriesOf } from './categories.ts';
import { choose } from './choosing.ts';
import { categoryNames } from './proposal-view.ts';
import { asLine, type Judged, type Line, SOURCES } from './proposal.ts';
import { currentQueue, DECIDE, type Queue, queueAsSeen } from './queue.ts';
import type { Txn } from './rows.ts';
import { MOST_LISTED, PROPOSAL_LINE, shownGroups, SPLIT } from './shown-lines.ts';

export const reviewQueue = defineTool({
  name: 'purch_review_queue',
  title: 'Read what is left to review',
  module: 'review',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: unreviewed rows by vendor, largest first, with what is proposed for each and why. others are the next likeliest categories, and sure is true where the line is safe to accept unread. The lines together list at most most_rows rows, and each at least one.',
  input: { most_rows: whole(1, MOST_LISTED).optional() },
  output: {
    lines: objects({
      ...PROPOSAL_LINE,
      client_said: string.optional().describe('The client’s latest answer about this payee.'),
    }),
    categories: strings,
    codes: z.record(string, string).describe('The numbers of the accounts that have one, by name.'),
    ask: string,
    unreviewed: int,
  },
  run(books, { most_rows }, call) {
    const categories = categoriesOf(books);
    const { groups, saidOf } = currentQueue(books, categories, call.kinds);
    const unreviewed = unreviewedCount(books);
    return {
      result: {
        lines: shownGroups(groups, most_rows).map((line, at) =>
          Object.assign(line, { client_said: saidOf(groups[at]![0]!.row) }),
        ),
        categories: categoryNames(categories, groups),
        codes: Object.fromEntries(
          categories.offered.flatMap((one) =>
            one.account.code && !one.elsewhere ? [[one.name, one.account.code]] : [],
          ),
        ),
        ask: categories.forRole('ask').name,
        unreviewed,
      },
      summary: `Read ${counted(unreviewed, 'row')} to review.`,
    };
  },
});

const decision = z.strictObject({
  rows: list(text, 1, 20_000),
  category: name,
  always: z.boolean().optional(),
  count: whole(1, 10_000_000).optional(),
});
type Decision = z.output<typeof decision>;

/** Copies of the decision's lines, since a refusal must leave the queue as it was. */
function linesOf(books: Books, queue: Queue, { rows, count }: Decision): Line[] {
  const isWaiting = ({ row }: Judged) =>
    books.get('SELECT 1 FROM txn WHERE id = ? AND revision = ?', row.id, row.revision);
  const found = [...new Set(rows)].map((id) => {
    const now = books.get<Txn>('SELECT id, vendor, revision FROM txn WHERE id = ?', numberIn('txn', id) ?? 0);
    const entry = now && queue.rowsOf(now.vendor).get(now.id);
    return entry && entry[0].row.revision === now.revision
      ? entry
      : refuse('wrong-state', `${id} is no longer waiting for review.`, { given: id });
  });
  const lines =
    count === undefined || count === found.length
      ? found.map(([line]) => line)
      : found[0]![1].filter(isWaiting);
  if (count !== undefined && count !== lines.length) {
    const has = `${lines[0]!.row.vendor} now has ${counted(lines.length, 'row')} on that line, not ${count}.`;
    refuse('wrong-state', `${has} Look at it again.`, { field: 'count' });
  }
  return lines.map(asLine);
}

function decided(categories: Categories, lines: Line[], { category, always }: Decision): Line[] {
  if (category === SPLIT && lines.every(({ parts }) => parts)) return lines;
  const [{ row }] = lines as [Line];
  const chosen = categories.require(category, row.amount);
  const isAccepted = (line: Line) => !line.parts && line.category?.name === chosen.name;
  const changed = lines.filter((line) => !isAccepted(line));
  for (const line of lines.filter(isAccepted)) line.always = always ?? line.always;
  // Where a payee's rows go to several categories or this one is unlike them, one more choice is a lesson and not a standing order.
  const lasts = always ?? !lines.some(({ isMixed }) => isMixed);
  if (changed.length > 0)
    choose(changed, chosen, { source: SOURCES.person, always: lasts, alone: always === false });
  return lines.filter(isAccepted);
}

export const decideReview = defineTool({
  name: DECIDE,
  title: 'Code lines of the review queue',
  module: 'review',
  kind: 'write',
  personOnly: 'call',
  description: `For the person only: code rows of the queue. A proposed category keeps its source, and "${SPLIT}" accepts a proposed split. Another category also holds for the vendor's future rows, unless always is false or its rows go to several. With the line's count, rows that the queue did not list are coded too.`,
  input: { decisions: list(decision, 1, 20_000) },
  output: { reviewed: int, still_unreviewed: int },
  run(books, { decisions }) {
    const categories = categoriesOf(books);
    const queue = queueAsSeen(books, categories);
    const groups = mapOrRefuse('Line', 'decisions', decisions, (one) =>
      decided(categories, linesOf(books, queue, one), one),
    );
    const ordered = new Set(groups.filter((_, at) => decisions[at]!.always).flat());
    for (const line of divided(groups.flat())) line.always &&= ordered.has(line);
    const flags = applyLines(books, categories, groups.flat());
    const reviewed = new Set(groups.flat().map(({ row }) => row.id)).size;
    const only = groups.length === 1 ? groups[0]![0] : undefined;
    const rows = counted(reviewed, 'row');
    return {
      result: { reviewed, still_unreviewed: unreviewedCount(books) },
      summary: only
        ? `${only.row.vendor} is ${only.parts ? 'split' : only.category?.name}, on ${rows}${holdsInFuture(only) ? ' and from now on' : ''}.`
        : `Saved categories for ${rows}.`,
      flags: flags.slice(-20),
    };
  },
});
