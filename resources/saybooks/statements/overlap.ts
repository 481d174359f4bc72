// Which rows of a new statement the account already has. Each stored row answers for one new row at most, so two
// equal charges on one day stay two.
import type { Row } from '../../../src/statements/statement.ts';
import { addDays, daysApart } from '../ledger/dates.ts';
import { folded } from '../registry/names.ts';
import type { Books } from '../store/books.ts';

/** The day of purchase and the day of posting can be a long weekend apart. */
const NEAR_DAYS = 5;
const SAME_ID_DAYS = 10;

export interface Span {
  start: string;
  end: string;
  reconciled: boolean;
}

/** A stored row as one statement lists it. */
interface Sighting {
  txn_id: number;
  amount: number;
  bank_id: string | null;
  date: string;
  description: string;
  start: string;
  end: string;
  reconciled: number;
  /** A reconciled statement covers its day and none lists it, so it is probably on the next one. */
  stray: number;
}

type Matches = Map<number, number>;

const covers = ({ start, end }: { start: string; end: string }, day: string) => start <= day && day <= end;

/** Maps an index of `rows` to the id of the stored row that it repeats. */
export function matchRows(books: Books, accountId: number, span: Span, rows: readonly Row[]): Matches {
  const dates = [span.start, span.end, ...rows.map(({ date }) => date)].sort();
  const sightings = books.all<Sighting>(
    `SELECT txn_id, amount, txn.bank_id, listing.date, listing.description, period_start AS start, period_end AS end, reconciled,
       NOT reconciled AND ${STRAY} AS stray
     FROM txn JOIN listing ON txn_id = txn.id JOIN statement ON statement.id = statement_id
     WHERE txn.account_id = ? AND txn.date BETWEEN ? AND ? ORDER BY txn_id`,
    accountId,
    addDays(dates[0]!, -SAME_ID_DAYS),
    addDays(dates.at(-1)!, SAME_ID_DAYS),
  );
  const stored = Map.groupBy(sightings, ({ amount }) => amount);
  const matches: Matches = new Map();
  for (const [amount, group] of Map.groupBy(rows.entries(), ([, row]) => row.amount)) {
    const equal = stored.get(amount);
    if (equal) for (const [index, id] of matchEqualAmounts(group, equal, span)) matches.set(index, id);
  }
  return matches;
}

/** SQL, for a `txn`: a reconciled statement of its account covers its day, and no reconciled statement lists it. */
export const STRAY = `(EXISTS (SELECT 1 FROM statement s WHERE s.account_id = txn.account_id AND s.reconciled
    AND txn.date BETWEEN s.period_start AND s.period_end)
  AND NOT EXISTS (SELECT 1 FROM listing l JOIN statement s ON s.id = l.statement_id WHERE l.txn_id = txn.id AND s.reconciled))`;

function matchEqualAmounts(rows: [number, Row][], sightings: Sighting[], span: Span): Matches {
  const matches: Matches = new Map();
  const taken = new Set<number>();
  // Two reconciled statements of different periods each account for all their own rows.
  const possible = sightings.filter(
    (seen) => !(span.reconciled && seen.reconciled && (seen.end < span.start || span.end < seen.start)),
  );
  const idsAgree = (row: Row, seen: Sighting) => !row.bankId || !seen.bank_id || row.bankId === seen.bank_id;

  const pass = (keyOf: (bankId: string | null | undefined, row: Row) => string | null | undefined) => {
    const waiting = Map.groupBy(possible, (seen) => keyOf(seen.bank_id, seen));
    for (const [index, row] of rows) {
      const key = matches.has(index) ? null : keyOf(row.bankId, row);
      const seen = (key ? waiting.get(key) : [])?.find(
        (one) =>
          !taken.has(one.txn_id) && idsAgree(row, one) && daysApart(one.date, row.date) <= SAME_ID_DAYS,
      );
      if (!seen) continue;
      matches.set(index, seen.txn_id);
      taken.add(seen.txn_id);
    }
  };
  pass((bankId) => bankId);
  pass((_bankId, { date, description }) => `${date} ${folded(description)}`);

  const byDay = Map.groupBy(
    possible.filter((seen) => !taken.has(seen.txn_id)),
    ({ date }) => date,
  );
  const links = rows.flatMap(([index, row]) => {
    if (matches.has(index) || byDay.size === 0) return [];
    const days = Array.from({ length: NEAR_DAYS * 2 + 1 }, (_, step) => addDays(row.date, step - NEAR_DAYS));
    return days
      .flatMap((day) => byDay.get(day) ?? [])
      .filter((seen) => idsAgree(row, seen))
      .flatMap((seen) => link(index, row, seen, span));
  });
  return new Map([...matches, ...assign(links)]);
}

interface Link {
  index: number;
  id: number;
  cost: number;
  /** The stored row falls in the new statement's period, so the statement should have it. */
  expected: boolean;
}

/** A near match needs a reason to expect one: yesterday's coffee on last month's statement is not today's. */
function link(index: number, row: Row, seen: Sighting, span: Span): Link[] {
  const expected = covers(span, seen.date) || seen.stray === 1;
  const within = covers(seen, row.date);
  // Statements of one make agree on dates, so between them only the days that both cover are in doubt.
  const oneMake = span.reconciled
    ? seen.reconciled === 1
    : !seen.reconciled && row.description === seen.description;
  if (oneMake && !(expected && within)) return [];
  const words = new Set(folded(row.description).match(/\p{L}{3,}/gu));
  const alike = folded(seen.description)
    .split(' ')
    .some((word) => words.has(word));
  // In other words too, a row is the same only where both statements must have it, or one of them is reconciled.
  const vouched = (expected && within) || (expected && span.reconciled) || (within && seen.reconciled === 1);
  if (!(alike ? expected || within : vouched)) return [];
  return [
    { index, id: seen.txn_id, cost: daysApart(row.date, seen.date) + (alike ? 0 : NEAR_DAYS + 1), expected },
  ];
}

/** Closest pairs first. Then an expected row that found none may shift its neighbours along, as in a daily fare. */
function assign(links: Link[]): Matches {
  const matches: Matches = new Map();
  const taken = new Set<number>();
  links.sort((a, b) => a.cost - b.cost);
  for (const { index, id } of links) {
    if (matches.has(index) || taken.has(id)) continue;
    matches.set(index, id);
    taken.add(id);
  }
  const linksOf = Map.groupBy(links, ({ id }) => id);
  const seat = (id: number, tried: Set<number>): boolean =>
    (linksOf.get(id) ?? []).some(({ index }) => {
      if (tried.has(index)) return false;
      tried.add(index);
      const seated = matches.get(index);
      if (seated !== undefined && !seat(seated, tried)) return false;
      matches.set(index, id);
      return true;
    });
  for (const [id, own] of linksOf)
    if (!taken.has(id) && own.some(({ expected }) => expected)) seat(id, new Set());
  return matches;
}
