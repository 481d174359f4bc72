// The period, basis and currency of a report.
import { z } from 'zod';
import { addDays, addMonths, latest, type Period, today } from '../ledger/dates.ts';
import { BASES } from '../ledger/postings.ts';
import { currency, period, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { string, strings } from '../registry/shapes.ts';
import { wellDated } from '../statements/odd-dates.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency, setting } from '../store/settings.ts';

export const basisAndCurrency = { basis: z.enum(BASES).optional(), currency: currency.optional() };
export const namedPeriod = {
  period: text.optional().describe('2026, 2026-Q1, 2026-09, or FY2026 for the fiscal year ending then'),
  ...period,
};

export const fiscalStartMonth = (books: Books) => Number(setting(books, 'fiscal_year_start') ?? 1);

const firstOf = (year: number, month: number) => `${year}-${String(month).padStart(2, '0')}-01`;

/** The first day of the fiscal year that `day` is in. */
export function fiscalYearStart(books: Books, day: string): string {
  const start = firstOf(Number(day.slice(0, 4)), fiscalStartMonth(books));
  return start <= day ? start : addMonths(start, -12);
}

export function periodOf(books: Books, args: Period & { period?: string | undefined }): Period {
  if (!args.period) return { from: args.from, to: args.to };
  const [, fiscal, year, quarter, month] =
    /^(FY ?)?((?:19|2[01])\d\d)(?:-Q([1-4])|-(0[1-9]|1[0-2]))?$/i.exec(args.period) ?? [];
  if (!year || (fiscal && month))
    refuse(
      'invalid',
      `period must look like 2026, 2026-Q1, 2026-09, FY2026 or FY2026-Q1, not "${args.period}".`,
      { field: 'period' },
    );
  const yearStart = fiscal ? fiscalYearStart(books, `${year}-01-01`) : `${year}-01-01`;
  const [skip, months] = month ? [Number(month) - 1, 1] : quarter ? [(Number(quarter) - 1) * 3, 3] : [0, 12];
  const from = addMonths(yearStart, skip);
  const to = addDays(addMonths(from, months), -1);
  if ((args.from ?? from) !== from || (args.to ?? to) !== to)
    refuse('invalid', 'Give period, or from and to, not both.', { field: 'period' });
  return { from, to };
}

/** With no date asked for, a report takes in everything, even what is dated ahead. */
export function lastDay(books: Books): string {
  const last = books.get<{ date: string | null }>(
    `SELECT max(date) AS date FROM (SELECT max(date) AS date FROM txn WHERE ${wellDated(books, 'id')}
     UNION ALL SELECT max(date) FROM entry UNION ALL SELECT max(date) FROM opening)`,
  );
  return latest(today(), last?.date);
}

export const IN_CURRENCY = { currency: string, other_currencies: strings.optional() };

/** A report is in one currency, and names the others that the books hold. */
export function currencyAmong(books: Books, held: { currency: string }[], asked: string | undefined) {
  const codes = [...new Set(held.map((one) => one.currency))];
  const home = homeCurrency(books);
  const code = asked ?? (codes.includes(home) ? home : (codes[0] ?? home));
  const others = codes.filter((other) => other !== code);
  return { currency: code, ...(others.length > 0 && { other_currencies: others }) };
}
