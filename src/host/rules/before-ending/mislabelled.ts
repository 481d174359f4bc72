// A figure that a result gave under one name and period must not stand in the answer under another.
import type { Warning } from '../../../contract/events.ts';
import type { Figures } from '../../../contract/meta.ts';
import type { Notice } from '../rule.ts';
import { amountsIn } from './figures.ts';

type Figure = Figures['amounts'][number];

export interface Mislabelled {
  written: string;
  /** What its result called it. */
  is: string;
}

const LANGUAGES = [undefined, 'en', 'es', 'fr', 'de', 'pt', 'it', 'nl'];
const MONTHS = Array.from({ length: 12 }, (_, month) =>
  LANGUAGES.map((language) => new Date(2001, month, 15).toLocaleDateString(language, { month: 'long' })),
);
const OPEN_ENDED = /\b(since|from|through|until|up to|as of)\b/i;
/** A comma inside a number or before a year ends nothing. */
const CLAUSE_END = /,(?!\d| \d{4}\b)|[;(—]|\s(?:and|but|while|versus|vs)\s/;

const spaced = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** Each amount with the words that lead up to it in its sentence, and the rest of its own clause. */
function inTheirWords(answer: string) {
  return answer.split(/\n|(?<=[.!?])\s+/).flatMap((sentence) => {
    const amounts = amountsIn(sentence);
    let start = 0;
    return amounts.map((amount, at) => {
      const after = amount.index + amount.written.length;
      const next = amounts[at + 1]?.index;
      const clause = sentence.slice(after, next).search(CLAUSE_END);
      // With nothing between two amounts to say whose the words are, they are neither's.
      const end = clause >= 0 ? after + clause : next === undefined ? sentence.length : after;
      const words = sentence.slice(start, end);
      start = clause >= 0 || next === undefined ? end : next;
      return { ...amount, words };
    });
  });
}

function fitsNames(words: string, { labels }: Figure, rivals: string[][]): boolean {
  const stands = (name: string) => spaced(words).includes(spaced(name));
  // A rival may be a word of one of its own names.
  const others = labels.reduce((left, own) => left.replaceAll(spaced(own), ' '), spaced(words));
  return rivals.every(
    (names) =>
      !names.some((name) => others.includes(spaced(name))) ||
      names.some((name) => labels.includes(name) && stands(name)),
  );
}

function fitsPeriod(words: string, { from, to, anyDay }: Figure): boolean {
  if (!from || !to) return true;
  const years = words.match(/(?<![\d,.\p{Sc}#-])(?:19|20)\d\d(?![\d,.]\d)\b/gu) ?? [];
  if (years.length > 0 && !years.some((year) => from.slice(0, 4) <= year && year <= to.slice(0, 4)))
    return false;
  const text = spaced(words.replace(/\bmay\b/g, ''));
  const named = MONTHS.flatMap((names, month) =>
    names.some((name) => text.includes(spaced(name))) ? month : [],
  );
  const [first, last] = [from, to].map((day) => named.includes(Number(day.slice(5, 7)) - 1));
  return named.length === 0 || (anyDay || OPEN_ENDED.test(words) ? first! || last! : first! && last!);
}

/** The amounts that results gave only with other names or periods than the answer's. */
export function mislabelledFigures(answer: string, results: Figures[]): Mislabelled[] {
  const known = results.flatMap(({ amounts, rivals }) =>
    amounts.map((figure) => ({ figure, rivals, values: amountsIn(figure.text)[0]?.values ?? [] })),
  );
  const wrong = inTheirWords(answer).flatMap(({ written, values, words }) => {
    const same = known.filter((one) => one.values.some((value) => values.includes(value)));
    const fits = same.some(
      ({ figure, rivals }) => fitsNames(words, figure, rivals) && fitsPeriod(words, figure),
    );
    return same.length === 0 || fits ? [] : { written, is: same.at(-1)!.figure.title };
  });
  return [...new Map(wrong.map((one) => [one.written, one])).values()];
}

export const mislabelWarning = ({ written, is }: Mislabelled): Warning => ({
  kind: 'unbacked-figure',
  text: `${written} is the figure for “${is}”. The answer gives it under another name or period.`,
});

export const mislabelNotice = (wrong: Mislabelled[]): Notice => ({
  rule: 'figures',
  told: `${wrong
    .slice(0, 5)
    .map(({ written, is }) => `${written} is "${is}"`)
    .join('; ')}. Give a figure only under the name and period that its result has.`,
  text: 'The answer has a figure under another name or period than its record.',
});
