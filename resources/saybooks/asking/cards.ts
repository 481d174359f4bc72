// A change as a card: its rows before and after, kept until it is saved.
import { z } from 'zod';
import { boolean, int, objects, optional, string, strings } from '../registry/shapes.ts';
import type { Call } from '../registry/tool.ts';
import { counted, money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { choice, WORDS } from './asking-back.ts';
import { type Change, type Edits, fieldOf, type Step } from './edits.ts';
import { shortDate } from './flow-tables.ts';
import { capital, cells, fixed, listed, type Part, reply } from './reply.ts';
import { shownAs } from './shown.ts';
import { what } from './targets.ts';

const MOST_KEPT = 50;
const MOST_DRAWN = 500;
const MOST_IDS = 100;

export const CHANGE = {
  ...WORDS,
  ...optional({
    card: string,
    what,
    rows: strings,
    count: int,
    category: string,
    payee: string,
    note: string,
  }),
  ...optional({ rule: boolean, locked: int, proposal: boolean }),
  parts: objects({ amount: int, category: z.string() }).optional(),
};

/** A card goes by its print, so the same name never stands for another change. */
export function keptCard(books: Books, print: string | undefined) {
  const card = books.get<{ print: string; change: string; shown_by: number }>(
    'SELECT * FROM card WHERE print = coalesce(?, print) ORDER BY shown_by DESC',
    print ?? null,
  );
  return card && { ...card, change: JSON.parse(card.change) as Change };
}

export const dropCard = (books: Books, print: string) => books.run('DELETE FROM card WHERE print = ?', print);

function keepCard(books: Books, print: string, change: Change, { auditId }: Call): void {
  books.run(
    'REPLACE INTO card (print, change, shown_by) VALUES (?, ?, ?)',
    print,
    JSON.stringify(change),
    auditId,
  );
  books.run(
    'DELETE FROM card WHERE id NOT IN (SELECT id FROM card ORDER BY shown_by DESC LIMIT ?)',
    MOST_KEPT,
  );
}

export const whatOf = (step: Step) => (step.rules ? 'rule' : step.parts ? 'split' : fieldOf(step));

const targetWords = ({ category, payee, note, parts = [] }: Step) =>
  category ?? payee ?? (note === undefined ? listed(parts.map((one) => one.category)) : `“${note}”`);

/** What is done, as "2 rows of Adobe to Software". */
export function changeWords({ edits, rules }: Edits, tense: 'will' | 'did'): string {
  const rows = [...Map.groupBy(edits, ({ step }) => step)].map(([step, own]) => {
    const vendors = [...new Set(own.map(({ row }) => row.vendor))];
    const which = `${counted(own.length, 'row')}${vendors.length <= 2 ? ` of ${listed(vendors)}` : ''}`;
    const verb = (will: string, did: string) => (tense === 'will' ? `This ${will}` : did);
    if (step.parts)
      return `${verb('splits', 'Split')} ${which} between ${listed([...new Set(own.flatMap(({ parts }) => parts!.map(({ category }) => category.name)))])}.`;
    if (step.category) return `${verb('moves', 'Moved')} ${which} to ${step.category}.`;
    return `${verb('gives', 'Gave')} ${which} the ${fieldOf(step)} ${targetWords(step)}.`;
  });
  const lasting = rules.map(
    ({ vendor, match, step }) =>
      `From now on, ${vendor ?? `“${match}”`} is proposed as ${targetWords(step)}.`,
  );
  return [...rows, ...lasting].join(' ');
}

export function fieldsOf(step: Step, { edits, locked }: Pick<Edits, 'edits' | 'locked'>) {
  const ids = [...new Set(edits.map(({ row }) => idOf('txn', row.id)))];
  const split = step.parts && edits.findLast((edit) => edit.step === step)?.parts;
  return {
    what: whatOf(step),
    rows: ids.slice(0, MOST_IDS),
    count: ids.length,
    category: step.category,
    payee: step.payee,
    note: step.note,
    parts: split?.map(({ amount, category }) => ({ amount: Math.abs(amount), category: category.name })),
    ...(step.rules && { rule: true }),
    ...(locked > 0 && { locked }),
  } as const;
}

export const headOf = ({ steps, words }: Change): Part[] =>
  [
    capital(whatOf(steps.at(-1)!)),
    ...words,
    ...(steps.length === 1 && steps[0]!.note === undefined ? [`To ${targetWords(steps[0]!)}`] : []),
  ].map(fixed);

/** Shows a change, and keeps it for `books_save`. */
export function showCard(
  books: Books,
  call: Call,
  change: Change,
  made: Edits,
  notes: string[],
  parts = headOf(change),
) {
  const { edits, rules, print } = made;
  const waits = edits.length + rules.length > 0;
  if (waits) keepCard(books, print, change, call);
  const already =
    made.notes.length > 0 ? 'Nothing can be changed.' : 'That is so already, and there is nothing to change.';
  const { words, answer, view } = reply({
    parts,
    says: waits ? changeWords(made, 'will') : already,
    table:
      edits.length > 0
        ? {
            columns: [
              { title: 'Date' },
              { title: 'Payee' },
              { title: 'Amount', figures: true },
              { title: 'Before' },
              { title: 'After', after: true },
            ],
            rows: edits.slice(0, MOST_DRAWN).map(({ row, before, after }) => ({
              cells: cells(shortDate(row.date), row.vendor, money(row.amount, row.currency), before, after),
            })),
            more: Math.max(edits.length - MOST_DRAWN, 0),
          }
        : undefined,
    notes: [...notes, ...made.notes],
    pages: made.locked > 0 ? [{ title: 'Open Close', page: 'close' }] : undefined,
    save: waits
      ? { ...choice('Save', 'books_save', { card: print }), until: 'Nothing is saved until you say so.' }
      : undefined,
  });
  return {
    result: { ...words, ...(waits && { card: print }), ...fieldsOf(change.steps.at(-1)!, made) },
    summary: waits ? `Showed a change: ${words.understood}. Nothing is saved yet.` : already,
    answer,
    view,
    proposed: true,
    shown: shownAs(
      waits
        ? { card: print }
        : { asked: change.asked, rows: change.steps.flatMap(({ rows }) => rows).slice(0, MOST_DRAWN) },
    ),
  };
}
