// Words that open data uses mostly for one kind of business.
import type { Trade } from '../resources/saybooks/coding/trades.ts';
import { hintWords } from '../resources/saybooks/coding/trade-words.ts';
import { INDUSTRIES, TAGS } from './open-kinds.ts';

/** A text about one kind of place, industry or brand. With no trade, it is of a kind that we do not have. */
export interface Text {
  trade: string | undefined;
  text: string;
  weight: number;
}

export type Presets = Record<string, { name?: string; aliases?: string[]; terms?: string[] }>;
export type Industries = Record<string, { Title: string; Description?: string }>;

const pairs = (lists: Partial<Record<Trade, string>>) =>
  Object.entries(lists).flatMap(([trade, list]) => list.split(/\s+/).map((one) => [one, trade] as const));

/** What mappers search for to find each kind of place. People chose those words for it, so they count double. */
export function placeTexts(presets: Presets): Text[] {
  const trades = new Map(pairs(TAGS));
  return Object.entries(presets)
    .filter(([path]) => /^(shop|craft|office|amenity|healthcare|tourism|leisure)\//.test(path))
    .map(([path, { name, aliases, terms }]) => ({
      trade: trades.get(path.split('/')[1]!),
      text: [name, aliases, terms].flat().join(' '),
      weight: 2,
    }));
}

export function industryTexts(industries: Industries): Text[] {
  const starts = pairs(INDUSTRIES).sort(([a], [b]) => b.length - a.length);
  return Object.entries(industries)
    .filter(([code, { Description }]) => code.length >= 5 && !Description?.startsWith('See industry'))
    .map(([code, { Title, Description = '' }]) => ({
      trade: starts.find(([start]) => code.startsWith(start))?.[1],
      text: `${Title} ${Description}`.replace(/\(except[^)]*\)|Cross-Ref.*/gs, ''),
      weight: 1,
    }));
}

/** The share of a word's uses that one trade must have, with one more use counted against it. */
const MOSTLY = 0.6;
/** Trades that share their words, and mostly their accounts. A word of both goes to the one that uses it more. */
const KIN: Record<string, string> = {
  repairs: 'hardware',
  grocery: 'restaurant',
  fuel: 'car',
  parking: 'car',
};

const weightOf = (texts: Text[]) => texts.reduce((sum, { weight }) => sum + weight, 0);
const largest = (texts: Text[], keyOf: (text: Text) => unknown) =>
  [...Map.groupBy(texts, keyOf).values()].sort((a, b) => weightOf(b) - weightOf(a))[0]!;

export function wordsByTrade(texts: Text[]): Record<string, string> {
  const uses = texts.flatMap((one) => [...new Set(hintWords(one.text))].map((text) => ({ ...one, text })));
  const found = [...Map.groupBy(uses, ({ text }) => text).values()].flatMap((all) => {
    const most = largest(all, ({ trade = '' }) => KIN[trade] ?? trade);
    const [use] = largest(most, ({ trade }) => trade);
    return use?.trade && weightOf(most) / (weightOf(all) + 1) >= MOSTLY ? use : [];
  });
  return Object.fromEntries(
    [...Map.groupBy(found, ({ trade }) => trade)].map(([trade, own]) => [
      trade,
      own
        .map(({ text }) => text)
        .sort()
        .join(' '),
    ]),
  );
}
