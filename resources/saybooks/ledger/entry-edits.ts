// Changing, copying and repeating a journal entry.
import { z } from 'zod';
import { day, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { int, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { idOf, requireById } from '../store/ids.ts';
import { addMonths, monthEnd, monthStart } from './dates.ts';
import { record, requireManual, reverseNextMonth, withLater } from './entries.ts';
import {
  ENTRY,
  entryLines,
  legsGiven,
  oppositeOf,
  refuseClosedToEntries,
  shownEntry,
} from './entry-lines.ts';
import { type Entry, type Leg, post } from './postings.ts';

const MOST_MONTHS = 120;

function contentsOf(books: Books, entry: Entry) {
  const legs = books.all<Leg & { currency: string }>(
    'SELECT * FROM posting WHERE entry_id = ? ORDER BY id',
    entry.id,
  );
  return {
    memo: entry.memo,
    legs,
    currency: legs[0]!.currency,
    reverse: Boolean(oppositeOf(books, entry, 'reversal')),
  };
}

function requireStanding(books: Books, id: string): Entry {
  const entry = requireManual(books, id);
  return oppositeOf(books, entry, 'void')
    ? refuse('wrong-state', `${idOf('entry', entry.id)} is void.`, { field: 'entry_id' })
    : entry;
}

export function rewrite(
  books: Books,
  entry: Entry,
  patch: { [Key in 'date' | 'memo']?: string | undefined } & {
    legs?: Leg[] | undefined;
    reverse?: boolean | undefined;
  },
): void {
  const was = contentsOf(books, entry);
  const { date = entry.date, memo = was.memo, legs = was.legs, reverse = was.reverse } = patch;
  for (const leg of legs) refuseClosedToEntries(books, leg, date);
  const reversal = oppositeOf(books, entry, 'reversal');
  books.run('DELETE FROM posting WHERE entry_id IN (?, ?)', entry.id, reversal?.id ?? null);
  books.run('DELETE FROM entry WHERE id = ?', reversal?.id ?? null);
  books.update('entry', entry.id, { date, memo });
  post(books, { entry_id: entry.id }, date, was.currency, legs);
  if (reverse) reverseNextMonth(books, { ...entry, date, memo });
}

export const updateEntry = defineTool({
  name: 'gl_update_entry',
  title: 'Change a journal entry',
  module: 'gl',
  kind: 'write',
  description:
    'Change an entry that is not locked; lines replace all its lines. With and_later, its later monthly repeats change too, and keep their dates.',
  input: {
    entry_id: text,
    date: day.optional(),
    memo: text.optional(),
    lines: entryLines.optional(),
    reverse: z.boolean().optional(),
    and_later: z.boolean().optional(),
  },
  unlisted: { reason: text.optional() },
  output: { ...ENTRY, changed: int },
  run(books, { entry_id, date, memo, lines, reverse, and_later }, call) {
    const entry = requireStanding(books, entry_id);
    if ((date ?? memo ?? lines ?? reverse) === undefined)
      refuse('nothing-to-change', 'Nothing to change: give date, memo, lines or reverse.');
    const given =
      lines && legsGiven(books, lines, date ?? entry.date, contentsOf(books, entry).currency, call);
    const all = and_later ? withLater(books, entry) : [entry];
    for (const one of all)
      rewrite(books, one, { date: one.id === entry.id ? date : undefined, memo, legs: given?.legs, reverse });
    const result = shownEntry(books, requireById<Entry>(books, 'entry', entry_id), call);
    return {
      result: { ...result, changed: all.length },
      summary: `Changed the entry "${result.memo}"${all.length > 1 ? ` and ${counted(all.length - 1, 'later one')}` : ''}.`,
      subject: result.id,
      flags: given?.flags ?? [],
    };
  },
});

export const copyEntry = defineTool({
  name: 'gl_copy_entry',
  title: 'Copy a journal entry',
  module: 'gl',
  kind: 'write',
  description: 'Record an entry again, on another day.',
  input: { entry_id: text, date: day, memo: text.optional() },
  unlisted: { reason: text.optional() },
  output: ENTRY,
  run(books, { entry_id, date, memo }, call) {
    const contents = contentsOf(books, requireManual(books, entry_id));
    const result = shownEntry(books, record(books, { ...contents, date, memo: memo ?? contents.memo }), call);
    return { result, summary: `Copied the entry "${result.memo}" to ${date}.`, subject: result.id };
  },
});

/** The same day of each later month. An entry on a month's last day stays on the last. */
function monthsAfter(date: string, through: string): string[] {
  const days = Array.from({ length: MOST_MONTHS + 1 }, (_, index) => addMonths(date, index + 1))
    .map((later) => (date === monthEnd(date) ? monthEnd(later) : later))
    .filter((later) => later <= through);
  return days.length > MOST_MONTHS
    ? refuse('too-large', `An entry is repeated for at most ${MOST_MONTHS} months at a time.`, {
        field: 'through',
      })
    : days;
}

export const repeatEntry = defineTool({
  name: 'gl_repeat_entry',
  title: 'Repeat a journal entry monthly',
  module: 'gl',
  kind: 'write',
  description:
    'Record an entry again in each later month, through a day. A month that has its repeat already is passed over.',
  input: { entry_id: text, through: day },
  unlisted: { reason: text.optional() },
  output: { id: string, entries: strings, last: string },
  run(books, { entry_id, through }) {
    const entry = requireStanding(books, entry_id);
    const first = entry.repeats_id ?? entry.id;
    const made = new Set(
      books
        .all<Entry>('SELECT date FROM entry WHERE repeats_id = ? OR id = ?', first, first)
        .map(({ date }) => monthStart(date)),
    );
    const days = monthsAfter(entry.date, through).filter((date) => !made.has(monthStart(date)));
    const last =
      days.at(-1) ??
      refuse('already-done', `No month through ${through} lacks this entry.`, { field: 'through' });
    const contents = contentsOf(books, entry);
    const ids = days.map((date) => idOf('entry', record(books, { ...contents, date, repeats_id: first }).id));
    relyOn(books, 'entry', entry.id);
    const id = idOf('entry', entry.id);
    return {
      result: { id, entries: ids, last },
      summary: `Repeated the entry "${entry.memo}" in ${counted(ids.length, 'month')}, through ${last}.`,
      subject: id,
    };
  },
});
