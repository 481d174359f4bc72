// The one plain form in which a statement goes to an import tool, and the reading of that form.
import { checked, totals } from './check.ts';
import { refuseRows } from './limits.ts';
import { decimalsOf, plainAmount } from './money.ts';
import { ReadError } from './read-error.ts';
import type { AccountKind, ReadOptions, Row, Statement } from './statement.ts';

const TITLE = 'Statement read by hostel. Money out is negative.';
/** Other importers need three fields on a row. */
const NO_DESCRIPTION = '(no description)';
const KINDS: AccountKind[] = ['bank', 'card', 'loan', 'other'];

export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export function toHandover(statement: Statement): string {
  const money = (minor: number | null) => (minor === null ? null : plainAmount(minor, statement.currency));
  const fields = (entries: Record<string, string | null>) =>
    Object.entries(entries).flatMap(([label, value]) => (value ? [`${label}: ${oneLine(value)}`] : []));
  const { moneyIn, moneyOut } = totals(statement.rows);
  return [
    TITLE,
    ...fields({
      Account: statement.account,
      Kind: statement.kind,
      Currency: statement.currency,
      'Period start': statement.periodStart,
      'Period end': statement.periodEnd,
      'Opening balance': money(statement.opening),
      'Closing balance': money(statement.closing),
    }),
    ...statement.rows.map(
      (row) => `${row.date}\t${oneLine(row.description) || NO_DESCRIPTION}\t${money(row.amount)}`,
    ),
    ...fields({
      'Row count': String(statement.rows.length),
      'Total in': money(moneyIn),
      'Total out': money(moneyOut),
    }),
    '',
  ].join('\n');
}

/** Either end gives the form away, so that a copy which lost the other is still held to its totals. */
export function isHandover(text: string): boolean {
  return text.trimStart().startsWith(TITLE) || /^Row count: \d+\r?\nTotal in: /m.test(text.slice(-200));
}

function refuse(why: string): never {
  throw new ReadError('refused', `The statement was changed or cut short on its way: ${why}.`);
}

function minorUnits(text: string, currency: string | null): number {
  const [, whole, fraction = ''] = /^(-?\d+)(?:\.(\d+))?$/.exec(text) ?? refuse(`"${text}" is no amount`);
  const decimals = decimalsOf(currency);
  if (/[1-9]/.test(fraction.slice(decimals)))
    throw new ReadError('refused', `${text} has more decimals than ${currency ?? 'an amount'} can have.`);
  const minor = Number(whole + fraction.slice(0, decimals).padEnd(decimals, '0'));
  return Number.isSafeInteger(minor) ? minor || 0 : refuse(`${text} is too large`);
}

function day(text: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return new Date(time).getUTCDate() === Number(text.slice(8)) ? text : refuse(`"${text}" is no date`);
}

/** Reads the form back. What it states outranks `options`, which were applied before it was written. */
export function fromHandover(text: string, options: ReadOptions): Statement {
  const fields = new Map<string, string>();
  const cells: [line: number, cells: string[]][] = [];
  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    const field = /^([A-Z][a-z ]+): (.*)$/.exec(line);
    if (field)
      fields.set(field[1]!, fields.has(field[1]!) ? refuse(`"${field[1]}" stands twice`) : field[2]!);
    else if (line && line !== TITLE) cells.push([index + 1, line.split(/\t| {2,}/)]);
  }
  refuseRows(cells.length);

  const currency = fields.get('Currency') ?? options.currency?.toUpperCase() ?? null;
  const field = <T>(label: string, read: (text: string) => T) =>
    fields.has(label) ? read(fields.get(label)!) : null;
  const money = (label: string) => field(label, (value) => minorUnits(value, currency));
  const rows = cells.map(([line, [date, description, amount, extra]]): Row => {
    if (!date || !description || !amount || extra)
      refuse(`line ${line} is not a date, description and amount`);
    return {
      date: day(date),
      amount: minorUnits(amount, currency),
      description: description === NO_DESCRIPTION ? '' : description,
    };
  });

  const stated = field('Row count', Number) ?? refuse('the row count below the rows is missing');
  if (stated !== rows.length) refuse(`it should have ${stated} rows and has ${rows.length}`);
  const { moneyIn, moneyOut } = totals(rows);
  if (money('Total in') !== moneyIn || money('Total out') !== moneyOut)
    refuse('its rows do not add up to the totals below them');

  return checked({
    account: fields.get('Account') ?? options.account ?? null,
    kind: KINDS.find((kind) => kind === fields.get('Kind')) ?? null,
    currency,
    periodStart: field('Period start', day),
    periodEnd: field('Period end', day),
    opening: money('Opening balance'),
    closing: money('Closing balance'),
    check: 'unchecked',
    rows,
  });
}
