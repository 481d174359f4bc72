// What these tools give the person: one card, drawn by the window and written out for the command line.
import type { Choice, Json } from '../registry/tool.ts';
import type { Labelled } from './labels.ts';

/** A figure, with the call that lists its rows. */
export interface Cell {
  text: string;
  opens?: Choice | undefined;
  page?: PageName;
  /** What it is the figure of. This is for the host, and is not drawn. */
  of?: Labelled;
}

export interface Table {
  /** `after` marks what a change makes of the column before it. */
  columns: { title: string; figures?: true; after?: true }[];
  /** `bar` is the row's figure, where a chart suits the table. */
  rows: { cells: Cell[]; bar?: number | undefined; total?: true }[];
  /** How many rows are left out. */
  more?: number | undefined;
}

/** One part of what was understood, with the calls that read it otherwise. */
export interface Part {
  text: string;
  options: Choice[];
  /** The call to make with words of the person's own as `argument`. */
  typed?: { argument: string; hint: string; tool: string; arguments: Json };
}

export type PageName =
  | 'overview'
  | 'import'
  | 'review'
  | 'ask'
  | 'close'
  | 'reports'
  | 'export'
  | 'transactions'
  | 'accounts'
  | 'chart'
  | 'bills'
  | 'subscriptions'
  | 'invoices';

export interface PageLink {
  title: string;
  page: PageName;
  /** As `purch_transactions` takes it. */
  filter?: Record<string, string | undefined>;
}

export interface Card {
  parts: Part[];
  figure?: Cell | undefined;
  says: string;
  table?: Table | undefined;
  notes: string[];
  pages?: PageLink[] | undefined;
  /** The card waits for the person's word, which this call gives. `until` says so. */
  save?: (Choice & { until: string }) | undefined;
}

export const MOST_ROWS = 50;
const MOST_LINES = 12;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const fixed = (text: string): Part => ({ text, options: [] });
export const cells = (...texts: (string | Cell)[]) =>
  texts.map((text): Cell => (typeof text === 'string' ? { text } : text));

export const tableOf = (columns: Table['columns'], rows: Table['rows']): Table => ({
  columns,
  rows: rows.slice(0, MOST_ROWS),
  ...(rows.length > MOST_ROWS && { more: rows.length - MOST_ROWS }),
});

export const listed = (names: string[], type: Intl.ListFormatType = 'conjunction') =>
  new Intl.ListFormat('en-GB', { type }).format(names);

function linesOf({ columns, rows, more = 0 }: Table): string[] {
  const left = Math.max(rows.length - MOST_LINES, 0) + more;
  const named = columns.filter(({ figures }) => figures).length > 1;
  const line = (texts: string[]) =>
    texts
      .map((text, at) => text && `${columns[at]?.after ? ' → ' : ' · '}${text}`)
      .join('')
      .slice(3);
  return [
    ...(named ? [line(columns.map(({ title }) => title))] : []),
    ...rows.slice(0, MOST_LINES).map((row) => line(row.cells.map(({ text }) => text))),
    ...(left > 0 ? [`And ${left.toLocaleString('en-US')} more.`] : []),
  ];
}

/** The card as an outcome has it. `words` go into the result, for a model that adds its own. */
export function reply(card: Card) {
  const understood = card.parts.map(({ text }) => text).join(' · ');
  const { figure, table, save } = card;
  const lines = table ? linesOf(table) : [];
  const says = save ? `${card.says} ${save.until}` : card.says;
  const drawn = ({ of: _of, ...cell }: Cell) => cell;
  return {
    words: {
      ...(understood && { understood }),
      says,
      ...(lines.length > 0 && { lines }),
      ...(card.notes.length > 0 && { notes: card.notes }),
    },
    answer: [understood, says, ...lines.map((line) => `  ${line}`), ...card.notes].filter(Boolean).join('\n'),
    view: {
      kind: 'answer' as const,
      ...card,
      ...(figure && { figure: drawn(figure) }),
      ...(table && {
        table: { ...table, rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(drawn) })) },
      }),
    },
    labelled: (table?.rows ?? [])
      .slice(0, MOST_LINES)
      .flatMap((row) => row.cells.flatMap(({ of }) => of ?? [])),
  };
}
