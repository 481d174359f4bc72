import { typedBooks, type TypedBooks } from '../../contract/books.ts';
import { isSample } from './sample.ts';
import type { ScratchHost } from './visit.ts';

export const booksOn = (scratch: ScratchHost, space: string): TypedBooks =>
  typedBooks((tool, args) => scratch.run('call', { space, tool, arguments: args }));

/** The books' rows, which must be the sample's. */
export async function sampleRowsIn(books: TypedBooks) {
  const { items } = await books.read('purch_transactions');
  if (!isSample(items)) throw new Error('The books do not hold the rows of the sample.');
  return items;
}
