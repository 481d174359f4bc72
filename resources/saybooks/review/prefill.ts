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
  const partsOf = once((rule: Rule) => partsOfRule(books, rule));
  const testerOf = once(wholeWordTester);
  return (row: Waiting & Shaped): Fact | undefined => {
    const rule = find(row);
    if (!rule) return undefined;
    const [category, source] = [categories.stored(rule.category_id)!, `Your rule: ${rule.label}`];
    const sure = testerOf(rule)(row);
    if (partsOf(rule).length === 0) return { category, source, sure };
    const parts = splitByRule(categories, category, partsOf(rule), row.amount);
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
  // Taking one payee's rows together keeps what is known of it in the processor's cache.
  const learned = Array.from<Learned>({ length: rows.length });
  for (const own of Map.groupBy(rows.keys(), (at) => rows[at]!.payee_id).values())
    for (const at of own) learned[at] = learning.suggest(rows[at]!);
  const facts = new Map<number, Fact>();
  /** Returns the rows that got no fact. A row cannot be coded to its own account. */
  const take = <Row extends Waiting>(some: Row[], factOf: (row: Row) => Fact | undefined) =>
    some.filter((row) => {
      const fact = factOf(row);
      if (!fact?.category) return true;
      if ((fact.parts ?? [fact]).some(({ category }) => category?.account.id === row.account_id)) return true;
      facts.set(row.id, fact);
      return false;
    });

  const rules = activeRules(books);
  const unruled = take(
    rows,
    ruleApplier(
      books,
      categories,
      rules.filter((rule) => !isBroad(rule)),
    ),
  );
  const payments = paymentMatches(books, categories, unruled);
  const cleared = clearingMatches(books, categories, unruled);
  take(unruled, ({ id }) => payments.get(id) ?? cleared.get(id));

  const unless = (holds: (found: Learned, row: Waiting) => boolean) =>
    rows.filter((row, at) => !holds(learned[at]!, row) && !facts.has(row.id));
  const unknown = unless(
    ({ basis, category }, row) => basis === 'own' && row.payee_id !== null && !isTransfer(category!),
  );
  const transfers = transferMatches(books, categories, unknown);
  take(unknown, ({ id }) => transfers.get(id));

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
  const rest = take(
    unless(({ basis }) => basis === 'own'),
    (row) => {
      const [known, key] = [plainFacts(row.wording), row.account_id * 3 + Math.sign(row.amount)];
      return (known.has(key) ? known : known.set(key, plainFact(row))).get(key);
    },
  );
  take(rest, ruleApplier(books, categories, rules.filter(isBroad)));

  return learned.map((found, at) => {
    const fact = facts.get(rows[at]!.id);
    if (!fact) return found;
    const { category, source, parts, match, sure } = fact;
    const others = instead(found, parts ? undefined : category);
    return { category, source, parts, match, confidence: sure ? 'sure' : 'likely', others, always: false };
  });
}

/** A suggestion's candidates, as the others of a line that has `category` in their place. */
export const instead = ({ category: first, others }: Suggestion, category: Category | undefined) =>
  [...(first ? [first] : []), ...others].filter(({ name }) => name !== category?.name).slice(0, 2);
