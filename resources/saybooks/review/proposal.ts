// The stored proposal: a category for each row, which nobody has agreed to yet. It is no part of the record.
import { lockedThrough, refuseLocked } from '../ledger/lock.ts';
import { folded, named, refuseUnknown } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn, requireById } from '../store/ids.ts';
import type { Categories, Category } from './categories.ts';
import { canRemember } from './coding.ts';
import { prefill } from './prefill.ts';
import { postedOn, type Txn } from './rows.ts';

/** What one message to the window can carry. Further rows wait for the next proposal. */
const MOST_ROWS = 20_000;

export const SOURCES = { model: 'Suggested by the model', person: 'Chosen by you', corrected: 'Corrected' };

export interface Line {
  row: Txn;
  category: Category | undefined;
  source: string | null;
  always: boolean;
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
};

/** The latest proposal, unless it stands applied. A row that was coded, removed or locked since drops out of it. */
export function openProposal(books: Books, categories: Categories): Proposal | undefined {
  const head = books.get<{ id: number; filled_in_turn: string | null }>(
    `SELECT proposal.* FROM proposal LEFT JOIN audit ON audit.id = applied_by
     WHERE proposal.id = (SELECT max(id) FROM proposal) AND (applied_by IS NULL OR undone_by IS NOT NULL)`,
  );
  if (!head) return undefined;
  const stored = books.all<StoredLine>(
    `SELECT txn.*, line.category_id AS to_id, line.elsewhere AS to_elsewhere, source, always, recurring
     FROM proposal_line line JOIN txn ON txn.id = txn_id AND txn.revision = line.revision
     WHERE proposal_id = ? AND coalesce(txn.posted_on, txn.date) > ? ORDER BY txn.date, txn.id`,
    head.id,
    lockedThrough(books) ?? '',
  );
  const lines = stored.map(({ to_id, to_elsewhere, source, always, recurring, ...row }) => ({
    row,
    category: categories.stored(to_id, to_elsewhere),
    source,
    always: always === 1,
    recurring: recurring === null ? null : recurring === 1,
  }));
  return lines.length > 0 ? { id: head.id, filledInTurn: head.filled_in_turn, lines } : undefined;
}

const blank = (row: Txn): Line => ({
  row,
  category: undefined,
  source: null,
  always: false,
  recurring: null,
});

/** The open proposal, or a new one, with every unreviewed row that is not locked, and what code knows of it. Choices made so far stay. */
export function refreshedProposal(books: Books, categories: Categories): Proposal {
  const open = openProposal(books, categories);
  const chosen = (open?.lines ?? []).filter(
    (line) => line.category && Object.values(SOURCES).includes(line.source ?? ''),
  );
  const settled = new Set(chosen.map(({ row }) => row.id));
  const rows = books.all<Txn>(
    "SELECT * FROM txn WHERE status = 'unreviewed' AND coalesce(posted_on, date) > ? ORDER BY date, id LIMIT ?",
    lockedThrough(books) ?? '',
    MOST_ROWS,
  );
  const suggestions = prefill(books, categories, rows);
  const fresh = rows
    .filter(({ id }) => !settled.has(id))
    .map((row) => ({ ...blank(row), ...suggestions.get(row.id) }));
  return { id: open?.id ?? 0, filledInTurn: open?.filledInTurn ?? null, lines: [...chosen, ...fresh] };
}

/** Stores the proposal and returns its id. Only the latest one is kept. */
export function saveProposal(books: Books, proposal: Proposal): number {
  const id = proposal.id || books.insert('proposal', { applied_by: null });
  books.update('proposal', id, { filled_in_turn: proposal.filledInTurn, applied_by: null });
  books.run('DELETE FROM proposal_line');
  for (const { row, category, source, always, recurring } of proposal.lines) {
    books.insert('proposal_line', {
      proposal_id: id,
      txn_id: row.id,
      revision: row.revision,
      category_id: category?.account.id ?? null,
      elsewhere: category?.elsewhere ?? null,
      source,
      always: Number(always),
      recurring: recurring === null ? null : Number(recurring),
    });
  }
  return id;
}

export const byVendor = (lines: Line[]) => [
  ...Map.groupBy(lines, ({ row }) => row.vendor.toLowerCase()).values(),
];

/**
 * Returns a function from a vendor's name, a row's id or its printed words to their lines. Rows that were reviewed
 * before are added to the proposal when named, which is how a past choice is changed.
 */
export function lineFinder(books: Books, proposal: Proposal) {
  const vendors = byVendor(proposal.lines);
  const nameOf = (lines: Line[]) => lines[0]!.row.vendor;
  const linesFor = (rows: Txn[]) => {
    const locked = lockedThrough(books) ?? '';
    const open = rows.filter((row) => postedOn(row) > locked);
    return open.length > 0 ? open.map(lineFor) : refuseLocked(books);
  };
  const lineFor = (row: Txn) => {
    const line = proposal.lines.find((one) => one.row.id === row.id) ?? blank(row);
    if (!proposal.lines.includes(line)) proposal.lines.push(line);
    return line;
  };
  const printed = (typed: string) => {
    const holding = vendors.filter((lines) =>
      lines.some(({ row }) => ` ${folded(row.description)} `.includes(` ${folded(typed)} `)),
    );
    return holding.length === 1 ? holding[0] : undefined;
  };
  return (typed: string): Line[] => {
    const own = vendors.find((lines) => nameOf(lines).toLowerCase() === typed.toLowerCase());
    if (own) return own;
    const all = books.all<{ vendor: string }>('SELECT DISTINCT vendor FROM txn').map(({ vendor }) => vendor);
    const exact = all.find((vendor) => vendor.toLowerCase() === typed.toLowerCase());
    // A vendor may have a name such as T2, which also reads as an id.
    if (!exact && numberIn('txn', typed) !== undefined) return linesFor([requireById(books, 'txn', typed)]);
    const near = exact ? undefined : (named(typed, vendors, nameOf) ?? printed(typed));
    if (near) return near;
    const vendor =
      exact ??
      named(typed, all, (name) => name) ??
      refuseUnknown('Vendor', typed, vendors.length > 0 ? vendors.map(nameOf) : all);
    // A split was somebody's careful work, so only its own id changes it.
    const rows = books.all<Txn>(
      'SELECT * FROM txn WHERE vendor = ? AND NOT split ORDER BY date DESC LIMIT 2000',
      vendor,
    );
    return rows.length > 0
      ? linesFor(rows)
      : refuse('wrong-state', `Every row of ${vendor} is split. Name a row by its id to change it.`, {
          field: 'vendor',
        });
  };
}

export interface Choice {
  vendor: string;
  category: string;
  always?: boolean | undefined;
  recurring?: boolean | undefined;
}

/** A choice for a vendor holds for its future rows, and one for a row does not, unless the choice says otherwise. */
export function choose(lines: Line[], category: Category, choice: Choice, source: string): void {
  const own = lines.find(({ row }) => row.account_id === category.account.id);
  if (own && lines.every(({ row }) => row.account_id === category.account.id)) {
    refuse(
      'wrong-account',
      `${idOf('txn', own.row.id)} is on ${category.name} itself. A transfer's category is the other account.`,
      { field: 'category' },
    );
  }
  const isRow =
    numberIn('txn', choice.vendor) !== undefined &&
    lines[0]?.row.vendor.toLowerCase() !== choice.vendor.toLowerCase();
  const always = canRemember(category) && (choice.always ?? !isRow);
  for (const line of lines.filter(({ row }) => row.account_id !== category.account.id)) {
    const same =
      line.category?.name === category.name && choice.always === undefined && choice.recurring === undefined;
    if (!same) Object.assign(line, { category, source, always, recurring: choice.recurring ?? null });
  }
}
