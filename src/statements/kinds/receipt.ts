// What a receipt's text says: its total, the days that it may be dated, and who gave it.
import { decimalsOf, displayAmount } from '../money.ts';
import { plainDate } from '../values/printed-date.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { KindReader } from './kind.ts';

export interface ReadReceipt {
  total: number | undefined;
  /** Every amount on it. */
  amounts: number[];
  /** The first date printed. One such as 03/04/2026 gives both of its readings. */
  dates: string[];
  vendor: string | undefined;
}

/** The surer label comes first. */
const TOTALS = [
  /\b(grand total|total (paid|charged)|amount (paid|charged))\b/i,
  /(?<!sub[ -]?)\b(total|gesamt|summe)\b(?! (tax|vat|gst|savings?|discount|items?|before|excl))/i,
  /\b(amount|balance) due\b/i,
];
/** A restaurant prints what each tip would bring the total to. */
const SUGGESTED = /%.*\btotal\b|\bsuggested\b/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})[a-z]*\\.?`;

function amountsIn(line: string, decimals: number): number[] {
  const fraction = decimals > 0 ? `[.,]\\d{${decimals}}` : '';
  const found =
    line.match(
      new RegExp(`(?<![\\d.,/-])(?:\\d{1,3}(?:[.,']\\d{3})+|\\d{1,12})${fraction}(?![\\d/%]|[.,-]\\d)`, 'g'),
    ) ?? [];
  return found.map((amount) => Number(amount.replace(/\D/g, '')));
}

function datesIn(line: string): string[] {
  const monthOf = (word = '') => MONTHS.indexOf(word.toLowerCase()) + 1;
  const readings: (string | number | undefined)[][] = [];
  const iso = /\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/.exec(line);
  const numeric = /\b(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b/.exec(line);
  const dayFirst = new RegExp(`\\b(\\d\\d?)(?:st|nd|rd|th)?[ -]${MONTH},?[ -](\\d{4})\\b`, 'i').exec(line);
  const monthFirst = new RegExp(`\\b${MONTH} (\\d\\d?)(?:st|nd|rd|th)?,? (\\d{4})\\b`, 'i').exec(line);
  if (iso) readings.push([iso[1], iso[2], iso[3]]);
  else if (numeric) readings.push([numeric[3], numeric[1], numeric[2]], [numeric[3], numeric[2], numeric[1]]);
  else if (dayFirst) readings.push([dayFirst[3], monthOf(dayFirst[2]), dayFirst[1]]);
  else if (monthFirst) readings.push([monthFirst[3], monthOf(monthFirst[1]), monthFirst[2]]);
  const days = readings.map(
    ([year, month, date]) =>
      `${String(year).padStart(4, '20')}-${String(month).padStart(2, '0')}-${String(date).padStart(2, '0')}`,
  );
  return [...new Set(days.filter((one) => plainDate(one)))];
}

export function readReceipt(text: string, currency: string | null): ReadReceipt {
  const lines = text
    .split('\n', 2000)
    .map((line) => line.slice(0, 300).trim())
    .filter(Boolean);
  const amounts = lines.map((line) => amountsIn(line, decimalsOf(currency)));
  const totalAt = (label: RegExp) =>
    lines
      .flatMap((line, index) =>
        label.test(line) && !SUGGESTED.test(line) ? (amounts[index]!.at(-1) ?? []) : [],
      )
      .findLast((amount) => amount > 0);
  return {
    total: TOTALS.map(totalAt).find((total) => total !== undefined),
    amounts: amounts.flat(),
    dates: lines.map(datesIn).find((dates) => dates.length > 0) ?? [],
    vendor: lines
      .find((line) => /\p{L}{3}/u.test(line) && !/\b(receipt|invoice|welcome|thank)/i.test(line))
      ?.slice(0, 120),
  };
}

const MOST_LETTERS = 8000;
const TITLE_LINES = 12;
const TITLE = anyOf('receipt, quittung, kassenbon, recu, recibo');
/** What a till prints of how it was paid. */
const TENDERED = anyOf(
  'change(?: due)?, tender(?:ed)?, cash, visa, mastercard, amex, debit, approved, auth\\w*, amount paid, paid (?:by|with|on)',
);
const STILL_OWED = anyOf('due date, payment due, due (?:on|by), remit');

export const receipt: KindReader<ReadReceipt> = {
  recognise(file) {
    if (file.form === 'structured' || file.form === 'cells' || file.text.length > MOST_LETTERS)
      return undefined;
    const words = fold(file.text);
    if (!readReceipt(file.text, null).total || STILL_OWED.test(words) || file.statements().length > 0)
      return undefined;
    if (TITLE.test(fold(file.text.trim().split('\n', TITLE_LINES).join(' '))))
      return { sure: true, why: 'It calls itself a receipt, and has a total.' };
    return TENDERED.test(words)
      ? { sure: false, why: 'It has a total, and says how that was paid.' }
      : undefined;
  },
  read({ text }, { currency = null }) {
    const data = readReceipt(text, currency);
    const parts = [data.vendor, data.dates.join(' or '), data.total && displayAmount(data.total, currency)];
    return { data, summary: parts.filter(Boolean).join(' · ') };
  },
};
