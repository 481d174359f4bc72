// What each column of a grid holds, by its label and by its cells.
import { best, commonest, count, sum } from '../counting.ts';
import { currencyOf } from '../values/currency.ts';
import { parseFigure } from '../values/figure.ts';
import { isoOf, parseDate, type PrintedDate } from '../values/printed-date.ts';
import { categoryColumn, isDateRole, isMoneyRole, type Role, roleOf } from '../vocabulary/columns.ts';
import { isUnbooked, sideOfMark } from '../vocabulary/wording.ts';
import type { GridRecord } from './cells.ts';

export interface Fields {
  labels: string[];
  roles: (Role | null)[];
  /** The row's date is in the first of these that is filled. */
  dates: number[];
  figures: number[];
  descriptions: number[];
  /** Where to look when the descriptions are empty. */
  spares: number[];
  /** How many cells a row has. */
  width: number;
  side?: number;
  type?: number;
  /** Columns that may mark a row as not booked. */
  statuses: number[];
  currency?: number;
  account?: number;
  card?: number;
  cardholder?: number;
  /** What names a card on all its rows, and not just on those that were paid with one. */
  onCards?: 'number' | 'holder';
  category?: number;
  check?: number;
  id?: number;
  memo?: number;
}

const SAMPLE = 120;
/** A spreadsheet's count of days on 1 January 1970. */
const SPREADSHEET_1970 = 25_569;

/** A card's payments and fees may name no holder. */
const HELD_SHARE = 0.8;

/** The last four digits of a card's number, whole or masked. A spreadsheet drops the zeros before them. */
export const cardDigits = (cell: string) =>
  /\d\d\W?$/.test(cell) && !/[$€£¥]|\d[.,]\d\d?$/.test(cell)
    ? cell.replace(/\D/g, '').slice(-4).padStart(4, '0')
    : undefined;

export const isBlank = (cell: string | undefined): cell is undefined =>
  !cell || /^(?:[-–—]+|n\/?a|null|none)$/i.test(cell);

/** A date, also in the bare digits that mean one only under a date's label: a spreadsheet's day count, or ddmmyy. */
export function dateInCell(cell: string, labelled: boolean): PrintedDate | undefined {
  const date = parseDate(cell);
  if (date) return labelled || !/^\d\d?\.\d\d?$/.test(cell) ? date : undefined;
  if (!labelled) return undefined;
  if (/^[345]\d{4}(?:[.,]\d+)?$/.test(cell)) return parseDate(isoOf(parseInt(cell) - SPREADSHEET_1970));
  return /^\d{6}(\d\d)?$/.test(cell) ? parseDate(cell.replace(/(..)(..)/, '$1/$2/')) : undefined;
}

export function fieldsOf(header: readonly string[], records: readonly GridRecord[]): Fields | undefined {
  const step = Math.ceil(records.length / SAMPLE);
  const spread = records.filter((_, index) => index % step === 0).map(({ cells }) => cells);
  const widest = Math.min(200, Math.max(header.length, ...spread.map((cells) => cells.length)));
  const indexes = Array.from({ length: widest }, (_, index) => index);
  const labels = indexes.map((index) => header[index]?.replace(/\s+/g, ' ') ?? '');
  const roles = labels.map(roleOf);

  const datesIn = indexes.map((index) =>
    isMoneyRole(roles[index]!)
      ? 0
      : count(spread, (cells) => cells[index] && dateInCell(cells[index], isDateRole(roles[index]!))),
  );
  const most = Math.max(0, ...datesIn);
  const rank = (index: number) =>
    datesIn[index]! / most +
    (roles[index] === 'date' ? 0.5 : roles[index] === 'second-date' ? 0.3 : roles[index] ? -1 : 0);
  const dates = indexes
    .filter((index) => datesIn[index]! * 2 > most)
    .sort((a, b) => Math.round((rank(b) - rank(a)) * 4));
  if (!dates.length) return undefined;

  const rows = spread.filter((cells) => dates.some((index) => dateInCell(cells[index] ?? '', true)));
  const filled = indexes.map((index) =>
    rows.flatMap((cells) => (isBlank(cells[index]) ? [] : [cells[index]!])),
  );
  const share = (index: number, test: (cell: string) => unknown) =>
    count(filled[index]!, test) / (filled[index]!.length || 1);
  const rest = indexes.filter((index) => !dates.includes(index));
  const side = best(
    rest.filter(
      (index) =>
        share(index, sideOfMark) >= (roles[index] === 'type' ? 0.5 : 0.9) &&
        roles[index] !== 'status' &&
        (roles[index] === 'type' ||
          roles[index] === 'amount' ||
          new Set(filled[index]!.map(sideOfMark)).size > 1 ||
          share(index, (cell) => cell.length > 1) === 1),
    ),
    (index) => share(index, sideOfMark),
  );

  const isNumber = (cell: string) => parseFigure(cell, '.') ?? parseFigure(cell, ',');
  const figures = rest.filter((index) => {
    if (index === side || (header.length > 0 && index >= header.length)) return false;
    if (isMoneyRole(roles[index]!)) return !filled[index]!.length || share(index, isNumber) >= 0.3;
    return !roles[index] && share(index, (cell) => isNumber(cell) && !/^0\d+$|^\d{9,}$/.test(cell)) >= 0.8;
  });
  if (!figures.length) return undefined;

  const withRole = (role: Role) => rest.find((index) => roles[index] === role && index !== side);
  const currencies = rest.filter(
    (index) =>
      (roles[index] === 'currency' || !roles[index]) &&
      share(index, (cell) => currencyOf(cell)) >= 0.8 &&
      filled[index]!.length * 2 > rows.length,
  );
  const amount = figures.find((index) => isMoneyRole(roles[index]!)) ?? figures[0]!;
  const currency = best(
    currencies,
    (index) => Number(roles[index] === 'currency') * 3 - Math.abs(index - amount - 0.1),
  );
  // A column of debits and credits marks the lines that are neither.
  const statuses = rest.filter(
    (index) =>
      roles[index] === 'status' ||
      (filled[index]!.some(isUnbooked) &&
        (roles[index]
          ? share(index, (cell) => isUnbooked(cell) || sideOfMark(cell)) === 1 && share(index, sideOfMark) > 0
          : new Set(filled[index]).size <= 6)),
  );

  const wordy = (index: number) =>
    sum(new Set(filled[index]), (cell) =>
      Math.min(40, cell.replace(/\S*\d\S*|[^\p{L} ]/gu, '').trim().length),
    );
  const texts = rest.filter(
    (index) =>
      !figures.includes(index) &&
      index !== side &&
      !statuses.includes(index) &&
      !currencies.includes(index) &&
      filled[index]!.length,
  );
  const named = (role: Role | null) =>
    texts.filter((index) => roles[index] === role).sort((a, b) => wordy(b) - wordy(a));
  const chosen = [...named('payee').filter(wordy).slice(0, 1), ...named('description').slice(0, 1)];
  const spares = [
    ...named('description'),
    ...named('payee'),
    ...named('memo'),
    ...named(null).filter(wordy),
    ...named('type'),
  ];
  const descriptions = chosen.length
    ? chosen
    : [
        best([...named('memo'), ...named(null), ...named('id').filter(wordy)], wordy) ?? spares[0] ?? [],
      ].flat();

  const card = rest.find((index) => roles[index] === 'card' && share(index, cardDigits) === 1);
  const cardholder = withRole('cardholder');

  return {
    labels,
    roles,
    dates,
    figures,
    descriptions,
    spares,
    side,
    statuses,
    currency,
    width: commonest(rows.map((cells) => cells.length))!,
    type: withRole('type'),
    account: rest.find((index) => roles[index] === 'account' && filled[index]!.length === rows.length),
    card,
    cardholder,
    onCards:
      filled[card ?? -1]?.length === rows.length
        ? 'number'
        : !roles.includes('balance') && (filled[cardholder ?? -1]?.length ?? 0) >= rows.length * HELD_SHARE
          ? 'holder'
          : undefined,
    category: categoryColumn(labels),
    check: withRole('check'),
    id: withRole('id'),
    memo: named('memo').find((index) => !descriptions.includes(index)),
  };
}
