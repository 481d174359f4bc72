// The review queue, as it is now and as the person last saw it.
import { once } from '../coding/history.ts';
import type { Caller } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { whileUnchanged } from '../store/unchanged.ts';
import type { Categories } from './categories.ts';
import { currentRows } from './kept-rows.ts';
import { type Learning, learningFrom } from './learned.ts';
import { type Judged, judgedRows } from './proposal.ts';
import { grouped } from './shown-lines.ts';

export const DECIDE = 'purch_decide_review';

export interface Queue {
  groups: Judged[][];
  /** By row id, each of a vendor's rows and the group that it is in. */
  rowsOf: (vendor: string) => Map<number, [Judged, Judged[]]>;
  saidOf: Learning['saidOf'];
}

interface Reading extends Queue {
  kinds: Caller['kinds'];
  /** When it was read, the latest call in the audit log that was no decision. */
  mark: string | undefined;
}

const lastRead = new WeakMap<Books, Reading>();

const latestMark = (books: Books) =>
  books.get<{ mark: string }>(
    'SELECT id || at AS mark FROM audit WHERE command <> ? ORDER BY id DESC LIMIT 1',
    DECIDE,
  )?.mark;

/** The last reading, for as long as only decisions have followed it. */
function standing(books: Books): Reading | undefined {
  const last = lastRead.get(books);
  return last?.mark === latestMark(books) ? last : undefined;
}

function read(books: Books, categories: Categories, kinds: Caller['kinds']): Reading {
  const rows = currentRows(books);
  const learning = learningFrom(books, categories, kinds, rows.coded);
  const groups = grouped(judgedRows(books, categories, learning, rows.waiting));
  const byVendor = Map.groupBy(groups, ([line]) => line!.row.vendor.toLowerCase());
  const rowsOf = once(
    (vendor: string) =>
      new Map(
        byVendor
          .get(vendor.toLowerCase())
          ?.flatMap((group) =>
            group.map((line): [number, [Judged, Judged[]]] => [line.row.id, [line, group]]),
          ),
      ),
  );
  return { groups, rowsOf, saidOf: learning.saidOf, kinds, mark: latestMark(books) };
}

function remembered(books: Books, reading: Reading): Queue {
  lastRead.set(books, reading);
  return reading;
}

export const currentQueue = (books: Books, categories: Categories, kinds: Caller['kinds']): Queue =>
  remembered(
    books,
    whileUnchanged(books, `queue ${JSON.stringify(kinds)}`, () => read(books, categories, kinds)),
  );

/** A decision is on the queue as the person saw it. */
export const queueAsSeen = (books: Books, categories: Categories): Queue =>
  standing(books) ?? remembered(books, read(books, categories, lastRead.get(books)?.kinds));
