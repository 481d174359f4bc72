import type { Books } from '../store/books.ts';
import { whileUnchanged } from '../store/unchanged.ts';
import { answersOf, DIFFERENT, type Doubt } from './doubt.ts';
import { KINDS } from './kinds.ts';

const withDifferent = (doubt: Doubt): Doubt =>
  doubt.answers.some(({ value }) => value === DIFFERENT.value)
    ? doubt
    : { ...doubt, answers: [...doubt.answers, DIFFERENT] };

function doubtsNow(books: Books): Doubt[] {
  const answered = answersOf(books);
  return KINDS.reduce<Doubt[]>(
    (earlier, find) =>
      earlier.concat(
        find(books, answered, earlier)
          .filter(({ id }) => !answered(id))
          .map(withDifferent)
          .sort((a, b) => a.from.localeCompare(b.from)),
      ),
    [],
  );
}

/** Kind by kind, and each kind by date. */
export const openDoubts = (books: Books): readonly Doubt[] =>
  whileUnchanged(books, 'doubts', () => doubtsNow(books));

/** The open doubts that could change a figure up to that day. */
export const doubtsTouching = (books: Books, through: string) =>
  openDoubts(books).filter(({ from }) => from <= through);
