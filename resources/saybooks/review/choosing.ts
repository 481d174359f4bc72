// Choices for a vendor or a row, made on a proposal's lines.
import { isPrintedIn } from '../coding/payee-names.ts';
import { lockedThrough, refuseLocked } from '../ledger/lock.ts';
import { named, refuseUnknown } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn, requireById } from '../store/ids.ts';
import type { Category } from './categories.ts';
import { canRemember } from './coding.ts';
import { MATCHED } from './matches.ts';
import { instead } from './prefill.ts';
import { blank, type Line, type Proposal, SOURCES } from './proposal.ts';
import { postedOn, type Txn } from './rows.ts';
import { byVendor } from './shown-lines.ts';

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
  const byId = new Map(proposal.lines.map((line) => [line.row.id, line]));
  const lineFor = (row: Txn) => {
    if (!byId.has(row.id)) byId.set(row.id, proposal.lines[proposal.lines.push(blank(row)) - 1]!);
    return byId.get(row.id)!;
  };
  const printed = (typed: string) => {
    const holding = vendors.filter((lines) => lines.some(({ row }) => isPrintedIn(typed, row.description)));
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
    // A split, a match or a choice for one row was somebody's careful work, so only its own id changes it.
    const rows = books.all<Txn>(
      `SELECT * FROM txn WHERE vendor = ? AND NOT (split OR alone OR ${MATCHED}) ORDER BY date DESC`,
      vendor,
    );
    return rows.length > 0 ? linesFor(rows) : refuseKept(vendor);
  };
}

export interface Choice {
  vendor: string;
  category: string;
  always?: boolean | undefined;
  recurring?: boolean | undefined;
}

interface How {
  source: string;
  always: boolean;
  /** It is for these rows alone, and stands when their vendor is given another category. */
  alone: boolean;
  recurring?: boolean | undefined;
}

export function choose(lines: Line[], category: Category, { source, always, alone, recurring }: How): void {
  const own = lines.find(({ row }) => row.account_id === category.account.id);
  if (own && lines.every(({ row }) => row.account_id === category.account.id)) {
    refuse(
      'wrong-account',
      `${idOf('txn', own.row.id)} is on ${category.name} itself. A transfer's category is the other account.`,
      { field: 'category' },
    );
  }
  for (const line of lines.filter(({ row }) => row.account_id !== category.account.id)) {
    Object.assign(line, {
      category,
      source,
      confidence: source === SOURCES.model ? 'guess' : 'likely',
      others: instead(line, category),
      always: always && canRemember(category) && line.row.payee_id !== null,
      alone,
      isRemembered: false,
      isHunch: false,
      recurring: recurring ?? null,
      parts: undefined,
      match: undefined,
    } satisfies Omit<Line, 'row'>);
  }
}

/**
 * A choice for a vendor holds for its future rows, and one for a row does not, unless the choice says otherwise.
 * Only its own id changes a row that was chosen for alone, or is matched. Returns the lines that the choice was for.
 */
export function chooseNamed(
  lines: Line[],
  category: Category,
  choice: Omit<Choice, 'category'>,
  source: string,
): Line[] {
  const isRow =
    numberIn('txn', choice.vendor) !== undefined &&
    lines[0]?.row.vendor.toLowerCase() !== choice.vendor.toLowerCase();
  const open = isRow ? lines : lines.filter(({ alone, match }) => !alone && !match);
  if (open.length === 0) refuseKept(lines[0]!.row.vendor);
  const always = choice.always ?? !isRow;
  const isSame = (line: Line) =>
    !isRow &&
    !line.parts &&
    line.category?.name === category.name &&
    (choice.always ?? choice.recurring) === undefined;
  const changed = open.filter((line) => !isSame(line));
  if (changed.length > 0)
    choose(changed, category, { source, always, alone: isRow && !always, recurring: choice.recurring });
  return open;
}

const refuseKept = (vendor: string) =>
  refuse(
    'wrong-state',
    `Every row of ${vendor} is split, matched, or has a category of its own. Name a row by its id to change it.`,
    { field: 'vendor' },
  );
