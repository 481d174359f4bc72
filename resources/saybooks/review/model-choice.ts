// A small model knows what a vendor sells far better than where that belongs in a chart, and being shown the chart
// only misleads it. So it is asked the first, and code takes the second step.
import { tradeHinted, tradeInWords } from '../coding/trade-words.ts';
import { folded } from '../registry/names.ts';
import type { Categories, Category } from './categories.ts';
import type { Learning } from './learned.ts';
import type { Waiting } from './waiting.ts';

/** Each is a word of one trade. */
export const SECTORS = `restaurant, groceries, fuel, parking, automotive, transit, travel, hardware, building,
  industrial, maintenance, cleaning, stationery, electronics, furniture, clothing, gifts, health, software, telecom,
  utility, shipping, advertising, insurance, education, entertainment, government, rent, consulting`.split(
  /,\s+/,
);
/** The only way to give no sector. Allowed "unknown" or its own words, a small model repeats those for every vendor. */
export const PERSON = 'person';

const EXAMPLES = [
  ['Harlow Roofing & Sid', 'building'],
  ['Zentrio', 'software'],
  ['Luigis On Main', 'restaurant'],
  ['Midtown Brake Ctr', 'automotive'],
  ['Dana Whitlock', PERSON],
  ['Patel Bros', 'groceries'],
  ['Millers Home Ctr', 'hardware'],
  ['Safety First Cert', 'education'],
  ['Rapid Frt Sys', 'shipping'],
  ['Acme Valve', 'industrial'],
];

export const SECTOR_QUESTION = `These vendors are from a bank statement, and some names are cut short. For each, write its name and then its likeliest sector: ${[...SECTORS, PERSON].join(', ')}. Guess from any word or part of a word in the name. For example: ${JSON.stringify({ vendors: EXAMPLES })}.`;

/** The sector that a word of the name hints at, which the model is told and may overrule. */
export function sectorHinted(vendor: string): string | undefined {
  const trade = tradeHinted(vendor);
  return trade && SECTORS.find((sector) => tradeInWords(sector) === trade);
}

/** Words that any business might be described by. */
const EMPTY = /^(and|for|the|service|store|shop|compan|busines|online|general|provider|money|unknown)/;

const stems = (text: string) =>
  folded(text)
    .split(' ')
    .flatMap((word) => (word.length < 3 || EMPTY.test(word) ? [] : word.replace(/s$/, '').slice(0, 6)));

/**
 * The category for this kind of `business`. One that the model named stands where a payee like this one has it. A kind
 * that is no known trade takes the one expense whose words it fits. Otherwise the person is asked: a wrong guess is worse.
 */
export function byTrade(
  categories: Categories,
  learning: Learning,
  row: Waiting,
  business: string,
  chosen: Category | undefined,
): Category {
  if (business === PERSON) return categories.forRole('ask');
  const said = folded(chosen?.name ?? business);
  const example = learning.examples(row).find(({ category }) => folded(category.name) === said);
  if (example) return example.category;
  const trade = tradeInWords(business);
  const found = trade && learning.suggestAs(row, trade);
  if (found?.basis === 'trade' && found.category) return found.category;
  const open = chosen ? [chosen] : categories.offered.filter(({ account }) => account.type === 'expense');
  const [only, another] = open.filter(({ name, account }) =>
    stems(`${name} ${account.about}`).some((stem) => stems(business).includes(stem)),
  );
  return only && !another ? only : categories.forRole('ask');
}
