import Papa from 'papaparse';
import { checked } from './check.ts';
import { fromHandover, isHandover } from './handover.ts';
import { refuseRows } from './limits.ts';
import { decimalsOf } from './money.ts';
import type { Reading, ReadOptions, Row } from './statement.ts';

const DATE = /^(?:(\d{4})-(\d\d)-(\d\d)|(\d\d?)\/(\d\d?)\/(\d{4}))$/;
const AMOUNT = /^[-+]?\$?[\d,]*\.\d+$/;

function cellsOf(line: string): string[] {
  const cells = /\t| {2}/.test(line) ? line.split(/\t| {2,}/) : Papa.parse<string[]>(line).data[0];
  return (cells ?? []).map((cell) => cell.trim());
}

/** Reads the handover form, CSV, TSV or pasted text. Throws a `ReadError` on what it must refuse. */
export function readText(text: string, options: ReadOptions = {}): Reading {
  if (isHandover(text)) return { statements: [fromHandover(text, options)], questions: [], text, pages: 0 };
  const currency = options.currency ?? null;
  const minor = (cell: string) => Math.round(Number(cell.replace(/[$,]/g, '')) * 10 ** decimalsOf(currency));
  const rows = text.split('\n').flatMap((line, index): Row[] => {
    const [first = '', ...rest] = cellsOf(line);
    const date = DATE.exec(first);
    const amount = rest.find((cell) => AMOUNT.test(cell));
    if (!date || !amount) return [];
    const [month, day] = options.dateOrder === 'dmy' ? [date[5], date[4]] : [date[4], date[5]];
    const iso = date[1] ? first : `${date[6]}-${month!.padStart(2, '0')}-${day!.padStart(2, '0')}`;
    const description = rest.filter((cell) => !AMOUNT.test(cell)).join(' ');
    return [{ date: iso, amount: minor(amount), description, line: index + 1 }];
  });
  refuseRows(rows.length);
  const balance = (label: string) => {
    const found = new RegExp(`(?:${label}) balance\\W*?(-?\\$?[\\d,]*\\.\\d+)`, 'i').exec(text);
    return found ? minor(found[1]!) : null;
  };
  const statement = checked({
    account: options.account ?? null,
    kind: null,
    currency,
    periodStart: null,
    periodEnd: null,
    opening: balance('opening|previous|beginning'),
    closing: balance('closing|new|ending'),
    check: 'unchecked',
    rows,
  });
  return { statements: rows.length ? [statement] : [], questions: [], text, pages: 0 };
}

/** The statement inside a chat message, and the person's own words around it. */
export function splitPasted(text: string): { statement: string; rest: string } | null {
  const rows = readText(text).statements[0]?.rows ?? [];
  if (rows.length < 3) return null;
  const lines = text.split('\n');
  const start = /:\s*$/.test(lines[0]!) ? 1 : 0;
  const end = rows.at(-1)!.line ?? lines.length;
  return {
    statement: lines.slice(start, end).join('\n'),
    rest: [...lines.slice(0, start), ...lines.slice(end)].join('\n').trim(),
  };
}
