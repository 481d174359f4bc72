// The stored proposal: a category for each row, which nobody has agreed to yet. It is no part of the record.
import type { Shaped } from '../coding/history.ts';
import { lockedThrough } from '../ledger/lock.ts';
import type { Books } from '../store/books.ts';
import type { Categories } from './categories.ts';
import type { Learning } from './learned.ts';
import { instead, prefill, type Suggestion } from './prefill.ts';
import type { Txn } from './rows.ts';
import { type Waiting, waitingRows } from './waiting.ts';

export const SOURCES = { model: 'Suggested by the model', person: 'Chosen by you', corrected: 'Corrected' };

export interface Line extends Suggestion {
  row: Waiting;
  /** It was chosen for this row alone. */
  alone: boolean;
  /** Null leaves it to the category and the row's own words. */
  recurring: boolean | null;
}

export interface Proposal {
  id: number;
  filledInTurn: string | null;
  lines: Line[];
}

type StoredLine = Txn & {
  to_id: number | null;
  to_elsewhere: string | null;
  source: string | null;
  always: number;
  recurring: number | null;
  details: string | null;
};

type StoredCategory = [id: number, elsewhere: string | null];
type Details = Partial<Pick<Line, 'confidence' | 'match' | 'alone' | 'isRemembered'>> & {
  others?: StoredCategory[];
  parts?: [amount: number, ...StoredCategory][] | undefined;
};

function lineOf(categories: Categories, stored: StoredLine): Line {
  const { to_id, to_elsewhere, source, always, recurring, details, ...row } = stored;
  const { others = [], parts, ...rest } = JSON.parse(details ?? '{}') as Details;
  // A split is dropped if one of its accounts has gone since.
  if (parts?.some(([, id]) => !categories.stored(id))) return blank(row);
  return {
    ...blank(row),
    confidence: source === SOURCES.model ? 'guess' : 'likely',
    ...rest,
    category: categories.stored(to_id, to_elsewhere),
    source: source ?? '',
    others: others.flatMap((one) => categories.stored(...one) ?? []),
    parts: parts?.map(([amount, ...category]) => ({ amount, category: categories.stored(...category)! })),
    always: always === 1,
    recurring: recurring === null ? null : recurring === 1,
  };
}

/** The latest proposal, unless it stands applied. A row that was coded, removed or locked since drops out of it. */
export function openProposal(books: Books, categories: Categories, only?: string[]): Proposal | undefined {
  const head = books.get<{ id: number; filled_in_turn: string | null }>(
    `SELECT proposal.* FROM proposal LEFT JOIN audit ON audit.id = applied_by
     WHERE proposal.id = (SELECT max(id) FROM proposal) AND (applied_by IS NULL OR undone_by IS NOT NULL)`,
  );
  if (!head) return undefined;
  const standing = `FROM proposal_line line JOIN txn ON txn.id = txn_id AND txn.revision = line.revision
    WHERE proposal_id = @id AND coalesce(txn.posted_on, txn.date) > @locked`;
  const given = { id: head.id, locked: lockedThrough(books) ?? '' };
  if (!books.get(`SELECT 1 ${standing}`, given)) return undefined;
  const stored = books.all<StoredLine>(
    `SELECT txn.*, line.category_id AS to_id, line.elsewhere AS to_elsewhere, source, always, recurring, details
     ${standing} AND (@only IS NULL OR source IN (SELECT value FROM json_each(@only))) ORDER BY txn.date, txn.id`,
    { ...given, only: only ? JSON.stringify(only) : null },
  );
  return {
    id: head.id,
    filledInTurn: head.filled_in_turn,
    lines: stored.map((one) => lineOf(categories, one)),
  };
}

const NOTHING: Suggestion = {
  category: undefined,
  source: '',
  confidence: 'guess',
  others: [],
  always: false,
};

function lineFor(row: Waiting, found: Suggestion): Line {
  const {
    category,
    source,
    confidence,
    others,
    always,
    parts,
    match,
    isMixed = false,
    isHunch = false,
    isRemembered = false,
  } = found;
  return {
    row,
    category,
    source,
    confidence,
    others,
    always,
    parts,
    match,
    isMixed,
    isHunch,
    isRemembered,
    alone: false,
    recurring: null,
  };
}

export const blank = (row: Waiting) => lineFor(row, NOTHING);

/** A row with what is proposed for it. Many rows share one suggestion, so this takes far less room than a line. */
export interface Judged {
  row: Waiting;
  /** A line, where somebody has chosen. */
  found: Suggestion | Line;
}

export const asJudged = (line: Line): Judged => ({ row: line.row, found: line });
/** A new line each time, which the caller may change. */
export const asLine = ({ row, found }: Judged): Line => ('row' in found ? { ...found } : lineFor(row, found));

const choicesSoFar = (books: Books, categories: Categories) =>
  openProposal(books, categories, Object.values(SOURCES));

/** Each of these rows with what code knows of it. Choices made so far stay. */
export function judgedRows(
  books: Books,
  categories: Categories,
  learning: Learning,
  rows: (Waiting & Shaped)[],
  open = choicesSoFar(books, categories),
): Judged[] {
  const chosen = new Map(open?.lines.flatMap((line) => (line.category ? [[line.row.id, line]] : [])));
  const judged = prefill(books, categories, learning, rows).map((found, at): Judged => {
    const line = chosen.size > 0 && chosen.get(rows[at]!.id);
    if (!line) return { row: rows[at]!, found };
    chosen.delete(line.row.id);
    return asJudged({ ...line, others: instead(found, line.category) });
  });
  return [...chosen.values()].map(asJudged).concat(judged);
}

/** The open proposal, or a new one, with every unreviewed row that is not locked. */
export function refreshedProposal(books: Books, categories: Categories, learning: Learning): Proposal {
  const open = choicesSoFar(books, categories);
  return {
    id: open?.id ?? 0,
    filledInTurn: open?.filledInTurn ?? null,
    lines: judgedRows(books, categories, learning, waitingRows(books), open).map(asLine),
  };
}

function detailsOf({ confidence, match, alone, isRemembered = false, others, parts }: Line): Details {
  return {
    confidence,
    match,
    alone,
    isRemembered,
    others: others.map(({ account, elsewhere }) => [account.id, elsewhere]),
    parts: parts?.map(({ amount, category }) => [amount, category.account.id, category.elsewhere]),
  };
}

/** Stores the proposal and returns its id. Only the latest one is kept. */
export function saveProposal(books: Books, proposal: Proposal): number {
  const id = proposal.id || books.insert('proposal', { applied_by: null });
  books.update('proposal', id, { filled_in_turn: proposal.filledInTurn, applied_by: null });
  books.run('DELETE FROM proposal_line');
  books.insertAll(
    'proposal_line',
    [
      'proposal_id',
      'txn_id',
      'revision',
      'category_id',
      'elsewhere',
      'source',
      'always',
      'recurring',
      'details',
    ],
    proposal.lines.map((line) => [
      id,
      line.row.id,
      line.row.revision,
      line.category?.account.id ?? null,
      line.category?.elsewhere ?? null,
      line.source,
      Number(line.always),
      line.recurring === null ? null : Number(line.recurring),
      JSON.stringify(detailsOf(line)),
    ]),
  );
  return id;
}
