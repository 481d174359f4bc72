// Journal entries that someone makes by hand.
import { z } from 'zod';
import { currency, day, paging, period, text } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { idOf, requireById } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import { addMonths, bounds, monthStart } from './dates.ts';
import {
  debitsOf,
  ENTRY,
  entryLines,
  legsGiven,
  oppositeOf,
  refuseClosedToEntries,
  shownEntry,
} from './entry-lines.ts';
import { firstOpenDay } from './lock.ts';
import { type Entry, type Leg, postEntry, reverseEntry } from './postings.ts';

interface Contents {
  date: string;
  memo: string;
  currency: string;
  legs: Leg[];
  reverse?: boolean | undefined;
  repeats_id?: number;
}

export const reverseNextMonth = (books: Books, entry: Entry) =>
  reverseEntry(
    books,
    entry,
    addMonths(monthStart(entry.date), 1),
    `Reversal of ${idOf('entry', entry.id)}: ${entry.memo}`,
  );

export function record(books: Books, { currency: code, legs, reverse, ...head }: Contents): Entry {
  for (const leg of legs) refuseClosedToEntries(books, leg, head.date);
  const id = postEntry(books, { kind: 'manual', ...head }, code, legs);
  const entry = requireById<Entry>(books, 'entry', idOf('entry', id));
  if (reverse) reverseNextMonth(books, entry);
  return entry;
}

export function requireManual(books: Books, typed: string): Entry {
  const entry = requireById<Entry>(books, 'entry', typed);
  if (entry.kind === 'manual') return entry;
  return refuse(
    'wrong-state',
    `${idOf('entry', entry.id)} was not made by hand. It belongs to ${entry.subject ?? 'another entry'}.`,
    { field: 'entry_id' },
  );
}

/** The entry, and its monthly repeats after it that still stand. */
export const withLater = (books: Books, entry: Entry) => [
  entry,
  ...books
    .all<Entry>(
      'SELECT * FROM entry WHERE repeats_id = ? AND date > ? ORDER BY date',
      entry.repeats_id ?? entry.id,
      entry.date,
    )
    .filter((later) => !oppositeOf(books, later, 'void')),
];

export const recordEntry = defineTool({
  name: 'gl_record_entry',
  title: 'Record a journal entry',
  module: 'gl',
  kind: 'write',
  description:
    'Record a journal entry, after showing it to the person. Each line has a debit or a credit, and they must balance. reverse takes it back on the 1st of the next month.',
  input: { date: day, memo: text, lines: entryLines, reverse: z.boolean().optional() },
  unlisted: { reason: text.optional(), currency: currency.optional() },
  output: { ...ENTRY, entry_id: string },
  run(books, { date, memo, lines, reverse, currency: code = homeCurrency(books) }, call) {
    const { legs, flags } = legsGiven(books, lines, date, code, call);
    const entry = record(books, { date, memo, currency: code, legs, reverse });
    const id = idOf('entry', entry.id);
    return {
      result: { ...shownEntry(books, entry, call), entry_id: id },
      summary: `Recorded the entry "${memo}" for ${money(debitsOf(legs), code)}, on ${date}.`,
      subject: id,
      flags,
    };
  },
});

/** An entry that reverses itself next month is voided together with that reversal. */
export function cancelEntry(books: Books, entry: Entry, reason: string): void {
  for (const one of [entry, oppositeOf(books, entry, 'reversal') ?? []].flat()) {
    reverseEntry(
      books,
      one,
      firstOpenDay(books, one.date),
      `Void of ${idOf('entry', one.id)}: ${reason}`,
      'void',
    );
    // The void mirrors the lines as they are now, so an earlier change to them must stand.
    relyOn(books, 'entry', one.id);
  }
}

export const voidEntry = defineTool({
  name: 'gl_void_entry',
  title: 'Void a journal entry',
  module: 'gl',
  kind: 'destroy',
  description:
    'Cancel a journal entry with its opposite, on the same day or the first that is not locked. and_later also cancels its later monthly repeats.',
  input: { entry_id: text, reason: text, and_later: z.boolean().optional() },
  output: { id: string, voided_on: string },
  run(books, args) {
    const entry = requireManual(books, args.entry_id);
    const id = idOf('entry', entry.id);
    if (oppositeOf(books, entry, 'void'))
      refuse('already-done', `${id} is already void.`, { field: 'entry_id' });
    const all = args.and_later ? withLater(books, entry) : [entry];
    for (const one of all) cancelEntry(books, one, args.reason);
    return {
      result: { id, voided_on: firstOpenDay(books, entry.date) },
      summary: `Voided the entry "${entry.memo}"${all.length > 1 ? ` and ${counted(all.length - 1, 'later one')}` : ''}.`,
      subject: id,
    };
  },
});

/** Old books may bring thousands. With no first day, only so many of them are listed. */
const LATEST_MOVED = 200;

export const entries = defineTool({
  name: 'gl_entries',
  title: 'List journal entries',
  module: 'gl',
  kind: 'read',
  description: 'The entries made by hand, newest first.',
  input: { ...period, ...paging },
  output: paged(ENTRY),
  run(books, args, call) {
    const all = books.all<Entry>(
      `SELECT * FROM entry WHERE kind = 'manual' AND date BETWEEN @from AND @to AND (move_id IS NULL OR id IN
         (SELECT id FROM entry WHERE move_id IS NOT NULL AND date <= @to ORDER BY date DESC LIMIT ${args.from ? -1 : LATEST_MOVED}))
       ORDER BY date DESC, id DESC`,
      bounds(args),
    );
    return {
      result: pageOf(
        call,
        args,
        all.map((entry) => shownEntry(books, entry, call)),
      ),
      summary: `Read ${counted(all.length, 'entry', 'entries')}.`,
    };
  },
});

export const getEntry = defineTool({
  name: 'gl_entry',
  title: 'Read a journal entry',
  module: 'gl',
  kind: 'read',
  description: 'One entry with its lines.',
  input: { entry_id: text },
  output: ENTRY,
  run(books, args, call) {
    const result = shownEntry(books, requireById<Entry>(books, 'entry', args.entry_id), call);
    return { result, summary: `Read the entry ${result.id}.` };
  },
});
