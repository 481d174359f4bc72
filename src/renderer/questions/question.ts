import type { ToolItem } from '../../contract/books.ts';
import { focusAfter } from '../books/category-picker.tsx';
import type { Writer } from '../books/use-write.tsx';

export type Question = ToolItem<'gl_ask_client'>;

export interface Chart {
  categories: string[];
  codes: Record<string, string>;
}

/** To the page's next category field after `from`, which may hold several. */
export const moveOn = (from: Element) =>
  focusAfter(from, document.querySelectorAll('.ask-client .picker > input'));

export const reword = (write: Writer['write'], ask: string, rows: Question[], note: string) =>
  void write('purch_review_batch', {
    rows: rows.map(({ id }) => ({ transaction_id: id, category: ask, note, always: false })),
  });
