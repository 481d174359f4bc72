// What the rest of the books say of a row: payees spelled like it, payees of its trade, the chart, and habit.
import type { Fits } from './chart-fit.ts';
import {
  add,
  type Coded,
  neighbourFinder,
  once,
  type Past,
  topThree,
  totalOf,
  type Votes,
} from './history.ts';
import type { Known } from './knowledge.ts';
import { nearness, sizeOf } from './own-rows.ts';
import type { Trade } from './trades.ts';

/** How far each counts, where one of the payee's own rows counts for about 1. */
const WEIGHT = { spelling: 0.7, trade: 2, chart: 0.5, habit: 1 };
/** Habit says little until there are this many payees. */
export const FEW_PAYEES = 4;
const LATEST_PAYEES = 150;
/** How well an account must fit a payee, by its trade and the trust in that, to come before any habit. */
const PLAINLY = 0.55;
/** A trade that is trusted this far outweighs a likeness in spelling to a payee that is not of it. */
const TRUSTED = 0.7;

export interface Backing {
  votes: Votes;
  top: string[];
  total: number;
  /** What the votes of payees that are spelled alike, and those of the trade, come to. */
  spelling: Votes;
  trade: Votes;
}

interface Sources {
  /** Those with a payee, the one with the latest row first. */
  pasts: Past[];
  tradeOf: (past: Past) => Trade | undefined;
  fitsOf: (trade: Trade) => Fits;
  /** What another payee may take from a row's answer: not a transfer, nor a whole split. */
  lent: (answer: string) => string | undefined;
}

export function othersOf({ pasts, tradeOf, fitsOf, lent }: Sources) {
  const latestOf = once(({ rows }: Past) =>
    rows.slice(0, 10).map((row: Coded) => ({ answer: lent(row.answer), size: sizeOf(row) })),
  );
  /** Each payee has one vote, however many rows it has, and more of it goes to rows of this size. */
  function poll(some: Past[], size: number, few: number): Votes {
    const votes: Votes = new Map();
    let whole = few;
    some.slice(0, LATEST_PAYEES).forEach((past, age) => {
      const latest = latestOf(past);
      for (const one of latest) {
        const weight = (0.99 ** age * (0.1 + nearness(size, one.size, 1))) / latest.length;
        whole += weight;
        if (one.answer) add(votes, one.answer, weight);
      }
    });
    return new Map([...votes].map(([answer, weight]) => [answer, weight / whole]));
  }

  const byTrade = Map.groupBy(pasts, tradeOf);
  const habit = once((size: number) => poll(pasts, size, FEW_PAYEES));
  const inTrade = once((trade: Trade) => once((size: number) => poll(byTrade.get(trade) ?? [], size, 0.5)));
  const finder = once(() => neighbourFinder(pasts));

  const backed = (votes: Votes, spelling: Votes, trade: Votes): Backing => ({
    votes,
    top: topThree(votes),
    total: totalOf(votes),
    spelling,
    trade,
  });
  const byKind = once((trade: Trade | undefined) =>
    once((trust: number) =>
      once((size: number) => {
        const own: Votes = new Map();
        if (trade) {
          for (const [answer, share] of inTrade(trade)(size)) add(own, answer, WEIGHT.trade * trust * share);
          for (const { key, fit } of fitsOf(trade).slice(0, 3))
            add(own, key, WEIGHT.chart * trust * fit ** 2);
        }
        const votes = new Map(own);
        // What is usual for any payee says less of one whose trade has an account of its own, and never comes before
        // an account that plainly fits.
        const [best] = trade ? fitsOf(trade) : [];
        const habitual = Math.min(
          WEIGHT.habit * (1 - (trust * (best?.suits ?? 0)) / 2),
          trust * (best?.fit ?? 0) >= PLAINLY
            ? Math.max(...own.values()) / Math.max(...habit(size).values(), 0)
            : 1,
        );
        for (const [answer, share] of habit(size)) add(votes, answer, habitual * share);
        return backed(votes, new Map(), own);
      }),
    ),
  );

  return {
    /** Payees that are spelled like this one, and then some of its trade. */
    nearest: (who: string, known: Known | undefined) => [
      ...finder(0)(who).map(({ past }) => past),
      ...((known && byTrade.get(known.trade)?.slice(0, 2)) ?? []),
    ],
    /** Returns a function from a row's size, in whole numbers, to its backing. Without `who`, spelling is left out. */
    backing(known: Known | undefined, who?: string): (size: number) => Backing {
      const ofKind = byKind(known?.trade)(known?.trust ?? 0);
      const spelling: Votes = new Map();
      for (const { past, likeness } of who ? finder(0)(who) : []) {
        // "Tesco Petrol" is spelled like Tesco, and a payroll service's wages like its taxes, but their trades differ.
        if (known && known.trust >= TRUSTED && tradeOf(past) !== known.trade) continue;
        const latest = latestOf(past);
        for (const { answer } of latest)
          if (answer) add(spelling, answer, (WEIGHT.spelling * likeness ** 2) / latest.length);
      }
      if (spelling.size === 0) return ofKind;
      return once((size: number) => {
        const { votes, trade } = ofKind(size);
        const all = new Map(votes);
        for (const [answer, weight] of spelling) add(all, answer, weight);
        return backed(all, spelling, trade);
      });
    },
  };
}
