// What code can say about unreviewed rows before a model is asked. The surer source comes first.
import { once, type Shaped } from '../coding/history.ts';
import type { Confidence } from '../coding/learner.ts';
import { clearingMatches } from '../documents/proposed.ts';
import type { Books } from '../store/books.ts';
import { type Categories, type Category, isTransfer } from './categories.ts';
import type { Part } from './coding.ts';
import type { Learned, Learning } from './learned.ts';
import { paymentMatches, transferMatches } from './matches.ts';
import { plainly } from './plain-rows.ts';
import {
  activeRules,
  isBroad,
  partsOfRule,
  type Rule,
  ruleFinder,
  splitByRule,
  wholeWordTester,
} from './rules.ts';
import type { Waiting } from './waiting.ts';

export interface Suggestion {
  /** For a split, that of its first part. */
  category: Category | undefined;
  source: string;
  confidence: Confidence;
  /** The next likeliest categories. */
  others: Category[];
  /** Whether accepting it also holds for the vendor's future rows. */
  always: boolean;
  parts?: Part[] | undefined;
  /** What accepting it records, such as the payment of an invoice. */
  match?: string | undefined;
  isRemembered?: boolean;
  /** The payee's latest rows are not all coded alike. */
  isMixed?: boolean;
  /** It rests only on what is usual for this client, so a model may still be asked. */
  isHunch?: boolean;
}

type Fact = Pick<Suggestion, 'category' | 'source' | 'parts' | 'match'> & { sure?: boolean };

function ruleApplier(books: Books, categories: Categories, rules: Rule[]) {
  const find = ruleFinder(rules);
  const read = once((rule: Rule) => ({
    category: categories.stored(rule.category_id)!,
    source: `Your rule: ${rule.label}`,
    shares: partsOfRule(books, rule),
    isWhole: wholeWordTester(rule),
  }));
  return (row: Waiting & Shaped): Fact | undefined => {
    const rule = find(row);
    if (!rule) return undefined;
    const { category, source, shares, isWhole } = read(rule);
    const sure = isWhole(row);
    if (shares.length === 0) return { category, source, sure };
    const parts = splitByRule(categories, category, shares, row.amount);
    return parts && { category: parts[0]?.category, source, sure, ...(parts.length > 1 && { parts }) };
  };
}

/** A suggestion for each row. `rows` should be all the unreviewed ones, so that transfers find their other side. */
export function prefill(
  books: Books,
  categories: Categories,
  learning: Learning,
  rows: (Waiting & Shaped)[],
): Suggestion[] {
  const rules = activeRules(books);
  const ruled = ruleApplier(
    books,
    categories,
    rules.filter((rule) => !isBroad(rule)),
  );
  const learned = Array<Learned>(rows.length);
  const facts = Array<Fact | undefined>(rows.length);
  /** A row cannot be coded to its own account. */
  function take(at: number, fact: Fact | undefined): void {
    if (!fact?.category) return;
    const own = rows[at]!.account_id;
    if (!(fact.parts ?? [fact]).some(({ category }) => category?.account.id === own)) facts[at] = fact;
  }
  // Taking one payee's rows together keeps what is known of it in the processor's cache.
  for (const own of Map.groupBy(rows.keys(), (at) => rows[at]!.payee_id).values())
    for (const at of own) {
      learned[at] = learning.suggest(rows[at]!);
      take(at, ruled(rows[at]!));
    }
  /** Of the rows with no fact yet, those that `isOpen` get the one that `finder` has for them. */
  function offer(
    isOpen: (found: Learned, row: Waiting) => boolean,
    finder: (open: (Waiting & Shaped)[]) => (row: Waiting & Shaped) => Fact | undefined,
  ): void {
    const open: number[] = [];
    rows.forEach((row, at) => !facts[at] && isOpen(learned[at]!, row) && open.push(at));
    const factOf = finder(open.map((at) => rows[at]!));
    for (const at of open) take(at, factOf(rows[at]!));
  }

  offer(
    () => true,
    (open) => {
      const matches = new Map([
        ...clearingMatches(books, categories, open),
        ...paymentMatches(books, categories, open),
      ]);
      return ({ id }) => matches.get(id);
    },
  );
  offer(
    ({ basis, category }, row) => basis !== 'own' || row.payee_id === null || isTransfer(category!),
    (open) => {
      const transfers = transferMatches(books, categories, open);
      return ({ id }) => transfers.get(id);
    },
  );

  const plainFact = (row: Waiting) => {
    const plain = plainly(row, categories.stored(row.account_id)!.account);
    return (
      plain && {
        category: plain.role === 'cash' ? categories.find('Cash') : categories.forRole(plain.role),
        source: plain.why,
      }
    );
  };
  const plainFacts = once((_wording: string) => new Map<number, Fact | undefined>());
  const isNew = ({ basis }: Learned) => basis !== 'own';
  offer(isNew, () => (row) => {
    const [known, key] = [plainFacts(row.wording), row.account_id * 3 + Math.sign(row.amount)];
    return (known.has(key) ? known : known.set(key, plainFact(row))).get(key);
  });
  offer(isNew, () => ruleApplier(books, categories, rules.filter(isBroad)));

  return learned.map((found, at) => {
    const fact = facts[at];
    if (!fact) return found;
    const { category, source, parts, match, sure } = fact;
    const others = instead(found, parts ? undefined : category);
    return { category, source, parts, match, confidence: sure ? 'sure' : 'likely', others, always: false };
  });
}

/** A suggestion's candidates, as the others of a line that has `category` in their place. */
export const instead = ({ category: first, others }: Suggestion, category: Category | undefined) =>
  [...(first ? [first] : []), ...others].filter(({ name }) => name !== category?.name).slice(0, 2);
