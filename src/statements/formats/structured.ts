// What the formats with fields of their own share: nothing in them is open but the currency's decimals.
import { checked } from '../check.ts';
import { rowCount } from '../counting.ts';
import { refuseRows } from '../limits.ts';
import { ReadError } from '../read-error.ts';
import { joinedWhere } from '../settle/join.ts';
import type { Row, Statement } from '../statement.ts';
import { parseFigure, signed, unitOf } from '../values/figure.ts';

export function damaged(format: string, why: string): never {
  throw new ReadError('refused', `The ${format} file is damaged: ${why}.`);
}

/** Minor units of an amount with a decimal point or comma. These formats do not part thousands, unless by a second mark. */
export function minorUnits(text: string | undefined, currency: string | null): number | undefined {
  const figure = text ? parseFigure(text, text.includes('.') ? '.' : ',') : undefined;
  return figure && (Math.round(signed(figure) / unitOf(currency)) || 0);
}

export const tidy = (text: string | undefined) => text?.replace(/\s+/g, ' ').trim() ?? '';

/** Parts of a description as one, without a part that another repeats. */
export function described(...parts: (string | undefined)[]): string {
  const texts = [...new Set(parts.map(tidy))].filter(Boolean);
  return texts.filter((text) => !texts.some((other) => other !== text && other.includes(text))).join(' ');
}

/** The fields that have a value. */
export function extras(fields: Pick<Row, 'bankId' | 'checkNumber' | 'memo' | 'category'>): typeof fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value && !/^0+$|^NONREF$|^NOTPROVIDED$/.test(value)),
  );
}

/** One statement for each account and currency, from those that a file lists in any order. */
export function byAccount(
  parts: readonly Omit<Statement, 'check'>[],
  numbers: readonly (string | undefined)[],
): Statement[] {
  refuseRows(rowCount(parts));
  const statements = parts.map((part) => checked({ ...part, check: 'unchecked' }));
  const keys = new Map(
    statements.map((statement, index) => [statement, `${numbers[index]} ${statement.currency}`]),
  );
  const day = (statement: Statement) => statement.periodEnd ?? '';
  const ordered = [...Map.groupBy(statements, (statement) => keys.get(statement)).values()].flatMap((run) =>
    run.every((statement, index) => !index || statement.opening === run[index - 1]!.closing)
      ? run
      : run.toSorted((a, b) => day(a).localeCompare(day(b))),
  );
  return joinedWhere(ordered, (before, after) => keys.get(before) === keys.get(after));
}

/** "Checking 4421". */
export function accountName(product: string, number: string | undefined): string | null {
  const digits = number
    ?.replace(/[A-Z]{3}$/, '')
    .replace(/\D/g, '')
    .slice(-4);
  return digits ? `${product} ${digits}` : tidy(number) || null;
}
