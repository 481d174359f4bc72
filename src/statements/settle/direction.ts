// Whose side the amounts are printed from. Sums hold either way round, so it takes a stated fact or an answer to
// turn a file. Descriptions only say which reading to offer first.
import { count, sum } from '../counting.ts';
import type { Draft } from '../draft.ts';
import type { AccountKind, Question, ReadOptions } from '../statement.ts';
import {
  isCardPayment,
  namesOtherParty,
  sideOfDescription,
  sideOfType,
  sideOnLoan,
  speaksOfLoan,
} from '../vocabulary/wording.ts';
import type { Posting } from './postings.ts';
import { answerTo, excerpt } from './questions.ts';

/** What the document states, apart from its rows' words. */
export interface Facts {
  kind: AccountKind | null;
  /** The kind rests on a column of cards or their holders, which a bank account may have too. */
  byColumn: Draft['card'];
  /** The columns are a seller's. That only ranks the readings. */
  seller: boolean;
  /** The amounts are what fees leave of another column. */
  netted: boolean;
}

interface Verdict {
  /** `by-wording` sends each unsigned amount its own way. */
  way: 'as-printed' | 'flipped' | 'by-wording';
  /** `sure` without balances; `open` unless balances show the signs; `asked` even then, since sums hold either way. */
  doubt: 'sure' | 'open' | 'asked';
  why: string;
}

export interface Direction extends Pick<Verdict, 'doubt'> {
  postings: Posting[];
  kind: AccountKind | null;
  why?: string;
}

const SAMPLE = 300;
const ANSWERS = ['as-printed', 'flipped', 'by-wording'] as const;
/** Words are against a reading when this many times as many rows speak against it as for it. */
const OUTVOTES = 2;
/** So few rows may lean any way by chance. */
const FEW_ROWS = 3;
/** A bank account has at most this share of rows coming in, as a rule; unsigned rows need it to read as money in. */
const MOSTLY = 0.6;
/** By how many rows the words must favour money out on the left, of two columns with no labels. */
const CLEAR_LEAD = 2;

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

/** How many rows have a side that agrees with their printed sign, and how many one that does not. */
function votes(rows: readonly Posting[], sideOf: (row: Posting) => number) {
  const agrees = rows.map((row) => sideOf(row) * Math.sign(row.value));
  return { pro: count(agrees, (way) => way > 0), con: count(agrees, (way) => way < 0) };
}

/** What the rows with open signs show. */
function evidenceIn(rows: readonly Posting[], stated: AccountKind | null) {
  const payments = rows.filter(({ description }) => isCardPayment(description));
  const paid = sum(payments, ({ value }) => Math.sign(value));
  const positive = count(rows, ({ value }) => value > 0) / rows.length;
  const guessed = rows.some(({ basis }) => basis === 'guessed');
  const balanced = rows.some(({ balance }) => balance);
  // A bank account receives payments too. Where they are signed so, its balance tells it from a card.
  const paysCard = payments.length && (paid < 0 ? positive >= 0.5 : positive < 0.5 && (guessed || !balanced));
  // Its balance is what is owed if nothing but repayments lower it, and nothing but the lender's charges raise it.
  const owes =
    !stated &&
    balanced &&
    rows.every(
      ({ description, value }) => sideOnLoan(description) * (guessed ? sideOnLoan(description) : -value) > 0,
    ) &&
    rows.some(({ description }) => sideOnLoan(description) > 0) &&
    rows.some(({ description }) => speaksOfLoan(description));
  const kind = stated ?? (owes ? 'loan' : paysCard ? 'card' : null);
  return {
    rows,
    kind,
    /** Negative where a card's payments are. */
    paid,
    positive,
    unsigned: positive === 1,
    guessed,
    balanced,
    /** How many name the other party, or an invoice, as a card's rows seldom do. */
    between: count(rows, ({ description }) => namesOtherParty(description)),
    words: votes(rows, (row) => sideByWording(row, kind)),
    types: votes(rows, ({ entry }) => entry.side || sideOfType(entry.type ?? '')),
  };
}

type Evidence = ReturnType<typeof evidenceIn>;
type Rule = (evidence: Evidence, facts: Facts) => Verdict | undefined;

const verdict = (flips: boolean, doubt: Verdict['doubt'], why: string): Verdict => ({
  way: flips ? 'flipped' : 'as-printed',
  doubt,
  why,
});
const sureIf = (sure: boolean) => (sure ? 'sure' : 'open');

const netOfFees: Rule = ({ rows, guessed }, { netted }) => {
  if (!netted) return undefined;
  // With no minus anywhere, a row that lost nothing to fees may be a refund.
  const shown = !guessed || rows.every(({ entry }) => entry.figures.every((figure) => figure?.size !== 0));
  return verdict(false, sureIf(shown), 'fees shrink the positive amounts, so those came in');
};

const unsignedBothWays: Rule = ({ rows, unsigned, words: { pro, con } }) =>
  unsigned && pro && con
    ? {
        way: 'by-wording',
        doubt: sureIf(pro + con === rows.length && rows.every(({ entry }) => entry.type)),
        why: 'no amount has a sign, and the words go both ways',
      }
    : undefined;

const typesAgainst: Rule = ({ rows, types: { pro, con }, guessed }, { kind }) =>
  !guessed && !pro && con * 2 >= rows.length && kind !== 'bank'
    ? verdict(true, 'sure', 'the column of types says the opposite of the signs')
    : undefined;

const statedCard: Rule = (
  { rows, paid, positive, unsigned, balanced, between, words: { pro, con } },
  facts,
) => {
  if (facts.kind !== 'card') return undefined;
  if (paid && !unsigned) return verdict(paid < 0, 'sure', 'the file is a card’s, and its payments come in');
  const lean = (positive - 0.5) * rows.length + con - pro;
  if (facts.byColumn && lean > 0 && (facts.byColumn === 'holder' || balanced || pro > con)) {
    const flips = con > pro || (pro === con && !balanced && !between);
    return verdict(flips, 'asked', 'a column names a card or its holder, as a bank account’s may too');
  }
  return verdict(
    lean > 0,
    sureIf(Math.abs(lean) >= 1),
    'the file is a card’s, and most of a card’s rows go out',
  );
};

const statedLoan: Rule = ({ rows, guessed, positive, words: { pro, con } }, { kind }) =>
  kind === 'loan'
    ? verdict(
        pro === con ? !guessed && positive < 0.5 : con > pro,
        sureIf(Math.max(pro, con) === rows.length),
        'the file is a loan’s, and a payment lowers what is owed',
      )
    : undefined;

const loanByItsRows: Rule = ({ kind, guessed }, facts) =>
  kind === 'loan' && !facts.kind
    ? {
        way: guessed ? 'by-wording' : 'flipped',
        doubt: 'asked',
        why: 'every row reads as a loan’s payment or interest',
      }
    : undefined;

const cardByItsPayment: Rule = ({ kind, paid }) =>
  kind === 'card'
    ? verdict(paid < 0, paid < 0 ? 'asked' : 'sure', 'a row reads as a payment to a card')
    : undefined;

const noSigns: Rule = ({ rows, kind, guessed, unsigned, words: { pro, con } }, { seller }) =>
  guessed
    ? verdict(
        !(unsigned && seller) && (con > pro || (unsigned && !pro && kind !== 'bank')),
        sureIf(unsigned ? pro >= rows.length * MOSTLY : pro - con >= CLEAR_LEAD),
        'no sign is printed, so the descriptions suggest them',
      )
    : undefined;

const wordsAgainst: Rule = ({ kind, positive, balanced, between, words: { pro, con } }, { seller }) => {
  if (con <= pro * OUTVOTES || (positive <= 0.5 && con < FEW_ROWS)) return undefined;
  // A seller's receipts are worded from the buyer's side. A card's rows name shops, and seldom have a balance.
  const shops = between * 2 < con && !seller;
  const flips = positive > 0.5 && kind !== 'bank' && shops && !balanced;
  const asked = flips || (kind === null && con > 1);
  return verdict(flips, asked ? 'asked' : 'open', 'the descriptions speak against the printed signs');
};

/** The first that speaks decides: stated facts, then wording. */
const RULES = [
  netOfFees,
  loanByItsRows,
  unsignedBothWays,
  typesAgainst,
  statedCard,
  statedLoan,
  cardByItsPayment,
  noSigns,
  wordsAgainst,
];

const asPrinted = ({ rows, kind, positive, words: { pro, con } }: Evidence) =>
  verdict(
    false,
    sureIf(positive <= MOSTLY || pro > con || rows.length <= FEW_ROWS || kind === 'bank'),
    'nothing in the file turns them',
  );

const WAYS = {
  'as-printed': 'The signs stand as printed',
  flipped: 'Amounts without a minus go out',
  'by-wording': 'Each amount goes the way of its words',
};

export function settleDirection(postings: Posting[], facts: Facts, options: ReadOptions): Direction {
  const rows = postings
    .filter((posting) => isLoose(posting) && posting.kept && posting.value)
    .slice(0, SAMPLE);
  const evidence = evidenceIn(rows, facts.kind);
  const told = toldSigns(options);
  if (!rows.length && !told) return { postings, kind: facts.kind, doubt: 'sure' };

  const { way, doubt, why }: Verdict = told
    ? { way: told, doubt: 'sure', why: 'that answer was given' }
    : (RULES.reduce<Verdict | undefined>((found, rule) => found ?? rule(evidence, facts), undefined) ??
      asPrinted(evidence));
  // Rows that mostly come in, and are left so, are no card's after all.
  const notACard = (facts.byColumn || !facts.kind) && way === 'as-printed' && evidence.positive > 0.5;
  const notALoan = !facts.kind && evidence.kind === 'loan' && way === 'as-printed';
  const kind = notACard || notALoan ? null : evidence.kind;
  return {
    postings:
      way === 'by-wording'
        ? byWording(postings, kind)
        : way === 'flipped'
          ? flipped(postings, isLoose)
          : postings,
    kind,
    doubt,
    why: `${WAYS[way]}: ${why}.`,
  };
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
