// Journals that overlap have entries in common. Each goes in once, known by its date, its accounts and its amounts.
import type { Journal, OldEntry } from '../../../src/statements/old-books/old-books.ts';
import type { Account } from '../ledger/accounts.ts';
import type { Books } from '../store/books.ts';
import { keyOf, type Mark } from './moves.ts';

export const earlierMarks = (books: Books) =>
  books
    .all<{ entries: string }>('SELECT entries FROM move')
    .flatMap(({ entries }) => JSON.parse(entries) as Mark[]);

const dateOf = ([key]: Mark) => key.slice(0, 10);

/**
 * The entries that are not in the books yet, in order of date. `changed` are the dates of earlier entries that a
 * journal of those days no longer has: each was edited or deleted since, and an edited one would count twice.
 */
export function withoutRepeats(journals: Journal[], accounts: Account[], earlier: Mark[]) {
  const markOf = ({ date, lines, id }: OldEntry): Mark => [
    keyOf(
      date,
      lines.map(({ account, amount }) => [accounts[account]!.id, amount]),
    ),
    id,
  ];
  const [entries, marks, changed]: [OldEntry[], Mark[], string[]] = [[], [], []];
  let repeats = 0;
  // A ledger's entries are put together by guesswork, so it gives only the days that no journal does.
  for (const journal of journals.toSorted((a, b) => Number(a.rebuilt) - Number(b.rebuilt))) {
    const known = [...earlier, ...marks];
    const waiting = Map.groupBy(known, ([key]) => key);
    const days = new Set(journal.rebuilt ? known.map(dateOf) : []);
    for (const entry of journal.entries) {
      const mark = markOf(entry);
      const twins = waiting.get(mark[0]) ?? [];
      const at = twins.findIndex(([, id]) => !id || !entry.id || id === entry.id);
      if (at >= 0) twins.splice(at, 1);
      if (at >= 0 || days.has(entry.date)) repeats++;
      else {
        entries.push(entry);
        marks.push(mark);
      }
    }
    // A long journal may be cut in the middle of a day.
    const [first = '', last = ''] = [journal.entries[0]?.date, journal.entries.at(-1)?.date];
    for (const day of journal.rebuilt ? [] : [...waiting.values()].flat().map(dateOf))
      if (day > first && day < last) changed.push(day);
  }
  entries.sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
  return { entries, marks, repeats, changed: changed.sort() };
}
