import { useEffect, useRef, useState } from 'react';
import type { ToolItem, ToolOutput } from '../../contract/books.ts';
import { readBooks } from '../books/call-books.ts';
import { useBooksRevision } from '../books/commits.ts';
import type { RowFilter } from '../books/row-filter.ts';
import { sentenceOf } from '../bridge/ask.ts';

const PAGE_ROWS = 200;
const pageOf = (index: number) => Math.floor(index / PAGE_ROWS);

export type Transaction = ToolItem<'purch_transactions'>;

export type Listing = ToolOutput<'purch_transactions'>;

export const readRows = (space: string, filter: RowFilter, offset: number, limit: number) =>
  readBooks(space, 'purch_transactions', { order: 'newest', ...filter, offset, limit });

interface Read {
  filter?: RowFilter;
  /** The latest page read, for its count and totals. */
  totals?: Listing;
  pages: ReadonlyMap<number, { rows: Transaction[]; revision: number | undefined }>;
  /** It stands until the filter or the books change. */
  failed?: { problem: string; revision: number | undefined };
}

/**
 * The rows of a list of any length, read a page at a time as they come into sight, and one page at once, so that
 * a fast scroll skips those that it passes. After a commit the old rows stay until the new ones arrive.
 */
export function useRows(space: string, filter: RowFilter) {
  const revision = useBooksRevision(space);
  const [read, setRead] = useState<Read>({ pages: new Map() });
  const [[firstPage, lastPage], setSight] = useState([0, 0]);
  const reading = useRef(false);

  useEffect(() => {
    const same = read.filter === filter;
    const wanted = (page: number) =>
      !same || !read.pages.has(page) || read.pages.get(page)?.revision !== revision;
    const page = [firstPage, lastPage].find(wanted);
    if (page === undefined || reading.current || (same && read.failed && read.failed.revision === revision))
      return;
    reading.current = true;
    const near = same ? [...read.pages].filter(([other]) => Math.abs(other - page) <= 10) : [];
    void readRows(space, filter, page * PAGE_ROWS, PAGE_ROWS)
      .then(
        (totals): Read => ({
          filter,
          totals,
          pages: new Map(near).set(page, { rows: totals.items, revision }),
        }),
        (error: unknown): Read => ({
          filter,
          pages: new Map(),
          failed: { problem: sentenceOf(error), revision },
        }),
      )
      .then((next) => {
        reading.current = false;
        setRead(next);
      });
  }, [space, filter, revision, firstPage, lastPage, read]);

  return {
    totals: read.totals,
    problem: read.failed?.problem,
    rowAt: (index: number) => read.pages.get(pageOf(index))?.rows[index % PAGE_ROWS],
    /** Says which rows are in sight. */
    see(first: number, last: number) {
      if (pageOf(first) !== firstPage || pageOf(last) !== lastPage) setSight([pageOf(first), pageOf(last)]);
    },
  };
}
export type Rows = ReturnType<typeof useRows>;
