// A money amount in an answer must come from somewhere: a tool result, an attachment or the person.
import type { Warning } from '../../../contract/events.ts';
import { decimalsOf } from '../../../statements/money.ts';
import { parseJson } from '../../json.ts';
import { listed } from '../../sentences.ts';
import type { Notice } from '../rule.ts';

export interface Source {
  text: string;
  /** In JSON, what a whole number stands for. `either` where the server does not say. */
  integers: 'minor' | 'either' | 'major';
}

const NUMBER = String.raw`\d+(?:(?:[.,'’]|[ \u00a0\u202f](?=\d{3}(?!\d)))\d+)*`;
const CODES = Intl.supportedValuesOf('currency')
  .filter((code) => !['ALL', 'TOP', 'TRY', 'CUP', 'PEN'].includes(code))
  .join('|');
const MONEY = new RegExp(
  String.raw`(?:\p{Sc}|\b(?:${CODES}) ?) ?[-−]?(?<before>${NUMBER})(?<kilo>[kK]\b)?` +
    String.raw`|(?<![\w.,])(?<after>${NUMBER}) ?(?<unit>\p{Sc}(?! ?\d)|(?:${CODES}|dollars?|euros?|pounds?|cents?)\b)` +
    String.raw`|(?<![\w.,:/])(?<bare>\d+(?:,\d{3})*\.\d\d)(?![\w%]|\.\d| ?(?:%|percent|hours?|times))`,
  'gu',
);

/** What a printed number may mean: "1,234" is a thousand and more in one country, and about one in another. */
function readings(printed: string): number[] {
  const digits = printed.replace(/['’\s]/g, '');
  const [, whole = '', mark, fraction = ''] = /^(.*?)(?:([.,])(\d+))?$/.exec(digits) ?? [];
  const asDecimal = Number(`${whole.replace(/[.,]/g, '')}.${fraction || 0}`);
  const asGrouped = Number(digits.replace(/[.,]/g, ''));
  if (!mark || fraction.length !== 3 || /[.,]/.test(whole.replaceAll(mark, ''))) return [asDecimal];
  return mark === ',' || whole.includes(mark) ? [asGrouped] : [asGrouped, asDecimal];
}

const thousandths = (value: number) => Math.round(Math.abs(value) * 1000);

function inProse(text: string): number[] {
  const undated = text.replace(/\b\d{4}-\d\d(-\d\d)?\b|\b[A-Z]+-\d+\b/g, ' ');
  const scale = (unit = '') => (/^k/i.test(unit) ? 1000 : unit ? 0.01 : 1);
  const whole = [...undated.matchAll(new RegExp(`(${NUMBER}) ?(k\\b|cents?\\b)?`, 'gi'))].flatMap(
    ([, printed = '', unit]) => readings(printed).map((value) => value * scale(unit)),
  );
  // In a CSV line, or a row of a table, the commas and spaces may part numbers rather than group them.
  const parted = undated.match(/\d+(?:,\d{3})*\.\d+/g) ?? [];
  return [...whole, ...parted.flatMap(readings)];
}

function inJson(value: unknown, integers: Source['integers'], key = ''): number[] {
  if (typeof value === 'string') return inProse(value);
  if (typeof value === 'object' && value)
    return Object.entries(value).flatMap(([name, item]) => inJson(item, integers, name));
  if (typeof value !== 'number') return [];
  if (!Number.isInteger(value) || integers === 'major') return [value];
  return integers === 'minor' || /cents|minor/i.test(key) ? [value / 100] : [value, value / 100];
}

function valuesIn({ text, integers }: Source): number[] {
  const json = parseJson(text);
  if (json === undefined) return inProse(text);
  // Minor units are hundredths unless the result names a currency that has another kind.
  const codes = new Set([...text.matchAll(new RegExp(`"(${CODES})"`, 'g'))].map(([, code = '']) => code));
  const scales = [...codes].map((currency) => 100 / 10 ** decimalsOf(currency));
  return inJson(json, integers).flatMap((value) =>
    [...new Set([1, ...scales])].map((scale) => value * scale),
  );
}

/** Each amount of money in a text, with where it stands and what it may mean. Nothing is no amount. */
export const amountsIn = (text: string) =>
  [...text.matchAll(MONEY)].flatMap(({ 0: written, index, groups = {} }) => {
    const scale = groups.kilo ? 1000 : groups.unit?.startsWith('cent') ? 0.01 : 1;
    const values = readings(groups.before ?? groups.after ?? groups.bare ?? '').map((value) =>
      thousandths(value * scale),
    );
    return values.includes(0) ? [] : { written: written.trim(), index, values };
  });

/** The amounts in `answer`, as written, that no source holds. Sources are read only as far as needed. */
export function unbackedFigures(answer: string, sources: Iterable<Source>): string[] {
  const open = new Map(amountsIn(answer).map(({ written, values }) => [written, values]));
  for (const source of open.size ? sources : []) {
    const known = new Set(valuesIn(source).map(thousandths));
    for (const [written, values] of open) if (values.some((value) => known.has(value))) open.delete(written);
    if (!open.size) break;
  }
  return [...open.keys()];
}

/** Beside a sum in figures, people write a count up to this in words. */
const IN_WORDS = 20;

const numbersIn = (value: unknown): number[] =>
  typeof value === 'number'
    ? [value]
    : typeof value === 'object' && value
      ? Object.values(value).flatMap(numbersIn)
      : [];

/** How arguments in whole units differ from the message that they were made from: by a number that is new, or a sum that is lost. */
export function figureMismatch(said: string, args: unknown): string | undefined {
  const source = (text: string): Source[] => [{ text, integers: 'major' }];
  const numbers = numbersIn(args).map(Math.abs);
  const unsaid = numbers.filter((one) => unbackedFigures(`$${one}`, source(said)).length > 0);
  const invented = unsaid.find((one) => one > IN_WORDS) ?? (unsaid.length === numbers.length && unsaid[0]);
  if (invented) return `the model wrote ${invented}, which is not in your message`;
  const products = numbers.flatMap((one) => numbers.map((other) => one * other));
  const [lost] = unbackedFigures(said, source(JSON.stringify([args, products])));
  return lost && `${lost} from your message would not be in it`;
}

export const figureWarning = (figure: string): Warning => ({
  kind: 'unbacked-figure',
  text: `${figure} is in no result, file or message of yours, so do not rely on it.`,
});

export const figureNotice = (figures: string[]): Notice => ({
  rule: 'figures',
  told: `No result holds ${listed(figures.slice(0, 5), 'disjunction')}; quote only figures that a result gives.`,
  text: 'The answer has a figure that hostel could not find in any record.',
});
