// The table of a lender's statement: a line for each payment, with its parts and the principal left.
import { count, sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import { displayAmount } from '../money.ts';
import type { ReadOptions } from '../statement.ts';
import { parseFigure } from '../values/figure.ts';
import type { PrintedDate } from '../values/printed-date.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { Contents } from './kind.ts';
import { fullDate, type Labelled, named } from './labelled.ts';
import type { LoanPayment } from './loan.ts';
import { type Columns, findHeader, readTable } from './table.ts';

export const PARTS = ['principal', 'interest', 'escrow', 'fees'] as const;
export type Parts = Record<(typeof PARTS)[number], number>;

const part = (words: string) =>
  named(`(?:applied to |to )?(?:${words})(?: paid| amount| portion| payment| applied)?(?: [a-z]{3})?`);
const COLUMNS = {
  date: {
    label: 'the date',
    names: [
      named('(?:payment |transaction |effective |trans )?date(?: paid| received)?'),
      named('(?:post|posted|posting|due) date'),
    ],
    required: true,
  },
  principal: { label: 'the principal', names: part('principal|capital'), required: true },
  interest: { label: 'the interest', names: part('interest'), required: true },
  escrow: { label: 'the escrow', names: part('escrow') },
  fees: { label: 'the fees', names: part('(?:late |other )?(?:fees?|charges?)(?: other)?|other') },
  total: {
    label: 'the whole payment',
    names: [
      named('(?:total|payment|transaction) (?:amount|payment|paid), amount(?: paid)?(?: [a-z]{3})?, total'),
      named('payments?, repayment'),
    ],
  },
  balance: {
    label: 'the balance',
    names: [
      named('(?:ending|closing|new|remaining|principal|loan) (?:principal )?balance'),
      named('balance(?: [a-z]{3})?'),
    ],
    asked: true,
  },
} satisfies Columns;
const FIGURES = [...PARTS, 'total', 'balance'] as const;
type Figures = Partial<Record<(typeof FIGURES)[number], number>>;

const DRAW = anyOf('advance, draw(?:down)?, disbursement, funding, reversal, reversed, returned');

/** A credit union prints these columns for a checking account too, and leaves them empty. */
export function hasActivity({ top }: Contents): boolean {
  const header = findHeader(top, COLUMNS);
  if (header?.missing.length !== 0) return false;
  const sized = (cell = '') => Boolean(parseFigure(cell, '.')?.size);
  return top[header.sheet]!.some(
    ({ cells, line }) =>
      line > header.record.line &&
      (cells.length === header.record.cells.length
        ? sized(cells[header.at.principal!])
        : count(cells, sized) > 2),
  );
}

/** Without the table's header, whose words would pass for the names of values. */
export function withoutHeader({ top }: Contents, records: GridRecord[]): GridRecord[] {
  const header = findHeader(top, COLUMNS);
  const words = header?.missing.length === 0 && header.record.cells.join();
  return records.filter(({ cells }) => cells.join() !== words);
}

/** Every way to give the figures to the columns in their order. A page does not keep its empty cells. */
function placings(figures: number[], keys: (keyof Figures)[]): Figures[] {
  const [first, ...rest] = figures;
  if (first === undefined) return [{}];
  return keys.flatMap((key, at) =>
    placings(rest, keys.slice(at + 1)).map((others) => ({ [key]: first, ...others })),
  );
}

interface Line {
  line: number;
  date: PrintedDate;
  isDraw: boolean;
  readings: Figures[];
}

/** `mayLack`: the document can do without a table, so no column is asked for. */
export function activityOf(file: Contents, page: Labelled, options: ReadOptions, mayLack: boolean) {
  const header = findHeader(file.top, COLUMNS);
  const table = header?.missing.length === 0 || !mayLack ? readTable(file, COLUMNS, options) : undefined;
  const keys = FIGURES.filter((key) => table?.has(key));
  const marks = { line: 0, cells: table?.labels.map((_label, at) => String(at)) ?? [] };
  keys.sort((a, b) => Number(table!.text(marks, a)) - Number(table!.text(marks, b)));

  function lineOf(row: GridRecord): Line[] {
    const isWhole = row.cells.length === table!.labels.length || row.cells.includes('');
    const date = isWhole ? fullDate(table!.text(row, 'date')) : row.cells.map(fullDate).find(Boolean);
    const figures = row.cells.flatMap((cell) =>
      /[.,]\d\d\b|^0$/.test(cell) && !fullDate(cell) ? (page.money(cell) ?? []) : [],
    );
    const isBalance = figures.length === 1 && /balance/i.test(row.cells.join(' '));
    if (
      !date &&
      isWhole &&
      !/total|balance/i.test(row.cells.join(' ')) &&
      keys.some((key) => page.money(table!.text(row, key)))
    )
      table!.date(row, 'date');
    if (!date || (!isWhole && figures.length === 0)) return [];
    const readings = isWhole
      ? [
          Object.fromEntries(
            keys
              .filter((key) => table!.text(row, key))
              .map((key) => [key, table!.money(row, key, page.currency)]),
          ),
        ]
      : isBalance
        ? [{ balance: figures[0] }]
        : placings(figures, keys).sort((a, b) => Number('balance' in b) - Number('balance' in a));
    return [{ line: row.line, date, isDraw: DRAW.test(fold(row.cells.join(' '))), readings }];
  }
  const lines = table?.rows.flatMap(lineOf) ?? [];

  /** Each line is taken in the way under which it adds up, and its balance follows from the last. */
  function read(iso: (date: PrintedDate) => string, opening: number | undefined) {
    const newestFirst = lines.length > 1 && iso(lines[0]!.date) > iso(lines.at(-1)!.date);
    const ordered = newestFirst ? lines.toReversed() : lines;
    const payments: LoanPayment[] = [];
    let [owed, began, fault]: [number | undefined, number | undefined, string | undefined] = [
      opening,
      undefined,
      undefined,
    ];
    for (const { line, date, isDraw, readings } of ordered) {
      const ways = readings.flatMap((figures) =>
        (isDraw ? [-1, 1] : [1, -1]).map((sign) => {
          const sized = (key: keyof Figures) => sign * Math.abs(figures[key] ?? 0) + 0;
          const parts = Object.fromEntries(PARTS.map((key) => [key, sized(key)])) as Parts;
          const balance = figures.balance === undefined ? undefined : Math.abs(figures.balance);
          const paid = sum(PARTS, (key) => parts[key]);
          // Interest that is only charged, with no payment beside it, is not paid yet.
          const isPaid = parts.principal !== 0 || !table!.has('total') || Boolean(figures.total);
          return {
            parts,
            balance,
            paid: isPaid ? paid : 0,
            addsUp: !figures.total || sized('total') === paid,
          };
        }),
      );
      const adding = ways.filter(({ addsUp }) => addsUp);
      const way = adding.find(
        ({ parts, balance }) =>
          owed === undefined || (balance ?? owed - parts.principal) === owed - parts.principal,
      );
      if (!way) {
        fault =
          adding[0] && owed !== undefined
            ? `Line ${line} gives a balance of ${displayAmount(adding[0].balance!, page.currency)}, and the lines up to it lead to ${displayAmount(owed - adding[0].parts.principal, page.currency)}.`
            : `On line ${line}, the principal, interest and other parts do not come to the payment.`;
        break;
      }
      if (way.paid !== 0) payments.push({ date: iso(date), ...way.parts });
      owed = way.balance ?? (owed === undefined ? undefined : owed - way.parts.principal);
      began ??= owed === undefined ? undefined : owed + sum(payments, ({ principal }) => principal);
    }
    const days = ordered.map(({ date }) => iso(date)).sort();
    return {
      payments,
      opening: began,
      closing: lines.length > 0 ? owed : undefined,
      fault,
      first: days[0],
      last: days.at(-1),
    };
  }

  return {
    labels: table?.labels ?? [],
    dates: lines.map(({ date }) => date),
    questions: table?.questions() ?? [],
    read,
  };
}
