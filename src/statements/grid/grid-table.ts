// From the records under one header to the entries of a table.
import { commonest } from '../counting.ts';
import type { Entry, Section, Table } from '../draft.ts';
import { currencyOf } from '../values/currency.ts';
import { type DecimalPoint, parseFigure } from '../values/figure.ts';
import type { PrintedDate } from '../values/printed-date.ts';
import { anchorKindOf, isBalanceLine, isTotalLine } from '../vocabulary/balances.ts';
import { isDateRole, isMoneyRole, isWorking } from '../vocabulary/columns.ts';
import { isAuthorisation, isUnbooked, sideOfMark } from '../vocabulary/wording.ts';
import { shopsAmong } from './balance-or-shop.ts';
import type { GridRecord } from './cells.ts';
import { dateInCell, type Fields, isBlank } from './fields.ts';

export interface GridTable extends Table {
  /** For each entry, the account and the currency that its own cells name. */
  owners: { account?: string; currency?: string }[];
  /** The records that are not rows. */
  rest: GridRecord[];
  unread: GridRecord[];
  /** How many lines with no date are marked as not booked, and how many have a date and no amount. */
  unbooked: number;
  empty: number;
}

const tidy = (text: string) => (/\s\s|[^\S ]/.test(text) ? text.replace(/\s+/g, ' ') : text);

/** Rejoins what an unquoted comma cut in two, an amount or else the description, in a record with too many cells. */
function mended(record: string[], { width, labels, figures, descriptions }: Fields): string[] {
  const named = labels.findLastIndex(Boolean) + 1;
  const spills = (cells: string[]) =>
    cells.length > width ||
    (named > 0 &&
      cells.length === named + 1 &&
      figures.includes(named - 1) &&
      /^\d{2,3}(\.\d+)?$/.test(cells[named]!));
  let cells = record;
  const join = (at: number) => (cells = cells.toSpliced(at, 2, `${cells[at]},${cells[at + 1]}`));
  const isMoney = (at: number) => isBlank(cells[at]) || parseFigure(cells[at]!, '.');
  while (spills(cells)) {
    const text = descriptions.find((at) => figures.some((column) => column > at && !isMoney(column)));
    const cut = figures.find(
      (at) =>
        /^\D{0,4}\d{1,3}(,\d{3})*,\d{3}(\.\d+)?\D{0,3}$|^\D{0,4}[\d.]+,\d\d\D{0,3}$/.test(
          `${cells[at]},${cells[at + 1]}`,
        ) && !/\.\d\d?$/.test(cells[at]!),
    );
    if (text !== undefined) join(text);
    else if (cut !== undefined) join(cut);
    else return cells;
  }
  return cells;
}

function descriptionOf(cells: readonly string[], { descriptions, spares }: Fields): string {
  let text = '';
  for (const at of descriptions) {
    const part = isBlank(cells[at]) ? '' : tidy(cells[at]!);
    text = part.includes(text) ? part : text.includes(part) ? text : `${text} ${part}`;
  }
  return text || tidy(cells[spares.find((at) => !isBlank(cells[at])) ?? -1] ?? '');
}

function extrasOf({ line }: GridRecord, cells: readonly string[], fields: Fields): Entry['extras'] {
  const extras: Entry['extras'] = { line };
  const [id, check, memo, holder] = [fields.id, fields.check, fields.memo, fields.cardholder].map((at) =>
    at === undefined ? undefined : cells[at],
  );
  if (!isBlank(id)) extras.bankId = id;
  if (check && /[1-9]/.test(check)) extras.checkNumber = check;
  if (!isBlank(memo)) extras.memo = tidy(memo!);
  if (!isBlank(holder)) extras.cardholder = tidy(holder!);
  const category = cells[fields.category ?? -1];
  if (!isBlank(category)) extras.category = tidy(category!);
  return extras;
}

export function gridTable(
  records: readonly GridRecord[],
  fields: Fields,
  point: DecimalPoint,
  section: Section,
): GridTable {
  const { roles, labels } = fields;
  const columns = fields.figures.map((at) => ({ label: labels[at]!, role: roles[at]! }));
  const table: GridTable = {
    columns,
    worked: labels.some(isWorking),
    entries: [],
    owners: [],
    rest: [],
    unread: [],
    unbooked: 0,
    empty: 0,
  };
  const known = fields.figures.filter(
    (at) => isMoneyRole(roles[at]!) && roles[at] !== 'balance' && roles[at] !== 'fee',
  );
  // One side alone has its other beside it, under a label such as "Payment" that goes either way.
  const side = known.length === 1 && /^(in|out)$/.test(roles[known[0]!]!) ? known[0]! : NaN;
  const labelled = fields.figures.filter(
    (at) => known.includes(at) || (!roles[at] && Math.abs(at - side) === 1),
  );
  const amounts = labelled.length ? labelled : fields.figures.filter((at) => roles[at] !== 'balance');
  const dates = new Map<string, PrintedDate | undefined>();
  const dateIn = (cells: readonly string[], at: number) => {
    const cell = cells[at] ?? '';
    if (!dates.has(cell)) dates.set(cell, dateInCell(cell, isDateRole(roles[at]!)));
    return dates.get(cell);
  };
  const cellAt = (cells: readonly string[], at: number | undefined) =>
    at === undefined ? '' : (cells[at] ?? '');
  const statuses = new Map<string, boolean>();
  const marksUnbooked = (cell: string) =>
    statuses.get(cell) ?? statuses.set(cell, isUnbooked(cell)).get(cell);
  /** Dated lines that have an amount, and a balance's label. */
  const labelledAsBalances = new Map<Entry, GridRecord>();
  let last: Entry | undefined;

  for (const record of records) {
    const cells =
      record.cells.length > fields.figures.at(-1)! + 1 ? mended(record.cells, fields) : record.cells;
    const dateColumn = fields.dates.find((at) => !isBlank(cells[at])) ?? fields.dates[0]!;
    const dateCell = cells[dateColumn] ?? '';
    const date = dateIn(cells, dateColumn);
    const figures = fields.figures.map((at) => (cells[at] ? parseFigure(cells[at], point) : undefined));
    const hasAmount = amounts.some((at) => figures[fields.figures.indexOf(at)]);
    const description = descriptionOf(cells, fields);
    const label = date ? description : cells.filter((cell) => !parseFigure(cell, point)).join(' ');

    const type = cellAt(cells, fields.type ?? fields.side);
    const unbooked =
      fields.statuses.map((at) => cellAt(cells, at)).find(marksUnbooked) ??
      (isAuthorisation(type) ? type : undefined);

    if (hasAmount && !date && (unbooked || isUnbooked(dateCell))) table.unbooked++;
    else if (
      date
        ? !hasAmount && isBalanceLine(label)
        : anchorKindOf(label) &&
          (!hasAmount || !isBlank(dateCell) || isTotalLine(label) || isBalanceLine(label))
    ) {
      table.rest.push(record);
    } else if (!hasAmount) {
      const garbled =
        date && (amounts.some((at) => /[^-–—]/.test(cells[at] ?? '')) || cells.length <= amounts[0]!);
      const lostElsewhere =
        cells.length < fields.width && cells.some((cell) => /\d\W\d+\W\d.*\d[.,]\d\d/.test(cell));
      if (garbled || (lostElsewhere && last)) table.unread.push(record);
      else if (date) {
        if (description && !figures.some((figure, at) => figure?.size && columns[at]!.role === 'fee'))
          table.empty++;
        table.entries.push({ at: record.line, date, description, figures, unbooked, section, extras: {} });
        table.owners.push(table.owners.at(-1) ?? {});
      } else if (last && !dateCell && description && !figures.some(Boolean))
        last.description = `${last.description} ${description}`.trim();
      else table.rest.push(record);
    } else if (!date && (!isBlank(dateCell) || !last)) {
      (/\d/.test(dateCell) ||
      (description && cells.length >= fields.width && last) ||
      (!dateCell && labelled.length)
        ? table.unread
        : table.rest
      ).push(record);
    } else {
      const entry: Entry = {
        at: record.line,
        date: date ?? last!.date,
        undated: date ? undefined : description ? 'likely' : 'unlikely',
        description,
        figures,
        side: fields.side === undefined ? 0 : sideOfMark(cellAt(cells, fields.side)),
        type,
        unbooked,
        section,
        extras: extrasOf(record, cells, fields),
      };
      table.entries.push(entry);
      if (date && isBalanceLine(label)) labelledAsBalances.set(entry, record);
      else last = entry;
      const carried = commonest(amounts.flatMap((at) => figures[fields.figures.indexOf(at)]?.currency ?? []));
      table.owners.push({
        account: cellAt(cells, fields.account) || undefined,
        currency: carried ?? currencyOf(cellAt(cells, fields.currency)) ?? undefined,
      });
    }
  }
  if (!labelledAsBalances.size) return table;

  const shops = shopsAmong([...labelledAsBalances.keys()], table);
  for (const shop of shops) labelledAsBalances.delete(shop);
  // One balance amid the rows, with no other to hold it against, may be a row after all.
  const [[lone, record] = []] = labelledAsBalances;
  const amid = lone && lone !== table.entries[0] && lone !== table.entries.at(-1);
  if (labelledAsBalances.size === 1 && amid && !roles.includes('balance')) table.unread.push(record!);
  const isRow = (_: unknown, index: number) => !labelledAsBalances.has(table.entries[index]!);
  return {
    ...table,
    entries: table.entries.filter(isRow),
    owners: table.owners.filter(isRow),
    rest: [...table.rest, ...labelledAsBalances.values()].sort((a, b) => a.line - b.line),
  };
}
