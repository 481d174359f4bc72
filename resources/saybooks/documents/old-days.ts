// A report or a payroll journal may reach back into the days that moved in, whose sales and pay the old books have.
import { z } from 'zod';
import { oldBooksThrough } from '../moving-in/moves.ts';
import { refuse } from '../registry/refusal.ts';
import type { Books } from '../store/books.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'in-old-books': { through: string };
  }
}

/** What becomes of a file's lines of those days. */
export const OLD_DAYS = z.enum(['leave', 'post']);

/** The items to post. One that `movedIn` finds in the books is left out unasked, and any other of those days is asked about. */
export function pastOldBooks<Item extends { date: string }>(
  books: Books,
  items: Item[],
  told: z.output<typeof OLD_DAYS> | undefined,
  movedIn: (item: Item) => boolean = () => false,
): Item[] {
  const through = oldBooksThrough(books);
  if (!through || told === 'post') return items;
  const open = items.find((item) => item.date <= through && !movedIn(item));
  if (open && !told)
    refuse(
      'in-old-books',
      `The file has lines of ${open.date}, and the old books moved in through ${through}. If they had those lines, posting them would count them twice. Say on its card whether to leave them out.`,
      { field: 'old_days', mend: 'person', data: { through } },
    );
  return items.filter(({ date }) => date > through);
}
