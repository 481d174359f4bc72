// A change as it is kept between showing and saving, and what it would do to each row as the books now stand.
import { isLockedRow, lockedThrough } from '../ledger/lock.ts';
import { longDate } from '../ledger/dates.ts';
import { counted, money } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { type Part, partsOf } from '../review/coding.ts';
import { MATCHED } from '../review/matches.ts';
import { type Txn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import type { Asked } from './question.ts';
import { printOf } from './shown.ts';
import { joined, splitOf } from './splits.ts';
import type { Target } from './targets.ts';

export interface Step extends Target {
  rows: number[];
  /** The categories by which the rows were named. Of a split row, only the parts in these move. */
  within?: number[];
  /** Whose future rows it holds for. */
  rules?: { vendor?: string; match?: string }[];
}

/** A later step corrects an earlier one. */
export interface Change {
  steps: Step[];
  /** The names and period of its rows, and how the card says them. */
  asked: Asked;
  words: string[];
}

export interface Edit {
  row: Txn;
  step: Step;
  parts?: Part[];
  before: string;
  after: string;
}

export const fieldOf = ({ payee, note }: Target) =>
  payee !== undefined ? 'payee' : note !== undefined ? 'note' : 'category';

const partWords = (parts: Part[], { currency }: Txn) =>
  parts
    .map(({ category, amount }) =>
      parts.length > 1 ? `${money(Math.abs(amount), currency)} ${category.name}` : category.name,
    )
    .join(', ');

export type Edits = ReturnType<typeof editsOf>;

export function editsOf(books: Books, { steps }: Pick<Change, 'steps'>) {
  const categories = categoriesOf(books);
  const latest = new Map(
    steps.flatMap((step) => step.rows.map((id) => [`${id} ${fieldOf(step)}`, { id, step }] as const)),
  );
  const left = { locked: 0, kept: 0, own: 0, same: 0 };

  function editOf(row: Txn, step: Step): Edit | keyof typeof left {
    if (step.note !== undefined) return { row, step, before: row.note ?? 'No note', after: step.note };
    if (step.payee !== undefined)
      return { row, step, before: row.payee_id ? row.vendor : 'No payee', after: step.payee };
    const now = partsOf(books, categories, row);
    const category = step.category === undefined ? undefined : categories.require(step.category);
    const moves = (part: Part) =>
      !row.split || !step.within || step.within.includes(part.category.account.id);
    const parts = category
      ? joined(now.map((part) => (moves(part) ? { ...part, category } : part)))
      : splitOf(categories, row, step.parts!);
    if (parts.length === 0) return 'same';
    if (parts.some((part) => part.category.account.id === row.account_id)) return 'own';
    // A split or a match was somebody's careful work, so it changes only where it is picked alone.
    const isCareful =
      (row.split && !step.within) || books.get(`SELECT 1 FROM txn WHERE id = ? AND ${MATCHED}`, row.id);
    if (isCareful && step.rows.length > 1) return 'kept';
    return { row, step, parts, before: partWords(now, row), after: partWords(parts, row) };
  }

  const edits: Edit[] = [];
  for (const { id, step } of latest.values()) {
    const row = txnById(books, id) as Txn | undefined;
    const edit = row && editOf(row, step);
    if (typeof edit === 'string') left[edit]++;
    else if (edit?.before === edit?.after) left.same++;
    else if (step.note === undefined && isLockedRow(books, id)) left.locked++;
    else edits.push(edit!);
  }
  edits.sort((a, b) => a.row.date.localeCompare(b.row.date) || a.row.id - b.row.id);

  const rules = steps.flatMap((step) => (step.rules ?? []).map((rule) => ({ ...rule, step })));
  const note = (count: number, one: string, many: string, rest: string) =>
    count > 0 ? [`${counted(count, one, many)} ${rest}.`] : [];
  return {
    edits,
    rules,
    locked: left.locked,
    notes: [
      ...note(
        left.locked,
        'row stays as it is',
        'rows stay as they are',
        `because the books are locked through ${left.locked && longDate(lockedThrough(books)!)}`,
      ),
      ...note(
        left.kept,
        'row stays as it is',
        'rows stay as they are',
        'because of a split or a match. Name one by its amount to change it',
      ),
      ...note(left.own, 'row is', 'rows are', 'on that account itself, and cannot be a transfer to it'),
      ...note(edits.length > 0 ? left.same : 0, 'other row is', 'other rows are', 'so already'),
    ],
    print: printOf([
      edits.map(({ row, before, after }) => [
        row.id,
        row.revision,
        row.date,
        row.amount,
        row.vendor,
        before,
        after,
      ]),
      rules.map(({ vendor, match, step }) => [vendor, match, step.category, step.parts]),
    ]),
  };
}
