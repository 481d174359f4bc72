// A proposal as the window draws it, as a model reads it, and as the schemas of the calls that can follow.
import { namesakeIn } from '../coding/merchants.ts';
import { TRADES } from '../coding/trades.ts';
import { objectOf, oneOf } from '../registry/listing.ts';
import type { Json, NextCall } from '../registry/tool.ts';
import { counted, money, moneyByCurrency } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { type Categories, NOT_SURE } from './categories.ts';
import type { Learning } from './learned.ts';
import { SECTOR_APART, SECTOR_QUESTION } from './model-choice.ts';
import { asJudged, type Judged, type Line, type Proposal } from './proposal.ts';
import { byVendor, grouped, largestFirst, shownGroups, shownLines } from './shown-lines.ts';

const VENDORS_AT_ONCE = 25;
/** Past this, a list of names makes a slow grammar, and any text is allowed instead. */
const MOST_CHOICES = 300;

/** Every category that these lines may take. */
export const categoryNames = (categories: Categories, groups: Judged[][]) => [
  ...new Set(
    [...categories.offered, ...groups.flatMap(([line]) => line?.found.category ?? [])].map(
      ({ name }) => name,
    ),
  ),
];

export function proposalView(proposal: Proposal, categories: Categories, state: 'open' | 'applied') {
  const groups = grouped(proposal.lines.map(asJudged));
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

/** Each with the coded payees that are most like it, or else a known merchant that it may be. */
const shownVendors = (asked: Line[][], learning: Learning) =>
  asked.map((lines, at) => {
    const [{ row }] = lines as [Line];
    // Later ones are shown fewer, for the prompt to stay short.
    const examples = learning.examples(row).slice(0, at < 10 ? 2 : 1);
    const merchant = namesakeIn(row.vendor);
    const like =
      examples.map(({ vendor, category }) => `${vendor} is ${category.name}`).join('; ') ||
      (merchant && `${merchant.name} is ${TRADES[merchant.trade].said}`);
    return {
      vendor: row.vendor,
      amount: moneyByCurrency(
        lines.map((line) => line.row),
        ({ amount }) => amount,
      ),
      ...(like && { like }),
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
function fillCall(left: Line[][], asked: Line[][], answer: (lines: Line[]) => Json[], description: string) {
  const vendors = asked.map((lines) =>
    tuple([{ type: 'string', const: lines[0]!.row.vendor }, ...answer(lines)]),
  );
  return {
    tool: 'purch_propose_review',
    schema: { ...objectOf({ vendors: tuple(vendors) }, ['vendors']), description },
    unfinished: `choose a category for ${counted(left.length, 'vendor')}`,
  };
}

const categoryCall = (categories: Categories, left: Line[][], asked: Line[][]): NextCall =>
  fillCall(
    left,
    asked,
    (lines) => [
      // Saying this first makes the right category likelier. Without the article, a model can slide into writing
      // the category's name here too.
      { type: 'string', pattern: '^an? [a-zA-Z &-]{2,30}$' },
      oneOf([...guessable(categories, lines).map(({ name }) => name), NOT_SURE]),
    ],
    `For each vendor, write its name, then exactly what kind of business it is, as in "a florist", "a supermarket chain", "a gas station" or "a software company", then the category that lists that. If you do not know the vendor, choose "${NOT_SURE}".`,
  );

/** The vendors that a model is asked about next, and how. A small one is asked only the sector of those that were paid. */
export function nextQuestion(categories: Categories, left: Line[][], learning: Learning, isSmall: boolean) {
  const paid = isSmall ? left.filter((lines) => lines.every(({ row }) => row.amount < 0)) : [];
  const asked = (paid.length > 0 ? paid : left).slice(0, VENDORS_AT_ONCE);
  const vendors = shownVendors(asked, learning);
  if (paid.length === 0) return { vendors, call: categoryCall(categories, left, asked) };
  const sector = { type: 'string', maxLength: 30 };
  const names = vendors.map(({ vendor, like }) => (like ? `${vendor} (${like})` : vendor));
  const call = fillCall(left, asked, () => [sector], SECTOR_QUESTION);
  const entries = vendors.map(({ vendor }, at) => ({ name: vendor, given: names[at] }));
  const apart = { ...SECTOR_APART, argument: 'vendors', entries };
  return { vendors, call: { ...call, given: JSON.stringify({ vendors: names }), apart } satisfies NextCall };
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
