import { rowCount } from './counting.ts';
import { recordsOf } from './grid/cells.ts';
import { readGrid } from './grid/read-grid.ts';
import { fromHandover, isHandover } from './handover.ts';
import type { Opened } from './kinds/identify.ts';
import { isForm, isReply } from './kinds/reply-format.ts';
import { readTyped } from './layout/read-layout.ts';
import { isConfirmed, meritOf, type Settled } from './settle/settle.ts';
import type { Reading, ReadOptions } from './statement.ts';
import { withAccount } from './with-account.ts';

function readFields(text: string, options: ReadOptions): Settled {
  const records = recordsOf(text);
  const grid = records && readGrid(records, options);
  if (!grid?.statements.length) return readTyped(text, options);
  // Tabs may only line up a table for the eye, and a few pasted lines may have a comma in the right place.
  const rows = rowCount(grid.statements);
  const doubtful = (text.includes('\t\t') && grid.questions.length > 0) || rows * 3 < records!.length;
  if (isConfirmed(grid) || !doubtful) return grid;
  const typed = readTyped(text, options);
  return meritOf(typed) > meritOf(grid) ? typed : grid;
}

const tidied = (text: string) =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r+\n?/g, '\n')
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\uFEFF]/g, '');

/** Text whose kind is not yet known. */
export function openText(given: string, options: ReadOptions): Opened {
  if (isReply(given) || isForm(given))
    return {
      form: 'structured',
      text: given,
      asStatement: () => ({ statements: [], questions: [], text: given, pages: 0 }),
    };
  const text = tidied(given);
  return { form: isHandover(text) ? 'structured' : 'text', text, asStatement: () => readText(text, options) };
}

/** Reads the handover form, CSV, TSV or pasted text as a statement. Throws a `ReadError` on what it must refuse. */
export function readText(given: string, options: ReadOptions = {}): Reading {
  const text = tidied(given);
  if (isHandover(text)) return { statements: [fromHandover(text, options)], questions: [], text, pages: 0 };
  return withAccount({ ...readFields(text, options), text, pages: 0 }, options);
}
