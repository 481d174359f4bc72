// The lists in a result that has no card of its own.
import type { Table } from '../../../contract/answer-view.ts';
import type { Json } from '../../../contract/meta.ts';
import { withDatesInWords } from '../../format/time.ts';

const MOST_ROWS = 200;
const MOST_WORDS = 4;
const DISPLAY = /_display$/;

const titleOf = (key: string) =>
  key
    .replace(DISPLAY, '')
    .replaceAll('_', ' ')
    .replace(/^./, (first) => first.toUpperCase());

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'string' ? withDatesInWords(value) : '';
}

/** A bare number may be cents, so only what the books have put into words is shown. */
function tableOf(items: Json[], count: number): Table {
  const keys = [...new Set(items.flatMap((item) => Object.keys(item).filter((key) => textOf(item[key]))))];
  const words = keys.filter((key) => !DISPLAY.test(key) && !/(^|_)id$/.test(key)).slice(0, MOST_WORDS);
  const figures = keys.filter((key) => DISPLAY.test(key));
  const rows = items
    .slice(0, MOST_ROWS)
    .map((item) => ({ cells: [...words, ...figures].map((key) => ({ text: textOf(item[key]) })) }));
  return {
    columns: [
      ...words.map((key) => ({ title: titleOf(key) })),
      ...figures.map((key) => ({ title: titleOf(key), figures: true as const })),
    ],
    rows,
    more: count - rows.length,
  };
}

export function tablesIn(result: string): (Table & { title: string })[] {
  const fields = JSON.parse(result) as Json;
  return Object.entries(fields).flatMap(([key, value]) => {
    if (!Array.isArray(value) || value.length === 0) return [];
    const items = value.map((item: unknown) =>
      typeof item === 'object' && item ? (item as Json) : { [key]: item },
    );
    const table = tableOf(
      items,
      key === 'items' && typeof fields.count === 'number' ? fields.count : items.length,
    );
    return table.columns.length > 0 ? { title: titleOf(key), ...table } : [];
  });
}
