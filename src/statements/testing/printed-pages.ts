// Sets ledgers on letter-sized pages, as runs of text with positions in points.
import { sum } from '../counting.ts';
import type { Ledger } from './ledger.ts';
import { type Cells, type Field, printedTable } from './printed-table.ts';
import { PLAIN_TRAITS, type Traits } from './traits.ts';

export interface Run {
  text: string;
  /** Its left edge, middle or right edge, by `set`, and its baseline. */
  x: number;
  y: number;
  set: 'left' | 'centre' | 'right';
  size: number;
  degrees?: number;
}

export const PAGE = { width: 612, height: 792 };
const [MARGIN, SIZE, LEADING] = [36, 8, 11];
const WIDTHS: Record<Field, number> = {
  date: 62,
  second: 62,
  text: 0,
  amount: 76,
  out: 72,
  in: 72,
  type: 34,
  balance: 78,
};

function columnsOf(fields: readonly Field[]) {
  const rest = PAGE.width - 2 * MARGIN - sum(fields, (field) => WIDTHS[field]);
  let left = MARGIN;
  return fields.map((field) => ({
    field,
    left,
    right: (left += WIDTHS[field] || rest),
    figures: /amount|out|in|balance/.test(field),
  }));
}

/** Several ledgers make a combined statement. */
export function printPages(ledgers: readonly Ledger[], given: Partial<Traits> = {}): Run[][] {
  const traits = { ...PLAIN_TRAITS, ...given };
  const pages: Run[][] = [];
  let y = 0;
  const put = (text: string, x: number, set: Run['set'] = 'left') => {
    if (text) pages.at(-1)!.push({ text, x, y, set, size: SIZE });
  };
  const say = (text: string, figure = '') => {
    put(text, MARGIN);
    put(figure, 300, 'right');
    y += LEADING + 2;
  };
  const newPage = () => {
    pages.push(
      traits.clutter ? [{ text: 'COPY 2020 99.99', x: 120, y: 600, set: 'left', size: 50, degrees: 40 }] : [],
    );
    y = PAGE.height - 24;
    put(`Riverbend Mutual. Questions? Call 555-0100. Page ${pages.length}`, MARGIN);
    y = 44;
    say('Riverbend Mutual');
    y += 8;
  };
  newPage();

  for (const ledger of ledgers) {
    const { labels, fields, rows, ends, endRows, period, money, size, date } = printedTable(ledger, traits);
    const columns = columnsOf(fields);
    const line = (cells: Cells, gap = 3) => {
      for (const { field, left, right, figures } of columns)
        put(
          cells[field] ?? '',
          figures ? right : field === 'type' ? left + 10 : left,
          figures ? 'right' : 'left',
        );
      y += LEADING + gap;
    };
    const header = () => {
      if (traits.header === 'none') return;
      for (const { field, left, right, figures } of columns) {
        const set = figures ? traits.labelsSet : 'left';
        put(
          labels[field],
          set === 'right'
            ? right
            : set === 'centre'
              ? (left + right) / 2 + 5
              : left + (figures || field === 'type' ? 10 : 0),
          set,
        );
      }
      y += LEADING + 5;
    };
    const room = (lines: number, balance?: number) => {
      if (y + lines * (LEADING + 3) < PAGE.height - 60) return;
      const carries =
        traits.clutter && traits.running !== 'none' && !traits.newestFirst && balance !== undefined;
      if (carries) line({ text: labels.carried, balance: money(balance) });
      newPage();
      if (traits.header === 'every-page') header();
      if (carries) line({ text: labels.brought, balance: money(balance) });
    };

    if (y > 500) newPage();
    say(`${labels.account}: 0012345${ledger.number}`);
    say(period);
    if (ledger.kind === 'card')
      for (const [label, minor] of [
        ['Minimum payment', 3500],
        ['Credit limit', 2_000_000],
      ] as const)
        say(label, size(minor));
    if (traits.ends === 'box') for (const { label, figure } of ends) say(label, figure);
    if (traits.ends === 'labels-above')
      for (const part of ['label', 'figure'] as const) {
        for (const [index, end] of ends.entries()) put(end[part], 120 + index * 200, 'centre');
        y += LEADING + 2;
      }
    y += 12;

    const headings =
      ledger.kind === 'card'
        ? ['Payments and credits', 'Purchases']
        : ['Deposits and other credits', 'Withdrawals'];
    const sections =
      traits.signs === 'sections'
        ? headings.map((heading, out) => ({
            heading,
            rows: rows.filter(({ row }) => row.amount < 0 === Boolean(out)),
          }))
        : [{ heading: '', rows }];
    for (const [position, section] of sections.entries()) {
      if (y > PAGE.height - 160) newPage();
      if (section.heading) say(section.heading);
      header();
      if (traits.ends === 'rows' && !position) line(endRows[0]!);
      for (const [index, { row, cells, after }] of section.rows.entries()) {
        const words = row.description.split(' ');
        const fits = Math.floor(
          (columns.find(({ field }) => field === 'text')!.right -
            columns.find(({ field }) => field === 'text')!.left) /
            5.4,
        );
        const wraps = row.description.length > (traits.wrap === 'none' ? fits : 17);
        const [first, rest] = wraps
          ? [words.slice(0, 2).join(' '), words.slice(2).join(' ')]
          : [row.description, ''];
        const dates =
          traits.dateOncePerDay && section.rows[index - 1]?.row.date === row.date
            ? { date: '', second: '' }
            : { date: cells.date, second: cells.second };
        const last = Boolean(rest) && traits.wrap === 'last';
        room(last ? 1 : 2, after - row.amount);
        line({ ...(last ? {} : cells), ...dates, text: first }, rest ? 0 : 3);
        if (last) room(1);
        if (rest) line({ ...(last ? cells : {}), date: '', second: '', text: rest });
      }
      if (section.heading)
        line({
          date: `${labels.total} ${section.heading.toLowerCase()}`,
          amount: size(sum(section.rows, ({ row }) => row.amount)),
        });
      if (traits.ends === 'rows' && position === sections.length - 1) line(endRows[1]!);
      y += 14;
    }

    if (!traits.clutter) continue;
    if (y > PAGE.height - 200) newPage();
    say('Fees this year', size(1250));
    say('Daily balance summary');
    const daily = [...new Map(rows.map(({ row, after }) => [row.date, after]))].slice(0, 8);
    for (const pair of [undefined, ...Map.groupBy(daily, (_, index) => index >> 1).values()]) {
      for (const side of [0, 1]) {
        const [day, after] = pair?.[side] ?? [];
        put(pair ? (day ? date(day) : '') : labels.date, MARGIN + side * 220);
        put(pair ? (day ? money(after!) : '') : labels.amount, 190 + side * 220, 'right');
      }
      y += LEADING + 2;
    }
    y += 20;
  }
  return pages;
}
