// A proposal as the window draws it, as a model reads it, and as the schemas of the calls that can follow.
import { objectOf, oneOf } from '../registry/listing.ts';
import type { Json, NextCall } from '../registry/tool.ts';
import { counted, money, moneyByCurrency } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { type Categories, NOT_SURE } from './categories.ts';
import type { Learning } from './learned.ts';
import type { Line, Proposal } from './proposal.ts';
import { byVendor, grouped, largestFirst, shownGroups, shownLines } from './shown-lines.ts';

const VENDORS_AT_ONCE = 25;
/** Past this, a list of names makes a slow grammar, and any text is allowed instead. */
const MOST_CHOICES = 300;

/** Every category that these lines may take. */
export const categoryNames = (categories: Categories, groups: Line[][]) => [
  ...new Set(
    [...categories.offered, ...groups.flatMap(([line]) => line?.category ?? [])].map(({ name }) => name),
  ),
];

export function proposalView(proposal: Proposal, categories: Categories, state: 'open' | 'applied') {
  const groups = grouped(proposal.lines);
  return {
    kind: 'proposal' as const,
    id: idOf('proposal', proposal.id),
    state,
    lines: shownGroups(groups),
    categories: categoryNames(categories, groups),
  };
}

export const briefLines = (lines: Line[]) =>
  shownLines(lines).map(({ vendor, category, amount, currency }) => ({
    vendor,
    category,
    amount: money(amount, currency),
  }));

export const vendorsByCategory = (lines: ReturnType<typeof briefLines>) =>
  [...Map.groupBy(lines, ({ category }) => category)].map(
    ([category, group]) => `${category}: ${group.map(({ vendor }) => vendor).join(', ')}`,
  );

/** Vendors with rows that have no category yet, largest first. */
export const vendorsLeft = ({ lines }: Proposal) =>
  largestFirst(byVendor(lines.filter(({ category }) => !category)));

/** The vendors that a model is asked about next, each with the coded ones that are most like it. */
export const nextVendors = (left: Line[][], learning: Learning) =>
  left.slice(0, VENDORS_AT_ONCE).map((lines, at) => {
    // Later ones are shown fewer, for the prompt to stay short.
    const examples = learning.examples(lines[0]!.row).slice(0, at < 10 ? 2 : 1);
    return {
      vendor: lines[0]!.row.vendor,
      amount: moneyByCurrency(
        lines.map(({ row }) => row),
        ({ amount }) => amount,
      ),
      ...(examples.length > 0 && {
        like: examples.map(({ vendor, category }) => `${vendor} is ${category.name}`).join('; '),
      }),
    };
  });

/** What a model may guess for these rows. Money out is not income, and transfers are for code or the person to name. */
export function guessable(categories: Categories, lines: Line[]) {
  const anyIn = lines.some(({ row }) => row.amount > 0);
  return categories.offered.filter(
    ({ account: { type, role, kind }, elsewhere }) =>
      !elsewhere &&
      !kind &&
      !['ask', 'ignored', 'transit'].includes(role ?? '') &&
      (anyIn || type !== 'income'),
  );
}

const tuple = (prefixItems: Json[]) => ({
  type: 'array',
  prefixItems,
  minItems: prefixItems.length,
  maxItems: prefixItems.length,
});

/** Each vendor is a list and not an object, since a runtime may write an object's fields in any order. */
export function fillCall(categories: Categories, left: Line[][]): NextCall {
  const vendors = left.slice(0, VENDORS_AT_ONCE).map((lines) =>
    tuple([
      { type: 'string', const: lines[0]!.row.vendor },
      // Saying this first makes a small model far likelier to choose the right category. Without the article,
      // it can slide into writing the category's name here too.
      { type: 'string', pattern: '^an? [a-zA-Z &-]{2,30}$' },
      oneOf([...guessable(categories, lines).map(({ name }) => name), NOT_SURE]),
    ]),
  );
  return {
    tool: 'purch_propose_review',
    schema: {
      ...objectOf({ vendors: tuple(vendors) }, ['vendors']),
      // Without examples, a small model may call every vendor a "service". It copies the first for one that it does not know.
      description: `For each vendor, write its name, then exactly what kind of business it is, as in "a florist", "a supermarket chain", "a gas station" or "a software company", then the category that lists that. If you do not know the vendor, choose "${NOT_SURE}".`,
    },
    unfinished: `choose a category for ${counted(left.length, 'vendor')}`,
  };
}

const WHEN = {
  purch_apply_proposal: 'go ahead and save (or post, or finalise) now',
  purch_propose_review: 'change a category, but do not save yet',
};

/** A call that changes some of these lines. A vendor with several rows can also be changed one row at a time. */
export function changeCall(
  tool: 'purch_propose_review' | 'purch_apply_proposal',
  categories: Categories,
  lines: Line[],
): NextCall {
  const vendors = byVendor(lines);
  const ids = vendors
    .filter((group) => group.length > 1)
    .flat()
    .map(({ row }) => idOf('txn', row.id));
  const names = [...vendors.map((group) => group[0]!.row.vendor), ...ids];
  const item = objectOf(
    {
      vendor: names.length > 0 && names.length <= MOST_CHOICES ? oneOf(names) : { type: 'string' },
      category: oneOf([...categories.offered.map(({ name }) => name), NOT_SURE]),
      always: { type: 'boolean', description: 'false for once, this time or an exception' },
    },
    ['vendor', 'category'],
  );
  const argument = tool === 'purch_apply_proposal' ? 'corrections' : 'categories';
  const schema = objectOf({ [argument]: { type: 'array', items: item } }, []);
  const description = 'List only the vendors that the person changed in that message; with none, write {}.';
  return { tool, schema: { ...schema, description }, ...(lines.length > 0 && { when: WHEN[tool] }) };
}
