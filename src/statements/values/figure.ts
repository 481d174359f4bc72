// A sum of money as it is printed, before anything is known of which way it went.
import { decimalsOf } from '../money.ts';
import { currencyOf } from './currency.ts';

export type Mark = '' | '-' | '+' | 'cr' | 'dr';
export type DecimalPoint = '.' | ',';

/** Figures are kept in thousandths, the finest minor unit, until the currency is known. */
export const SCALE = 1000;

export interface Figure {
  size: number;
  mark: Mark;
  /** How many decimals were printed. */
  places: number;
  /** null for a symbol that several currencies share. */
  currency?: string | null;
  /** Its sign may have been lost or gained in reading, so a running balance may overrule it. */
  unsure?: boolean;
  /** Its decimal point was not seen, and is assumed. */
  pointless?: boolean;
}

const MARKS: Record<string, Mark> = {
  CR: 'cr',
  C: 'cr',
  H: 'cr',
  BIJ: 'cr',
  DR: 'dr',
  DB: 'dr',
  D: 'dr',
  S: 'dr',
  OD: 'dr',
  AF: 'dr',
};
/** The usual forms, which need no closer look. */
const PLAIN = /^-?(?:\d{1,12}[.,]|[1-9]\d{0,2}(?:(?:,\d{3}){1,3}\.|(?:\.\d{3}){1,3},))\d\d$/;
const PARTS = /^(\D{0,10}?)([.,]?\d(?:[\d.,'’\s]*\d)?)(?:[.,](?:-{1,2}|–)?(?=\s|$))?(\D{0,12})$/;
const AFFIX = /[-−–—‐‑△▲]|[+()]|\$US|[A-Za-z]{1,2}\$|\p{L}+\.?|\S/gu;
const GROUPED = /^[1-9]\d{0,2}(?:([.,' ])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})$/;

/** The mark that a word after a figure stands for, such as "CR". */
export const markOf = (word: string): Mark | undefined => MARKS[word.toUpperCase().replace(/\.$/, '')];

/** The decimal point that a number shows beyond doubt. "1,234" shows none. */
export function pointShownBy(text: string): DecimalPoint | undefined {
  const [, before, last, after] = /^\D*([\d.,'’\s]*)([.,])(\d+)\D*$/.exec(text) ?? [];
  if (before === undefined) return undefined;
  const point = last as DecimalPoint;
  if (before.includes(point)) return after!.length === 3 ? (point === '.' ? ',' : '.') : undefined;
  return after!.length !== 3 || !/^[1-9]\d{0,2}$/.test(before) ? point : undefined;
}

function readDigits(printed: string, point: DecimalPoint): Pick<Figure, 'size' | 'places'> | undefined {
  const digits = printed.replace(/\s/g, ' ').replace(/’/g, "'");
  const at = digits.lastIndexOf(pointShownBy(digits) ?? point);
  const [whole, fraction] = at < 0 ? [digits, ''] : [digits.slice(0, at), digits.slice(at + 1)];
  if (!/^\d*$/.test(fraction) || !(/^\d*$/.test(whole) || GROUPED.test(whole))) return undefined;
  const size = Math.round(Number(`${whole.replace(/\D/g, '')}.${fraction}0`) * SCALE);
  return Number.isSafeInteger(size) ? { size, places: fraction.length } : undefined;
}

/** A double minus, a spreadsheet's exponent and full-width digits, written the ordinary way. */
function ordinary(text: string): string {
  if (/^--\d/.test(text)) return text.slice(2);
  if (/^-?\d([.,]\d+)?e[-+]\d\d?$/i.test(text))
    return Number(text.replace(',', '.')).toFixed(4).replace(/00$/, '');
  return /[\uFF01-\uFFE5]/.test(text) ? text.normalize('NFKC') : text;
}

/** Reads "1.234,56 €", "($12.40)", "12.40-" or "90,350 CR". `point` matters only to the likes of "1,234". */
export function parseFigure(printed: string, point: DecimalPoint): Figure | undefined {
  if (PLAIN.test(printed))
    return {
      size: Number(printed.replace(/\D/g, '')) * (SCALE / 100),
      mark: printed[0] === '-' ? '-' : '',
      places: 2,
    };
  const text = ordinary(printed);
  const parts = text.length > 40 ? null : PARTS.exec(text.replace(/^(\W*(?:Rs|Fr|kr|Rp))\.(?=\d)/i, '$1 '));
  const number = parts && readDigits(parts[2]!, point);
  if (!parts || !number) return undefined;

  const figure: Figure = { size: number.size, mark: '', places: number.places };
  const before: string[] = parts[1]!.match(AFFIX) ?? [];
  const after: string[] = parts[3]!.match(AFFIX) ?? [];
  if (before.includes('(') && !after.includes(')')) return undefined;
  for (const [index, affix] of [...before, ...after].entries()) {
    const leads = index < before.length;
    const currency = currencyOf(affix);
    const mark = leads && affix.length < 2 ? undefined : markOf(affix);
    if (mark) figure.mark = mark;
    else if (currency !== undefined) figure.currency = currency ?? figure.currency ?? null;
    else if (/[-−–—‐‑△▲]/.test(affix) || (affix === '(' && leads)) figure.mark ||= '-';
    else if (affix === '+') figure.mark ||= '+';
    else if (!/[()*†♦⧫◆]/.test(affix) || (affix === ')' && !text.includes('('))) return undefined;
  }
  return figure;
}

/** The figure's value by its own mark alone. */
export const signed = ({ size, mark }: Figure) => (mark === '-' || mark === 'dr' ? 0 - size : size);

/** A currency's minor unit, in the thousandths in which figures are kept. */
export const unitOf = (currency: string | null) => SCALE / 10 ** decimalsOf(currency);
