// A paper follows the country of the client who receives it.
import { clientOf } from '../client/client.ts';
import { accountFor } from '../ledger/accounts.ts';
import { inAmerican } from '../ledger/spelling.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency } from '../store/settings.ts';
import type { Report } from './report.ts';

/** Where nobody has said, the first two letters of a currency's code are its country's. */
export const countryOf = (books: Books) => clientOf(books).country ?? homeCurrency(books).slice(0, 2);

export const isInUs = (books: Books) => countryOf(books) === 'US';

/** Few words differ, so the country is seldom looked up. */
export const spellerFor = (books: Books) => (words: string) => {
  const american = inAmerican(words);
  return american !== words && isInUs(books) ? american : words;
};

/** Where rows wait until they are reviewed, for a sentence. */
export const unreviewedAccount = (books: Books) => spellerFor(books)(accountFor(books, 'uncategorised').name);

export function spelledFor(books: Books, report: Report): Omit<Report, 'flags'> {
  const spell = spellerFor(books);
  return {
    ...report,
    title: spell(report.title),
    lines: report.lines.map((line) => ({
      ...line,
      cells: line.cells.map((cell) => (typeof cell === 'string' ? spell(cell) : cell)),
    })),
    notes: report.notes.map(spell),
  };
}
