// What code can say about unreviewed rows before a model is asked. The surer source comes first.
import { once, type Shaped } from '../coding/history.ts';
import type { Confidence } from '../coding/learner.ts';
import { clearingMatches } from '../documents/proposed.ts';
import type { Books } from '../store/books.ts';
import { type Categories, type Category, isTransfer } from './categories.ts';
import type { Part } from './coding.ts';
import type { Learned, Learning } from './learned.ts';
import { paymentMatches, transferMatches } from './matches.ts';
import { ownersMoney, plainly } from './plain-rows.ts';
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
  /** The payee's latest rows are not all coded alike, or are all far from this one in size. */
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

/** Rows that are worded alike, on one account and going one way, are plainly the same thing. */
function plainReader(categories: Categories) {
  const factOf = (row: Waiting): Fact | undefined => {
    const owners = ownersMoney(row, categories);
    if (owners) return owners;
    const plain = plainly(row, categories.stored(row.account_id)!.account);
    return (
      plain && {
        category: plain.role === 'cash' ? categories.find('Cash') : categories.forRole(plain.role),
        source: plain.why,
      }
    );
  };
  const facts = once((_side: number) => new Map<string, Fact | null>());
  return (row: Waiting & Shaped): Fact | undefined => {
    const known = facts(row.account_id * 3 + Math.sign(row.amount));
    let fact = known.get(row.wording);
    if (fact === undefined) known.set(row.wording, (fact = factOf(row) ?? null));
    return fact ?? undefined;
  };
}

/** A row cannot be coded to its own account. */
const isOpenTo = (row: Waiting, fact: Fact) =>
  fact.category && !(fact.parts ?? [fact]).some(({ category }) => category?.account.id === row.account_id);
const fitting = (row: Waiting, fact: Fact | undefined) => (fact && isOpenTo(row, fact) ? fact : undefined);

function overruled(found: Suggestion, { category, source, parts, match, sure }: Fact): Suggestion {
  const others = instead(found, parts ? undefined : category);
  return { category, source, parts, match, confidence: sure ? 'sure' : 'likely', others, always: false };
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
  const byRule = Array<Fact | undefined>(rows.length);
  // Taking one payee's rows together keeps what is known of it in the processor's cache.
  for (const own of Map.groupBy(rows.keys(), (at) => rows[at]!.payee_id).values())
    own.forEach((at) => {
      const row = rows[at]!;
      learned[at] = learning.suggest(row);
      byRule[at] = fitting(row, ruled(row));
    });

  const open = rows.filter((_, at) => !byRule[at]);
  const matches = new Map([
    ...clearingMatches(books, categories, open),
    ...paymentMatches(books, categories, open),
  ]);
  const settled = (row: Waiting, at: number) => byRule[at] ?? fitting(row, matches.get(row.id));

  const mayMove = ({ payee_id }: Waiting, { basis, category }: Learned) =>
    basis !== 'own' || payee_id === null || isTransfer(category!);
  const transfers = transferMatches(
    books,
    categories,
    rows.filter((row, at) => mayMove(row, learned[at]!) && !settled(row, at)),
  );

  const [plain, broad] = [plainReader(categories), ruleApplier(books, categories, rules.filter(isBroad))];
  return rows.map((row, at) => {
    const found = learned[at]!;
    const fact =
      settled(row, at) ??
      fitting(row, transfers.get(row.id)) ??
      (found.basis === 'own' ? undefined : (fitting(row, plain(row)) ?? fitting(row, broad(row))));
    return fact ? overruled(found, fact) : found;
  });
}

/** A suggestion's candidates, as the others of a line that has `category` in their place. */
export const instead = ({ category: first, others }: Suggestion, category: Category | undefined) =>
  [...(first ? [first] : []), ...others].filter(({ name }) => name !== category?.name).slice(0, 2);
