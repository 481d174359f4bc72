// A small model knows what kind of business a vendor is far better than where that belongs in a chart, so code
// takes the second step.
import { tradeInWords } from '../coding/trade-words.ts';
import { folded } from '../registry/names.ts';
import type { Categories, Category } from './categories.ts';
import type { Learning } from './learned.ts';
import type { Waiting } from './waiting.ts';

/** Words that any business might be described by. */
const EMPTY = /^(and|for|the|service|store|shop|compan|busines|online|general|provider|money)/;

const stems = (text: string) =>
  folded(text)
    .split(' ')
    .flatMap((word) => (word.length < 3 || EMPTY.test(word) ? [] : word.replace(/s$/, '').slice(0, 6)));

/**
 * The category for this kind of `business`. The model's own choice stands where a payee like this one has it, or where
 * the kind has no account and its words fit the chosen one's. Otherwise the person is asked: a wrong guess is worse.
 */
export function byTrade(
  categories: Categories,
  learning: Learning,
  row: Waiting,
  business: string,
  chosen: Category,
): Category {
  if (learning.examples(row).some(({ category }) => category.name === chosen.name)) return chosen;
  const trade = tradeInWords(business);
  const found = trade && learning.suggestAs(row, trade);
  if (found?.basis === 'trade' && found.category) return found.category;
  const own = stems(`${chosen.name} ${chosen.account.about}`);
  return stems(business).some((stem) => own.includes(stem)) ? chosen : categories.forRole('ask');
}
