// A model gets short pages, since every token of a result is read again on each later hop.
import type { Caller } from './tool.ts';

const PAGE = { model: { usual: 25, most: 100 }, person: { usual: 500, most: 100_000 } };

/** Characters of JSON for a model's page: about 1,500 tokens of ids, dates and amounts. */
const ROOM = 3800;

export interface Paging {
  limit?: number | undefined;
  offset?: number | undefined;
}

export function pageWindow(caller: Caller, { limit, offset = 0 }: Paging) {
  const { usual, most } = PAGE[caller.actor];
  return { limit: Math.min(limit ?? usual, most), offset };
}

/** As many of the first items as fit `room` characters, and at least one. A person gets them all. */
export function fitting<T>(caller: Caller, items: T[], room = ROOM): T[] {
  if (caller.actor === 'person') return items;
  let used = 0;
  const over = items.findIndex((item) => (used += JSON.stringify(item).length + 1) > room);
  return over < 0 ? items : items.slice(0, Math.max(over, 1));
}

/** A page of items that were already cut to `pageWindow`, out of `count` in all. */
export function page<T>(caller: Caller, paging: Paging, count: number, fetched: T[], room = ROOM) {
  const items = fitting(caller, fetched, room);
  const end = (paging.offset ?? 0) + items.length;
  return { count, items, ...(end < count && { next_offset: end }) };
}

export function pageOf<T>(caller: Caller, paging: Paging, all: T[], room = ROOM) {
  const { limit, offset } = pageWindow(caller, paging);
  return page(caller, paging, all.length, all.slice(offset, offset + limit), room);
}
