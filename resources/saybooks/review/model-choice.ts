// A small model knows what a vendor sells far better than where that belongs in a chart, and being shown the chart
// only misleads it. So it is asked the first, and code takes the second step.
import { tradeHinted, tradeInWords } from '../coding/trade-words.ts';
import type { Trade } from '../coding/trades.ts';
import { folded } from '../registry/names.ts';
import type { Categories, Category } from './categories.ts';
import type { Learning } from './learned.ts';
import type { Waiting } from './waiting.ts';

/**
 * Each is a word of one trade. Left to its own words, a small model falls into one empty phrase for every vendor.
 * A vague word, such as "retail", "telecom" or "consulting", would draw every vendor that the model does not know.
 */
export const SECTORS =
  `restaurant, groceries, gasoline, parking, automotive, transit, travel, hardware, building,
  industrial, maintenance, cleaning, stationery, electronics, clothing, gifts, pharmacy, software, website,
  phone, utility, courier, advertising, insurance, education, tickets, tax, rent, legal`.split(/,\s+/);

const EXAMPLES = [
  ['Harlow Roofing & Sid', 'building'],
  ['Zoho', 'software'],
  ['Luigis On Main', 'restaurant'],
  ['Midtown Brake Ctr', 'automotive'],
  ['Millers Home Ctr', 'hardware'],
  ['Safety First Cert', 'education'],
  ['Acme Valve', 'industrial'],
];
const MORE_EXAMPLES = [
  ['Formsly', 'software'],
  ['Bayview Apothec', 'pharmacy'],
  ['Northside Signs', 'advertising'],
  ['Hillcrest Produce LT', 'groceries'],
  ['Voltline Compone', 'electronics'],
  ['Golden Lotus Thai', 'restaurant'],
];
const UNKNOWN = ['Kestrel Holdings', 'unknown'];

export const SECTOR_QUESTION = `These vendors are from a bank statement, and some names are cut short. For each, write its name and then its likeliest sector: ${SECTORS.join(', ')}, or a word of your own. Guess from any word or part of a word in the name. For example: ${JSON.stringify({ vendors: EXAMPLES.toSpliced(4, 0, UNKNOWN) })}.`;

/** The same question for one vendor at a time. The runtime reads its examples once, so there can be more. */
export const SECTOR_APART = {
  question: `Each message is the name of a vendor on a business card statement, and may be cut short. Give its likeliest sector: ${SECTORS.join(', ')}.`,
  key: 'sector',
  values: [...SECTORS, 'unknown'],
  examples: [...EXAMPLES, ...MORE_EXAMPLES].map(([given, answer]) => ({ given, answer })),
};

/** Words that any business might be described by. */
const EMPTY = /^(and|for|the|service|store|shop|compan|busines|online|general|provider|money|unknown)/;

const stems = (text: string) =>
  folded(text)
    .split(' ')
    .flatMap((word) => (word.length < 3 || EMPTY.test(word) ? [] : word.replace(/s$/, '').slice(0, 6)));

/**
 * The category for this kind of `business`. One that the model named stands where a payee like this one has it. A kind
 * that is no known trade takes the one expense whose words it fits, or else what a word of the name hints at.
 * Otherwise the person is asked: a wrong guess is worse.
 */
export function byTrade(
  categories: Categories,
  learning: Learning,
  row: Waiting,
  business: string,
  chosen: Category | undefined,
): Category {
  const said = folded(chosen?.name ?? business);
  const example = learning.examples(row).find(({ category }) => folded(category.name) === said);
  if (example) return example.category;
  const ofTrade = (trade: Trade | undefined) => {
    const found = trade && learning.suggestAs(row, trade);
    return found?.basis === 'trade' ? found.category : undefined;
  };
  const named = ofTrade(tradeInWords(business));
  if (named) return named;
  const open = chosen ? [chosen] : categories.offered.filter(({ account }) => account.type === 'expense');
  const [only, another] = open.filter(({ name, account }) =>
    stems(`${name} ${account.about}`).some((stem) => stems(business).includes(stem)),
  );
  return only && !another ? only : (ofTrade(tradeHinted(row.vendor)) ?? categories.forRole('ask'));
}
