// Review as a person does it: a queue of vendors, and one decision for all of a vendor's rows.
import { z } from 'zod';
import { unreviewedCount } from '../ledger/balances.ts';
import { list, name, text } from '../registry/fields.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { int, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { categoriesOf } from './categories.ts';
import { canRemember } from './coding.ts';
import { PROPOSAL_LINE, proposalView } from './proposal-view.ts';
import { choose, type Line, refreshedProposal, SOURCES } from './proposal.ts';
import { applyLine } from './propose.ts';

export const reviewQueue = defineTool({
  name: 'purch_review_queue',
  title: 'Read what is left to review',
  module: 'review',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: unreviewed rows by vendor, largest first, with what is proposed for each.',
  input: {},
  output: { lines: objects(PROPOSAL_LINE), categories: strings, ask: string, unreviewed: int },
  run(books) {
    const categories = categoriesOf(books);
    const { lines, categories: names } = proposalView(
      refreshedProposal(books, categories),
      categories,
      'open',
    );
    const unreviewed = unreviewedCount(books);
    return {
      result: { lines, categories: names, ask: categories.forRole('ask').name, unreviewed },
      summary: `Read ${counted(unreviewed, 'row')} to review.`,
    };
  },
});

const decision = z.strictObject({
  rows: list(text, 1, 20_000),
  category: name,
  always: z.boolean().optional(),
});

export const decideReview = defineTool({
  name: 'purch_decide_review',
  title: 'Code lines of the review queue',
  module: 'review',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: code rows of the queue. A proposed category keeps its source; another also holds for the vendor's future rows, unless always is false.",
  input: { decisions: list(decision, 1, 20_000) },
  output: { reviewed: int, still_unreviewed: int },
  run(books, { decisions }) {
    const categories = categoriesOf(books);
    const queue = new Map(
      refreshedProposal(books, categories).lines.map((line) => [idOf('txn', line.row.id), line]),
    );
    const decided = mapOrRefuse('Line', 'decisions', decisions, ({ rows, category, always }) => {
      const lines = rows.map(
        (id) =>
          queue.get(id) ?? refuse('wrong-state', `${id} is no longer waiting for review.`, { given: id }),
      );
      const [{ row }] = lines as [Line];
      const chosen = categories.require(category, row.amount);
      const isAccepted = (line: Line) => line.category?.name === chosen.name;
      const changed = lines.filter((line) => !isAccepted(line));
      for (const line of lines.filter(isAccepted))
        line.always = canRemember(chosen) && (always ?? line.always);
      choose(changed, chosen, { vendor: row.vendor, category, always }, SOURCES.person);
      return lines.filter(isAccepted);
    });
    const lines = decided.flat();
    const flags = lines.flatMap((line) => applyLine(books, categories, line));
    const only = decided.length === 1 ? lines[0] : undefined;
    const rows = counted(lines.length, 'row');
    return {
      result: { reviewed: lines.length, still_unreviewed: unreviewedCount(books) },
      summary: only
        ? `${only.row.vendor} is ${only.category?.name}, on ${rows}${only.always ? ' and from now on' : ''}.`
        : `Saved categories for ${rows}.`,
      flags: flags.slice(-20),
    };
  },
});
