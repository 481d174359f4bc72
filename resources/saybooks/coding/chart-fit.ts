// Which accounts of a chart suit a kind of business. The chart may be renamed or imported, so only its words tell.
import { folded } from '../registry/names.ts';
import { ALL_TRADES, type Trade, TRADES } from './trades.ts';

export interface Heading {
  key: string;
  name: string;
  about: string;
  /** From 0 to 1: how likely it is that this client uses the account at all. */
  standing: number;
}

/** `suits` is by the account's words alone, and `fit` also by its standing. */
export type Fits = { key: string; suits: number; fit: number }[];

const EMPTY = new Set(['and', 'of', 'other', 'general', 'expense', 'cost']);
const wordsOf = (text: string) =>
  folded(text)
    .split(' ')
    .map((word) => word.replace(/(?<=...)(ies|s|y)$/, ''))
    .filter((word) => /\p{L}/u.test(word) && !EMPTY.has(word));

/** Charts shorten their words: "Equip", "Maint". */
const has = (own: string[], word: string) =>
  own.some((one) => one === word || (one.length > 3 && word.startsWith(one)));

/** What each later phrase of a trade, and each fallback, counts for beside the one before. */
const [NEXT_BEST, FALLBACK] = [0.98, 0.7];
/** What an account is for says less than its name does. */
const IN_ABOUT = 0.8;
/** An account that suits a trade less than this does not say that its payees are of that trade. */
const CLEARLY = 0.6;

export function chartFitter(headings: Heading[]) {
  const chart = headings.map((one) => ({ ...one, own: wordsOf(one.name), said: wordsOf(one.about) }));
  const fitting = (trade: Trade): Fits => {
    const { accounts, never = '' } = TRADES[trade];
    const ranked = accounts
      .split('; ')
      .flatMap((tier, depth) =>
        tier
          .split(', ')
          .map((phrase, at) => ({ words: wordsOf(phrase), worth: FALLBACK ** depth * NEXT_BEST ** at })),
      );
    return chart
      .filter(({ own }) => !never || !own.some((word) => word.startsWith(never)))
      .flatMap(({ key, own, said, standing }) => {
        const within = (some: string[]) =>
          ranked.find(({ words }) => words.every((word) => has(some, word)))?.worth ?? 0;
        // "Equipment rental" suits a computer shop less than "Equipment" does.
        const explained = own.filter((word) =>
          ranked.flatMap(({ words }) => words).some((one) => has([word], one)),
        ).length;
        const fit = Math.max(
          within(own) * (0.7 + (0.3 * explained) / own.length) || 0,
          within(said) * IN_ABOUT,
        );
        return fit > 0 ? { key, suits: fit, fit: fit * standing } : [];
      })
      .sort((a, b) => b.fit - a.fit);
  };
  const known = new Map<Trade, Fits>();
  const forTrade = (trade: Trade) => known.get(trade) ?? known.set(trade, fitting(trade)).get(trade)!;
  return {
    forTrade,
    /** The account whose name is the file's category, or its last part. */
    named: (category: string) =>
      chart.find(({ own }) => own.length > 0 && own.join() === wordsOf(category.split(':').at(-1)!).join())
        ?.key,
    /** The kind of business that an account is first of all for. */
    tradeOf: (key: string) =>
      ALL_TRADES.map((trade) => ({ trade, best: forTrade(trade)[0] }))
        .filter(({ best }) => best?.key === key && best.fit > CLEARLY)
        .sort((a, b) => b.best!.fit - a.best!.fit)[0]?.trade,
  };
}
