// Whose side the amounts are printed from. Sums hold either way round, so this is for the words to say.
import { count, sum } from '../counting.ts';
import type { AccountKind, Question, ReadOptions } from '../statement.ts';
import { isCardPayment, sideOfDescription } from '../vocabulary/wording.ts';
import type { Posting } from './postings.ts';
import { answerTo, excerpt } from './questions.ts';

export interface Direction {
  postings: Posting[];
  kind: AccountKind | null;
  /** Whether the way that unmarked or signed amounts go is beyond reasonable doubt, without balances. */
  sure: boolean;
}

const SAMPLE = 300;
const ANSWERS = ['as-printed', 'flipped', 'by-wording'] as const;

export const isLoose = ({ basis }: Posting) => basis === 'printed' || basis === 'guessed';

export const sideByWording = ({ entry, description }: Posting, kind: AccountKind | null) =>
  entry.side || sideOfDescription(entry.type ?? '', kind) || sideOfDescription(description, kind);

/** Unsigned amounts, each sent the way that its words suggest, and out where they suggest none. */
export const byWording = (postings: readonly Posting[], kind: AccountKind | null): Posting[] =>
  postings.map((posting) =>
    posting.basis === 'guessed'
      ? { ...posting, value: posting.figure.size * (sideByWording(posting, kind) || -1) }
      : posting,
  );

export const flipped = (postings: readonly Posting[], which: (posting: Posting) => boolean): Posting[] =>
  postings.map((posting) => (which(posting) ? { ...posting, value: -posting.value } : posting));

export const toldSigns = (options: ReadOptions) => answerTo(options, 'signs', ANSWERS);

export function settleDirection(
  postings: Posting[],
  given: AccountKind | null,
  options: ReadOptions,
): Direction {
  const loose = postings
    .filter((posting) => isLoose(posting) && posting.kept && posting.value)
    .slice(0, SAMPLE);
  const payments = loose.filter((posting) => isCardPayment(posting.description));
  const paid = sum(payments, (posting) => Math.sign(posting.value));
  const positive = count(loose, (posting) => posting.value > 0) / loose.length;
  const unsigned = positive === 1;
  const kind = given ?? (payments.length && (paid < 0 ? positive >= 0.5 : positive < 0.5) ? 'card' : null);
  const result = (flips: boolean, sure: boolean) => ({
    postings: flips ? flipped(postings, isLoose) : postings,
    kind,
    sure,
  });

  const told = toldSigns(options);
  if (told === 'by-wording') return { postings: byWording(postings, kind), kind, sure: true };
  if (told || !loose.length) return result(told === 'flipped', true);

  const agrees = loose.map((posting) => sideByWording(posting, kind) * Math.sign(posting.value));
  const [pro, con] = [count(agrees, (way) => way > 0), count(agrees, (way) => way < 0)];
  if (unsigned && pro && con)
    return {
      postings: byWording(postings, kind),
      kind,
      sure: pro + con === loose.length && loose.every(({ entry }) => entry.type),
    };
  if (kind === 'card') {
    if (paid && !unsigned) return result(paid < 0, true);
    const lean = (positive - 0.5) * loose.length + con - pro;
    return result(lean > 0, Math.abs(lean) >= 1);
  }
  // Which of two unlabelled columns is money out, only the words or the balances can say.
  if (loose.some((posting) => posting.basis === 'guessed'))
    return result(
      con > pro || (unsigned && !pro && kind !== 'bank'),
      unsigned ? pro >= loose.length * 0.6 : Math.abs(pro - con) >= 2,
    );
  if (con > pro * 2 && (positive > 0.5 || con > 2)) {
    const flips = positive > 0.5 && kind !== 'bank';
    return result(flips, flips && !pro && (con > 2 || loose.every(({ entry }) => entry.side)));
  }
  return result(false, positive <= 0.6 || pro > con || loose.length <= 3 || kind === 'bank');
}

/** Asks about the signs, with the reading that was taken as the first choice. */
export function signsQuestion(postings: readonly Posting[]): Question {
  const loose = postings.filter((posting) => isLoose(posting) && posting.kept && posting.value);
  const example = loose.find(({ figure }) => !figure.mark) ?? loose[0]!;
  const turned = count(loose, ({ figure, value }) => (figure.mark === '-') !== value < 0);
  const unsigned = loose.every(({ basis }) => basis === 'guessed');
  const labels = {
    'as-printed': 'Amounts without a minus are money in',
    flipped: 'Amounts without a minus are money out',
    'by-wording': 'Some are in and some out: go by their wording, and I will check',
  };
  const paired = new Set(loose.map((posting) => posting.column)).size > 1 && unsigned;
  const first = loose.find(
    (posting) => posting.column === Math.min(...loose.slice(0, SAMPLE).map(({ column }) => column)),
  )!;
  if (paired)
    Object.assign(labels, {
      'as-printed': 'The left column is money out',
      flipped: 'The left column is money in',
    });
  const taken = paired
    ? first.value < 0
      ? 'as-printed'
      : 'flipped'
    : !turned
      ? 'as-printed'
      : turned === loose.length
        ? 'flipped'
        : 'by-wording';
  const values = [...new Set([taken, ...ANSWERS.slice(0, unsigned && !paired ? 3 : 2)] as const)];
  return {
    id: 'signs',
    text: `The file does not say which way its amounts go. Is "${excerpt(example.description)}" money in or money out?`,
    choices: values.map((value) => ({ value, label: labels[value] })),
  };
}
