// The open proposal of Review, as a change and a go meet it.
import { counted } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { choose, lineFinder } from '../review/choosing.ts';
import { proposalView } from '../review/proposal-view.ts';
import { openProposal, type Proposal, saveProposal, SOURCES } from '../review/proposal.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { changeWords, fieldsOf } from './cards.ts';
import type { Edits, Step } from './edits.ts';
import type { Question } from './question.ts';
import { proposalPrint, proposalShown, type Shown } from './shown.ts';
import { accountsOf } from './subject.ts';

export const inReview = (books: Books) => openProposal(books, categoriesOf(books));

/** The rows that are proposed for the categories that a question names alone. */
export function proposedAs(proposal: Proposal | undefined, { records, period }: Question): number[] {
  const ids = accountsOf(records, 'category').map(({ id }) => id);
  if (!proposal || ids.length < records.length) return [];
  return proposal.lines
    .filter(
      ({ category, row: { date } }) =>
        category &&
        ids.includes(category.account.id) &&
        (period.from ?? date) <= date &&
        date <= (period.to ?? date),
    )
    .map(({ row }) => row.id);
}

export function isOfProposal(proposal: Proposal | undefined, { edits }: Edits): proposal is Proposal {
  const ids = new Set(proposal?.lines.map(({ row }) => row.id));
  return edits.some(({ row, parts }) => parts && ids.has(row.id));
}

/** The person's own changes in the window are in front of them. A model's, from elsewhere, are not. */
export const standsAsShown = (
  books: Books,
  proposal: Proposal,
  { print, audit }: NonNullable<Shown['proposal']>,
) =>
  proposalPrint(proposal) === print &&
  !books.get(
    "SELECT 1 FROM audit WHERE id > ? AND actor = 'model' AND subject_id = ?",
    audit,
    idOf('proposal', proposal.id),
  );

export function showProposal(books: Books, proposal: Proposal, first: string) {
  const filled = proposal.lines.filter(({ category }) => category).length;
  const says = `${first} Nothing is saved yet: say go to save the categories of ${counted(filled, 'row')}.`;
  return {
    result: { says, proposal: true },
    summary: `Showed the proposed categories of ${counted(filled, 'row')}. Nothing is saved yet.`,
    answer: says,
    view: proposalView(proposal, categoriesOf(books), 'open'),
    proposed: true,
    shown: proposalShown(books, proposal),
  };
}

/** `isWhole` says that the rows are all that their payee has, so that the choice is for the payee. */
export function correctProposal(
  books: Books,
  proposal: Proposal,
  step: Step,
  { edits }: Edits,
  isWhole: boolean,
): void {
  const linesOf = lineFinder(books, proposal);
  const always = step.rules !== undefined || (isWhole && !step.parts);
  for (const { row, parts = [] } of edits) {
    const lines = linesOf(idOf('txn', row.id));
    choose(lines, parts[0]!.category, {
      source: SOURCES.corrected,
      always,
      alone: !always && row.payee_id !== null,
    });
    if (parts.length > 1) lines[0]!.parts = parts;
  }
  saveProposal(books, proposal);
}

export function showCorrected(books: Books, proposal: Proposal, step: Step, made: Edits, notes: string[]) {
  const words = changeWords({ ...made, rules: [] }, 'did');
  const shown = showProposal(
    books,
    proposal,
    [`In the proposal: ${words.charAt(0).toLowerCase()}${words.slice(1)}`, ...notes, ...made.notes].join(' '),
  );
  return {
    ...shown,
    result: { ...shown.result, ...fieldsOf(step, made) },
    subject: idOf('proposal', proposal.id),
  };
}
