// A move is one act of bringing another program's books in. What it keeps of them is the yardstick for the proof.
import type { Account } from '../ledger/accounts.ts';
import type { Basis } from '../ledger/postings.ts';
import type { Books } from '../store/books.ts';

/** What their files say that each account held. A debit is positive. */
export interface Theirs {
  /** A `ledger` gives what some accounts began with, and a `journal` the sum of each account's lines. */
  source: 'trial-balance' | 'ledger' | 'journal';
  day: string;
  basis: Basis;
  lines: [accountId: number, name: string, amount: number][];
}

export interface Move {
  id: number;
  currency: string;
  /** Of its entries; null if it brought none. */
  first_day: string | null;
  last_day: string | null;
  /** The person said that whatever their trial balance has beyond the journal came before it. */
  brings_forward: number;
  /** The entry that holds the balances brought forward. */
  forward_id: number | null;
  theirs: Theirs[];
}

export const allMoves = (books: Books): Move[] =>
  books
    .all<Omit<Move, 'theirs'> & { theirs: string }>(
      'SELECT id, currency, first_day, last_day, brings_forward, forward_id, theirs FROM move ORDER BY id',
    )
    .map((move) => ({ ...move, theirs: JSON.parse(move.theirs) as Theirs[] }));

/** The earliest first. */
export const theirsFrom = (moves: Move[], source: Theirs['source']) =>
  moves
    .flatMap(({ theirs }) => theirs.filter((one) => one.source === source))
    .sort((a, b) => a.day.localeCompare(b.day));

/** The days that the old books' entries cover. */
export function historyDays(books: Books): { from: string; to: string } | undefined {
  return books.get(
    'SELECT min(first_day) AS "from", max(last_day) AS "to" FROM move HAVING count(first_day) > 0',
  );
}

/** The last day that the old books' entries or balances reach. */
export const oldBooksThrough = (books: Books): string | undefined =>
  allMoves(books)
    .flatMap(({ last_day, theirs }) => [last_day ?? [], ...theirs.map(({ day }) => day)].flat())
    .sort()
    .at(-1);

/** An entry's date and lines, and the id that its program gave it. */
export type Mark = [key: string, id: string];

export const keyOf = (date: string, lines: [accountId: number, amount: number][]) =>
  `${date} ${lines
    .map((line) => line.join(':'))
    .sort()
    .join()}`;

/** When two accounts become one, what the old books said of either is said of the one that stays. */
export function followMerge(books: Books, from: Account, into: Account): void {
  if (!from.former_name) return;
  books.run(
    'UPDATE account SET former_name = ? WHERE id = ? AND former_name IS NULL',
    from.former_name,
    into.id,
  );
  const kept = (id: number) => (id === from.id ? into.id : id);
  for (const move of books.all<{ id: number; theirs: string; entries: string }>('SELECT * FROM move')) {
    const theirs = (JSON.parse(move.theirs) as Theirs[]).map((one) => ({
      ...one,
      lines: one.lines.map(([id, ...rest]) => [kept(id), ...rest]),
    }));
    const marks = (JSON.parse(move.entries) as Mark[]).map(([key, id]) => {
      const [date, lines] = key.split(' ') as [string, string];
      const parted = lines.split(',').map((line) => line.split(':').map(Number) as [number, number]);
      return [
        keyOf(
          date,
          parted.map(([account, amount]) => [kept(account), amount]),
        ),
        id,
      ];
    });
    books.update('move', move.id, { theirs: JSON.stringify(theirs), entries: JSON.stringify(marks) });
  }
}
