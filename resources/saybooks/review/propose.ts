import { z } from 'zod';
import { proposalShown } from '../asking/shown.ts';
import { unreviewedCount } from '../ledger/balances.ts';
import { refuseLocked } from '../ledger/lock.ts';
import { list, text } from '../registry/fields.ts';
import { fitting } from '../registry/paging.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import { int, objects, optional, string, strings } from '../registry/shapes.ts';
import { type Call, defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { applyLines } from './applying.ts';
import { type Categories, categoriesOf, NOT_SURE } from './categories.ts';
import { type Choice, chooseNamed, lineFinder } from './choosing.ts';
import { type Learning, learningFrom } from './learned.ts';
import { byTrade } from './model-choice.ts';
import { instead } from './prefill.ts';
import {
  briefLines,
  changeCall,
  guessable,
  nextQuestion,
  proposalView,
  vendorsByCategory,
  vendorsLeft,
} from './proposal-view.ts';
import {
  blank,
  type Line,
  openProposal,
  type Proposal,
  refreshedProposal,
  saveProposal,
  SOURCES,
} from './proposal.ts';
import { shownLines } from './shown-lines.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'no-proposal': undefined;
    'proposal-unseen': undefined;
    'ask-client': { count: number };
  }
}

const named = { vendor: text, category: text };
const choices = list(
  z.strictObject({
    ...named,
    always: z.boolean().optional(),
    recurring: z.boolean().optional(),
    business: z.string().optional(),
  }),
  0,
  2000,
).optional();

const filledIds = (lines: Line[]) =>
  new Set(lines.flatMap(({ row, category }) => (category ? [row.id] : [])));

/** A small model may give only the kind of business. */
type Guess = Omit<Choice, 'category'> & { category: string | undefined; business?: string | undefined };

function fillIn(
  books: Books,
  categories: Categories,
  learning: Learning,
  proposal: Proposal,
  given: Guess[],
  call: Call,
): void {
  const waiting = new Set(proposal.lines);
  const linesOf = lineFinder(books, proposal);
  mapOrRefuse('Line', 'categories', given, (choice) => {
    const lines = linesOf(choice.vendor);
    const chosen =
      choice.category === undefined ? undefined : categories.require(choice.category, lines[0]?.row.amount);
    const blanks = lines.filter((line) => !line.category);
    const guessing = call.actor === 'model' && blanks.length > 0 && blanks.every((line) => waiting.has(line));
    const bought = call.small && guessing && blanks.find(({ row }) => row.amount < 0);
    const category =
      (bought && choice.business
        ? byTrade(categories, learning, bought.row, choice.business, chosen)
        : chosen) ?? refuse('missing', `${choice.vendor} needs a category.`, { field: 'category' });
    if (guessing && category.account.type === 'income' && blanks.every(({ row }) => row.amount < 0)) {
      refuse(
        'wrong-account',
        `${choice.vendor} is money out, and ${category.name} is income. Choose again, or "${NOT_SURE}".`,
        { field: 'category' },
      );
    }
    chooseNamed(guessing ? blanks : lines, category, choice, SOURCES[call.actor]);
  });
}

const PROPOSED = optional({
  proposal: string.nullable(),
  rows: int,
  rows_filled: int,
  vendors_left: int,
  vendors: objects({ vendor: string, amount: string, like: string.optional() }),
  categories: strings,
  count: int,
  by_category: strings,
  lines: objects({ vendor: string, category: string.nullable(), amount: string }),
  note: string,
});

function proposalOutcome(proposal: Proposal, categories: Categories, learning: Learning, call: Call) {
  const left = vendorsLeft(proposal);
  const filled = proposal.lines.filter(({ category }) => category);
  const id = idOf('proposal', proposal.id);
  const head = {
    proposal: id,
    rows: proposal.lines.length,
    rows_filled: filled.length,
    vendors_left: left.length,
  };
  const shared = { subject: id, view: proposalView(proposal, categories, 'open') };
  const apply = changeCall('purch_apply_proposal', categories, proposal.lines);
  if (left.length > 0) {
    const question = nextQuestion(categories, left, learning, call.small === true);
    const chart = guessable(categories, left.flat()).map(({ name, account }) => `${name}: ${account.about}`);
    return {
      ...shared,
      result: {
        ...head,
        vendors: question.vendors,
        categories: fitting(call, chart),
        note: `Not finished. Call purch_propose_review now with a category for each of these vendors. "${NOT_SURE}" is a good answer; a wrong guess is worse.`,
      },
      summary: `Proposed categories for ${filled.length} of ${counted(proposal.lines.length, 'row')}; ${counted(left.length, 'vendor')} to go.`,
      next: [question.call, apply],
    };
  }
  const lines = briefLines(filled);
  return {
    ...shared,
    result: {
      ...head,
      count: lines.length,
      // A host that sends turn ids draws the proposal itself, so its model needs only the gist.
      ...(call.turn
        ? { by_category: fitting(call, vendorsByCategory(lines)) }
        : { lines: fitting(call, lines) }),
      note: `Proposed categories for ${counted(filled.length, 'row')}. Nothing is saved yet: look them over, then say go or what to change.`,
    },
    summary: `Proposed categories for ${counted(filled.length, 'row')}. Nothing is saved until you say go.`,
    answer: 'Here are the proposed categories. Nothing is saved yet: say go, or tell me what to change.',
    next: [apply, changeCall('purch_propose_review', categories, proposal.lines)],
  };
}

export const proposeReview = defineTool({
  name: 'purch_propose_review',
  title: 'Propose categories',
  when: 'categorise, code or sort the rows, or change a category',
  module: 'purchases',
  kind: 'propose',
  description:
    'Propose categories for the person to look at; saves nothing. Call it first with no arguments: it returns the vendors left and the categories. Then call it with a category for each, or "Not sure". It also proposes a change to a vendor reviewed before.',
  input: { categories: z.array(z.object(named)).optional() },
  unlisted: {
    categories: choices,
    vendors: list(z.tuple([text, z.string(), text.optional()]), 0, 2000).optional(),
  },
  output: { ...PROPOSED, rows: int, note: string },
  run(books, args, call) {
    const categories = categoriesOf(books);
    const shown = filledIds(openProposal(books, categories)?.lines ?? []);
    const learning = learningFrom(books, categories, call.kinds);
    const proposal = refreshedProposal(books, categories, learning);
    // "Go" saves every line, so what rests on habit alone is left for somebody to choose.
    proposal.lines = proposal.lines.map((line) =>
      line.isHunch ? { ...blank(line.row), others: instead(line, undefined) } : line,
    );
    const guesses = (args.vendors ?? []).map(([vendor, business, category]) => ({
      vendor,
      business,
      category,
    }));
    fillIn(books, categories, learning, proposal, [...guesses, ...(args.categories ?? [])], call);
    if (proposal.lines.length === 0) {
      if (unreviewedCount(books) > 0) refuseLocked(books);
      return {
        result: {
          rows: 0,
          note: 'There are no unreviewed rows, so there is nothing to propose. Tell the person.',
        },
        summary: 'There is nothing to categorise.',
      };
    }
    // Changing a line that the person has seen is a correction, and does not make them look again.
    const isNews = proposal.id === 0 || [...filledIds(proposal.lines)].some((id) => !shown.has(id));
    if (isNews && call.actor === 'model') proposal.filledInTurn = call.turn ?? null;
    proposal.id = saveProposal(books, proposal);
    return {
      ...proposalOutcome(proposal, categories, learning, call),
      shown: proposalShown(books, proposal),
    };
  },
});

export const showProposal = defineTool({
  name: 'purch_proposal',
  title: 'Read the open proposal',
  module: 'review',
  kind: 'read',
  description: 'The proposal that waits to be applied, if there is one.',
  input: {},
  output: { ...PROPOSED, proposal: string.nullable(), unreviewed: int.optional() },
  run(books, _args, call) {
    const categories = categoriesOf(books);
    const proposal = openProposal(books, categories);
    if (proposal) return proposalOutcome(proposal, categories, learningFrom(books, categories), call);
    return {
      result: { proposal: null, unreviewed: unreviewedCount(books) },
      summary: 'No proposal is open.',
    };
  },
});

export const applyProposal = defineTool({
  name: 'purch_apply_proposal',
  title: 'Apply the proposal',
  when: 'save what was proposed before',
  applies: true,
  module: 'purchases',
  kind: 'write',
  description:
    'Save the proposal once the person says go. Put any changes that they ask for in corrections, in this same call: only what changes. vendor may be a row id; always: false means this time only.',
  input: { corrections: z.array(z.object({ ...named, always: z.boolean().optional() })).optional() },
  unlisted: { corrections: choices },
  output: { reviewed: int, corrections: strings, ask_client: int, still_unreviewed: int, note: string },
  run(books, args, call) {
    const categories = categoriesOf(books);
    const proposal =
      openProposal(books, categories) ??
      refuse(
        'no-proposal',
        unreviewedCount(books) > 0
          ? 'No proposal is open. Call purch_propose_review first, and let the person look at it.'
          : 'No proposal is open, and every row is reviewed. To change a category, propose it with purch_propose_review.',
      );
    if (call.actor === 'model' && call.turn !== undefined && call.turn === proposal.filledInTurn) {
      refuse(
        'proposal-unseen',
        'The person has not seen this proposal yet. Stop here, and ask them to look it over and say go.',
        { mend: 'person' },
      );
    }
    const linesOf = lineFinder(books, proposal);
    const corrected = mapOrRefuse('Line', 'corrections', args.corrections ?? [], (choice) => {
      const lines = linesOf(choice.vendor);
      return chooseNamed(
        lines,
        categories.require(choice.category, lines[0]?.row.amount),
        choice,
        SOURCES.corrected,
      );
    });
    const filled = proposal.lines.filter(({ category }) => category);
    if (filled.length === 0)
      refuse(
        'wrong-state',
        'No line of the proposal has a category yet. Fill it in with purch_propose_review.',
      );

    const flags = applyLines(books, categories, filled);
    books.update('proposal', proposal.id, { applied_by: call.auditId });

    const changes = shownLines([...new Set(corrected.flat())]).map(
      ({ vendor, category, always }) =>
        `${vendor} is ${category}, ${always ? 'from now on' : 'this time only'}.`,
    );
    const toAsk = filled.filter(({ category }) => category?.account.role === 'ask').length;
    const unreviewed = unreviewedCount(books);
    if (toAsk > 0)
      flags.push(
        flag('ask-client', `${counted(toAsk, 'row')} went to ${categories.forRole('ask').name}.`, {
          data: { count: toAsk },
        }),
      );
    if (unreviewed > 0)
      flags.push(
        flag('unreviewed', `${counted(unreviewed, 'row is', 'rows are')} still unreviewed.`, {
          data: { count: unreviewed },
        }),
      );
    const summary = [`Saved categories for ${counted(filled.length, 'row')}.`, ...changes.slice(0, 5)].join(
      ' ',
    );
    return {
      result: {
        reviewed: filled.length,
        corrections: fitting(call, changes, 1500),
        ask_client: toAsk,
        still_unreviewed: unreviewed,
        note: summary,
      },
      summary,
      answer: ['The categories are saved.', ...changes.slice(0, 5)].join(' '),
      subject: idOf('proposal', proposal.id),
      flags: flags.slice(-20),
      view: proposalView(proposal, categories, 'applied'),
      next: [changeCall('purch_propose_review', categories, [])],
    };
  },
});
