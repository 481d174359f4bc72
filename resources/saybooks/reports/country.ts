// A paper follows the country of the client who receives it.
import { clientOf } from '../client/client.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency } from '../store/settings.ts';
import type { Report } from './report.ts';

/** Where nobody has said, the first two letters of a currency's code are its country's. */
export const countryOf = (books: Books) => clientOf(books).country ?? homeCurrency(books).slice(0, 2);

export const isInUs = (books: Books) => countryOf(books) === 'US';

/** Only the names that the app itself gave, so that a payee's own spelling stands. */
const AMERICAN = { Uncategorised: 'Uncategorized', 'Taxes and licences': 'Taxes and licenses' };
const BRITISH = new RegExp(Object.keys(AMERICAN).join('|'), 'g');

export const spellerFor = (books: Books) =>
  isInUs(books)
    ? (words: string) => words.replace(BRITISH, (name) => AMERICAN[name as keyof typeof AMERICAN])
    : (words: string) => words;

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
