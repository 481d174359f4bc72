// Reads CSV and spreadsheet cells: finds each header, makes a table of what is under it, and parts the accounts.
import { commonest, count, plural, sum } from '../counting.ts';
import type { Draft, Line } from '../draft.ts';
import { typedLine, typedWords } from '../layout/lines.ts';
import { tokenize } from '../layout/tokens.ts';
import { refuseRows } from '../limits.ts';
import { decimalsOf } from '../money.ts';
import { answerTo, excerpt } from '../settle/questions.ts';
import { type Settled } from '../settle/settle.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { currencyIn } from '../values/currency.ts';
import { type DecimalPoint, parseFigure, pointShownBy } from '../values/figure.ts';
import { parseDate } from '../values/printed-date.ts';
import { anchorKindOf } from '../vocabulary/balances.ts';
import { isDateRole, isMoneyRole, roleOf } from '../vocabulary/columns.ts';
import { isAsideHeading } from '../vocabulary/wording.ts';
import type { GridRecord } from './cells.ts';
import { cardDigits, type Fields, fieldsOf } from './fields.ts';
import { gridTable, type GridTable } from './grid-table.ts';
import { settleByOwner } from './owners.ts';
import { unknownStatuses } from './statuses.ts';

interface Run {
  header?: GridRecord;
  records: GridRecord[];
}

const CELL_WIDTH = 1000;
const MOST_PROSE = 2000;

const hasValues = ({ cells }: GridRecord) =>
  cells.some((cell) => /^\D{0,10}\d/.test(cell) && (parseDate(cell) ?? parseFigure(cell, '.')));

function isHeader(record: GridRecord): boolean {
  if (record.cells.length < 2 || record.cells.some((cell) => /^\W?\d+\W\d/.test(cell)) || hasValues(record))
    return false;
  const roles = record.cells.map(roleOf);
  return (
    (roles.some(isDateRole) || roles.some(isMoneyRole)) &&
    count(roles, (role) => isDateRole(role) || isMoneyRole(role) || role === 'description') >= 2
  );
}

/** Cuts the records at their headers. One in an unknown language is the line of words just above the first row. */
function runsUnderHeaders(records: readonly GridRecord[]): Run[] {
  const runs: Run[] = [{ records: [] }];
  for (const record of records) {
    if (isHeader(record)) runs.push({ header: record, records: [] });
    else runs.at(-1)!.records.push(record);
  }
  if (runs.length > 1) return runs;
  const filled = (record: GridRecord) => count(record.cells, Boolean);
  const at = records
    .slice(0, 60)
    .findIndex(
      (record, index) =>
        filled(record) > 2 && !hasValues(record) && records[index + 1]?.cells.some((cell) => parseDate(cell)),
    );
  return at < 0
    ? runs
    : [{ records: records.slice(0, at) }, { header: records[at], records: records.slice(at + 1) }];
}

function decimalPointOf(
  cells: readonly string[],
  currency: string | undefined,
  options: ReadOptions,
): { point: DecimalPoint; questions: Question[] } {
  const shown = commonest(cells.flatMap((cell) => pointShownBy(cell) ?? []));
  const open = cells.find((cell) => /\d[.,]\d{3}(?!\d)/.test(cell));
  if (shown || !open) return { point: shown ?? '.', questions: [] };
  const [mark, other] = /\d\.\d{3}/.test(open) ? (['.', ','] as const) : ([',', '.'] as const);
  const told = answerTo(options, 'number-format', ['thousands', 'decimals']);
  if (told ? told === 'decimals' : decimalsOf(currency ?? null) === 3) return { point: mark, questions: [] };
  // A sum with no mark at all would have its decimals too, if the mark were a decimal point.
  const clear =
    mark === ',' ||
    decimalsOf(currency ?? null) === 0 ||
    cells.some((cell) => /^\D*[1-9]\d\d\D*$/.test(cell));
  const choices = [
    { value: 'thousands', label: 'It parts thousands' },
    { value: 'decimals', label: 'It is the decimal point' },
  ];
  return {
    point: other,
    questions: clear
      ? []
      : [{ id: 'number-format', text: `Does the point in ${open} part thousands or decimals?`, choices }],
  };
}

/** A record as a line of words, for what is found in prose. A figure under a balance's label takes that label. */
function proseLine({ line, cells }: GridRecord, point: DecimalPoint, fields?: Fields): Line {
  const tokens = cells.flatMap((cell, index) => {
    const text = cell.slice(0, CELL_WIDTH / 4);
    const label = fields?.labels[index] ?? '';
    const figure = parseDate(text) && !/^\d+\.\d+$/.test(text) ? undefined : parseFigure(text, point);
    if (!figure || /^\d{7,}$/.test(text))
      return tokenize(typedWords(text, index * CELL_WIDTH), { point, places: 2, spaced: true });
    const named =
      count(cells, Boolean) <= 2 && /opening|closing/.test(anchorKindOf(label) ?? '')
        ? typedWords(label, index * CELL_WIDTH - 200)
        : [];
    return [
      ...named,
      {
        text,
        x0: index * CELL_WIDTH,
        x1: index * CELL_WIDTH + text.length,
        gap: Infinity,
        figure,
        firm: true,
      },
    ];
  });
  return typedLine(line, tokens, line);
}

export function readGrid(all: readonly GridRecord[], options: ReadOptions): Settled {
  const records = all.filter(({ cells }) => cells.some(Boolean));
  refuseRows(Math.floor(records.length / 2));
  const runs = runsUnderHeaders(records).map((run, index, list) => {
    const fields = fieldsOf(run.header?.cells ?? [], run.records);
    // What stands above the first header, and a box of balances with one line of values, are no tables.
    const summary = run.header
      ? run.records.length < 3 &&
        run.header.cells.some((label) => anchorKindOf(label) === 'opening') &&
        list.length > 2
      : list.length > 1 && run.records.length < 12;
    return { ...run, fields: summary ? undefined : fields, above: list[index - 1]?.records.at(-1) };
  });

  const moneyLabels = runs.flatMap(
    ({ fields }) => fields?.labels.filter((_, at) => isMoneyRole(fields.roles[at]!)) ?? [],
  );
  const currency = currencyIn(moneyLabels.join(' '));
  const sample = runs.flatMap(({ fields, records: rows }) =>
    rows
      .slice(0, 2000)
      .flatMap(
        ({ cells }) =>
          fields?.figures.flatMap((at) =>
            cells[at] && (isMoneyRole(fields.roles[at]!) || !moneyLabels.length) ? [cells[at]] : [],
          ) ?? [],
      ),
  );
  const named =
    runs.map(({ fields, records: rows }) => rows[0]?.cells[fields?.currency ?? -1]).find(Boolean) ??
    currencyIn(sample[0] ?? '');
  const { point, questions } = decimalPointOf(sample, options.currency ?? currency ?? named, options);

  const tables: GridTable[] = [];
  const prose: Line[] = [];
  for (const { header, records: rows, fields, above } of runs) {
    const heading = above && count(above.cells, Boolean) === 1 ? above.cells.join('') : '';
    const section = {
      heading,
      header: header?.cells.join() ?? '',
      aside: runs.length > 2 && isAsideHeading(heading),
    };
    const table = fields && gridTable(rows, fields, point, section);
    if (table) tables.push(table);
    if (fields) questions.push(...unknownStatuses(rows, fields));
    if (header) prose.push(proseLine(header, point));
    for (const record of (table?.rest ?? rows).slice(0, MOST_PROSE))
      prose.push(proseLine(record, point, fields));
  }

  const cards = new Set(
    runs.flatMap(({ fields, records: rows }) =>
      fields?.card === undefined
        ? []
        : rows.flatMap(({ cells }) => cardDigits(cells[fields.card!] ?? '') ?? []),
    ),
  );
  const empty = sum(tables, (table) => table.empty);
  const draft: Draft = {
    tables,
    prose,
    questions,
    currency,
    unread: tables
      .flatMap((table) => table.unread)
      .map(({ line, cells }) => `Line ${line} ("${excerpt(cells.filter(Boolean).join(', '))}")`),
    notes: empty ? [`Left out ${plural(empty, 'dated line')} with no amount.`] : [],
    unbooked: sum(tables, (table) => table.unbooked),
    card: runs.find(({ fields }) => fields?.onCards)?.fields!.onCards,
    // Several cards may share one bill, so only a single one names the account.
    cardDigits: cards.size === 1 ? [...cards][0] : undefined,
  };
  return settleByOwner(draft, tables, options);
}
