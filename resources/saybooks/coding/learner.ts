// The likeliest answers for a row, from a client's coded rows and from what is known of its payee.
import type { Fits } from './chart-fit.ts';
import { type Coded, once, type Past, type Seen, topThree, totalOf, type Votes } from './history.ts';
import { identifier, isAnonymous, isRelayed } from './identity.ts';
import type { Known } from './knowledge.ts';
import { FEW_PAYEES, othersOf } from './others.ts';
import { countOf, type Own, ownRows, sizeOf } from './own-rows.ts';
import { isSure, steadiness } from './sureness.ts';
import { type Trade, TRADES } from './trades.ts';

export type Confidence = 'sure' | 'likely' | 'guess';

export interface Verdict {
  /** Up to three, the likeliest first. */
  answers: string[];
  /** What the first rests on. With `nothing`, it is too weak to propose. */
  basis: 'own' | 'spelling' | 'trade' | 'habit' | 'nothing';
  reason: string;
  confidence: Confidence;
  /** The payee's own coded rows, the latest first. */
  own: Coded[];
  /** They are several, and the row is far larger or smaller than any of them. */
  isOdd: boolean;
}

export interface Lessons {
  /** The latest first. */
  coded: Coded[];
  fitsOf: (trade: Trade, isOut: boolean) => Fits;
  lent: (answer: string) => string | undefined;
  /** A payee's kind, as the bookkeeper's other clients have it. */
  elsewhere: (payee: string) => Trade | undefined;
}

/** Votes that an answer needs to be proposed, where one of the payee's own rows gives about 1. */
const ENOUGH = 0.13;
/** Or else how well it must suit the payee's trade, and how far that is to be trusted. */
const SUITED = 0.5;

/** A longer list of a payee's verdicts would take longer to search than it saves. */
const MOST_SHARED = 30;

const REASONS: Record<Known['by'], string> = {
  clients: 'Your other clients have it as',
  merchant: 'Known as',
  likeness: 'It may be a chain known as',
  file: 'The statement marks it as',
  name: 'Its name suggests',
};

/** A reason counts no more than this many of the latest rows. */
const CITED = 8;
const likeLast = once((rows: number) =>
  once((count: number) => `Like ${rows === 1 ? 'the last row' : `${count} of the last ${rows} rows`}`),
);

function likeOwn(own: Own, row: Seen, answer: string): string {
  const like = (rows: Coded[]) => {
    const cited = Math.min(rows.length, CITED);
    const count = countOf(rows, answer, CITED);
    return { text: likeLast(cited)(count), count, share: count / (cited || 1) };
  };
  const all = like(own.worded(row.wording));
  const same = like(own.sameAmount(row.amount));
  if (same.share > all.share || (same.count > 0 && row.payee_id === null))
    return `${same.text} of this amount`;
  if (own.isAnonymous) return 'Usual for such rows, which name no payee';
  return all.count > 0 ? all.text : 'Like earlier rows of this size';
}

const asGuess = (reason: string) => `A guess: ${reason[0]?.toLowerCase()}${reason.slice(1)}`;

const areAlikeButForAmount = (one: Seen, other: Seen) =>
  one.payee_id === other.payee_id &&
  one.vendor === other.vendor &&
  one.wording === other.wording &&
  one.file_category === other.file_category &&
  one.amount < 0 === other.amount < 0;

/** Equal verdicts from a payee's own rows become one object, so that what follows from it is worked out once. */
function sharing(judge: (row: Seen) => Verdict): (row: Seen) => Verdict {
  const given: Verdict[] = [];
  return (row) => {
    const verdict = judge(row);
    if (verdict.basis !== 'own') return verdict;
    const equal = given.find(
      ({ reason, confidence, answers, isOdd }) =>
        isOdd === verdict.isOdd &&
        reason === verdict.reason &&
        confidence === verdict.confidence &&
        answers.length === verdict.answers.length &&
        answers.every((answer, at) => answer === verdict.answers[at]),
    );
    if (!equal && given.length < MOST_SHARED) given.push(verdict);
    return equal ?? verdict;
  };
}

export function learnerOf({ coded, fitsOf, lent, elsewhere }: Lessons) {
  const { whoOf, knownOf, grouped } = identifier(elsewhere, (trade) => fitsOf(trade, true));
  const byWho = grouped(coded);
  const ownOf = once((who: string) =>
    byWho.has(who) ? ownRows(byWho.get(who)!, isAnonymous(who)) : undefined,
  );
  const sideOf = once((sign: string) => {
    const pasts = [...byWho].flatMap(([who, rows]): Past[] =>
      who[0] === sign && who[1] !== '#' ? [{ who, rows }] : [],
    );
    const fits = (trade: Trade) => fitsOf(trade, sign === '-');
    const others = othersOf({ pasts, tradeOf: ({ rows }) => knownOf(rows[0]!)?.trade, fitsOf: fits, lent });
    // A client has few payers, so their payees help to show how steady they are.
    const known = [...byWho].flatMap(([who, rows]) =>
      who[1] === '#' || (sign === '-' && who[0] === '+') ? [] : [rows],
    );
    return { others, fits, steady: steadiness(known), hasHabit: pasts.length >= FEW_PAYEES };
  });
  const nearest = (row: Seen) =>
    row.payee_id === null ? [] : sideOf(whoOf(row)[0]!).others.nearest(whoOf(row), knownOf(row));

  /** Returns a judge of the rows that are like this one in all but their amounts. */
  function judgeFor(like: Seen, known = knownOf(like)): (row: Seen) => Verdict {
    const who = whoOf(like);
    const [own, { others, fits, steady, hasHabit }] = [ownOf(who), sideOf(who[0]!)];
    const backing = others.backing(known, like.payee_id === null || own?.isSettled ? undefined : who);

    function judge(row: Seen): Verdict {
      const rest = backing(Math.round(sizeOf(row)));
      const ownVotes: Votes = own?.votesFor(row) ?? new Map();
      const votes: Votes = new Map();
      const total = totalOf(ownVotes) + rest.total;
      ownVotes.forEach((weight, answer) => votes.set(answer, weight + (rest.votes.get(answer) ?? 0)));
      for (const answer of rest.top) if (!votes.has(answer)) votes.set(answer, rest.votes.get(answer)!);
      const answers = topThree(votes);
      const first = answers[0] ?? '';
      const verdict = (
        basis: Verdict['basis'],
        reason: string,
        confidence: Confidence = 'guess',
      ): Verdict => ({
        answers,
        basis,
        reason: confidence === 'guess' ? asGuess(reason) : reason,
        confidence,
        own: own?.rows ?? [],
        isOdd: own !== undefined && own.rows.length > 1 && !own.isOfTheirSize(row.amount),
      });
      if (isRelayed(who) && !own?.sameAmount(row.amount).length)
        return verdict('nothing', 'It names no payee');

      const whole = votes.get(first) ?? 0;
      if (own && whole >= ENOUGH && ownVotes.has(first)) {
        const reason = likeOwn(own, row, first);
        if (isSure({ own, row, answer: first, steady, trade: known?.trade, ownVotes, rest }))
          return verdict('own', reason, 'sure');
        const isBacked = own.isAnonymous
          ? own.sameAmount(row.amount)[0]?.answer === first
          : whole > total / 2;
        return verdict('own', reason, isBacked ? 'likely' : 'guess');
      }
      const suits = known
        ? known.trust * (fits(known.trade).find(({ key }) => key === first)?.suits ?? 0)
        : 0;
      if (whole < ENOUGH && suits < SUITED) return verdict('nothing', 'Too little is known');
      const spelled = rest.spelling.get(first) ?? 0;
      const traded = rest.trade.get(first) ?? 0;
      if (known && traded > 0 && traded >= spelled)
        return verdict(
          'trade',
          `${REASONS[known.by]} ${TRADES[known.trade].said}`,
          known.by === 'name' || known.by === 'likeness' ? 'guess' : 'likely',
        );
      const twin = spelled > ENOUGH && twinWith(first);
      if (twin) return verdict('spelling', `Spelled like ${twin.rows[0]!.vendor}`);
      return verdict(hasHabit ? 'habit' : 'nothing', 'Usual for this client');
    }
    const near = once(() => nearest(like));
    const twinWith = (answer: string) =>
      near(0).find(({ rows }) => rows.some((row) => lent(row.answer) === answer));

    // Most rows of a payee get the very same verdict, which is then worked out once.
    if (own && !own.isSettled) return sharing(judge);
    const verdicts = new Map<number, Verdict>();
    return (row) => {
      const key = own
        ? own.isUsual(row)
          ? Math.min(own.sameAmount(row.amount).length, 2)
          : -1 - Number(own.isOfTheirSize(row.amount))
        : Math.round(sizeOf(row));
      return verdicts.get(key) ?? verdicts.set(key, judge(row)).get(key)!;
    };
  }

  const judges = new Map<string, (row: Seen) => Verdict>();
  function judgeOf(row: Seen) {
    const key = [row.vendor, row.amount < 0, row.payee_id, row.file_category, row.wording].join('\n');
    return judges.get(key) ?? judges.set(key, judgeFor(row)).get(key)!;
  }
  let last: { row: Seen; judge: (row: Seen) => Verdict } | undefined;
  return {
    /** Other payees that are like the row's. */
    nearest,
    /** `given` is a kind of business that somebody has named for this payee. */
    judge: (row: Seen, given?: Known): Verdict => {
      if (given) return judgeFor(row, given)(row);
      // A payee's rows come together, and most are alike.
      if (!last || !areAlikeButForAmount(last.row, row)) last = { row, judge: judgeOf(row) };
      return last.judge(row);
    },
  };
}
