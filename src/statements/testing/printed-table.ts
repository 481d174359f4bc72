// A ledger as the cells that a bank would print, whether into a CSV file or onto a page.
import Papa from 'papaparse';
import type { Row } from '../statement.ts';
import { closingOf, type Ledger } from './ledger.ts';
import { LABELS, PLAIN_TRAITS, printDate, printSize, type Traits } from './traits.ts';

export type Field = 'date' | 'second' | 'text' | 'amount' | 'out' | 'in' | 'type' | 'balance';
export type Cells = Partial<Record<Field, string>>;

export function printedTable(ledger: Ledger, traits: Traits) {
  const { signs, language } = traits;
  const card = ledger.kind === 'card';
  const labels = card
    ? {
        ...LABELS.en,
        out: 'Debit',
        in: 'Credit',
        opening: 'Previous balance',
        closing: 'New balance',
        account: 'Card number',
      }
    : LABELS[language];
  const size = (minor: number) => printSize(minor, traits.number);
  const date = (iso: string) => printDate(iso, traits.date, language);
  /** From the bank's side on a card, where a purchase and a debt are positive. */
  const money = (minor: number) => {
    if (signs === 'cr-dr') return `${size(minor)}${minor > 0 ? ' CR' : card || !minor ? '' : ' DR'}`;
    if ((card ? -minor : minor) >= 0) return size(minor);
    return signs === 'trailing'
      ? `${size(minor)}-`
      : signs === 'parentheses'
        ? `(${size(minor)})`
        : `-${size(minor)}`;
  };
  const paired =
    signs === 'out-in' ? (['out', 'in'] as const) : signs === 'in-out' ? (['in', 'out'] as const) : undefined;
  const fields: Field[] = [
    'date',
    ...(traits.secondDate ? (['second'] as const) : []),
    'text',
    ...(paired ?? (signs === 'type' ? (['amount', 'type'] as const) : (['amount'] as const))),
    ...(traits.running === 'none' ? [] : (['balance'] as const)),
  ];

  let running = ledger.opening;
  const unused = traits.unusedCell === 'zero' ? size(0) : traits.unusedCell;
  const rows = ledger.rows.map((row, index): { row: Row; cells: Cells; after: number } => {
    const { amount } = row;
    running += amount;
    const shown = traits.running === 'every-row' || ledger.rows[index + 1]?.date !== row.date;
    const cells = {
      date: date(row.date),
      second: date(row.date),
      text: row.description,
      amount: signs === 'type' || signs === 'sections' || signs === 'unsigned' ? size(amount) : money(amount),
      out: amount < 0 ? size(amount) : unused,
      in: amount > 0 ? size(amount) : unused,
      type: language === 'de' ? (amount < 0 ? 'S' : 'H') : amount < 0 ? 'DR' : 'CR',
      balance: shown ? money(row.balance ?? running) : '',
    };
    return { row, cells, after: running };
  });
  const ends = [
    { label: labels.opening, day: ledger.periodStart, figure: money(ledger.opening) },
    { label: labels.closing, day: ledger.periodEnd, figure: money(closingOf(ledger)) },
  ];
  const column = traits.running === 'none' ? (paired?.[1] ?? 'amount') : 'balance';
  const endRows = ends.map(({ label, day, figure }): Cells => ({
    date: date(day),
    text: label,
    [column]: figure,
  }));
  if (traits.newestFirst) for (const list of [rows, endRows]) list.reverse();
  const long = (iso: string) => printDate(iso, language === 'en' ? 'Mon D, YYYY' : 'D Mon YYYY', language);
  const period = `${labels.period} ${long(ledger.periodStart)} ${labels.to} ${long(ledger.periodEnd)}`;
  return { labels, fields, rows, ends, endRows, period, money, size, date };
}

export function printCsv(ledger: Ledger, given: Partial<Traits> = {}): string {
  const traits = { ...PLAIN_TRAITS, ...given };
  const { labels, fields, rows, ends, endRows, period } = printedTable(ledger, traits);
  const cells = rows.map((row) => row.cells);
  const body = traits.ends === 'rows' ? [endRows[0]!, ...cells, endRows[1]!] : cells;
  const records = [
    [period],
    ...(ledger.kind === 'card' ? [['Credit card statement'], ['Credit limit', '9000']] : []),
    ...(traits.ends === 'box' ? ends.map(({ label, figure }) => [label, figure]) : []),
    ...(traits.clutter ? [[labels.account, `0012345${ledger.number}`], []] : []),
    ...(traits.header === 'none' ? [] : [fields.map((field) => labels[field])]),
    ...body.map((row) => fields.map((field) => row[field] ?? '')),
  ];
  return `${Papa.unparse(records, { delimiter: traits.delimiter })}\r\n`;
}
