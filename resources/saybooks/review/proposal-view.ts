// A proposal as the window draws it, as a model reads it, and as the schemas of the calls that can follow.
import { objectOf, oneOf } from '../registry/listing.ts';
import { boolean, int, objects, string } from '../registry/shapes.ts';
import type { NextCall } from '../registry/tool.ts';
import { counted, money, moneyByCurrency, shortened, sum } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { type Categories, NOT_SURE } from './categories.ts';
import { byVendor, type Line, type Proposal } from './proposal.ts';

const VENDORS_AT_ONCE = 25;
/** Past this, a list of names makes a slow grammar, and any text is allowed instead. */
const MOST_CHOICES = 300;

const size = (lines: Line[]) => sum(lines, ({ row }) => Math.abs(row.amount));
const largestFirst = (groups: Line[][]) =>
  groups
    .map((lines) => ({ lines, size: size(lines) }))
    .sort((a, b) => b.size - a.size)
    .map(({ lines }) => lines);

export const PROPOSAL_LINE = {
  vendor: string,
  category: string.nullable(),
  source: string,
  always: boolean,
  amount: int,
  currency: string,
  rows: objects({ id: string, date: string, amount: int, description: string }),
};

/** One line for each vendor, or more where its rows differ. */
export function shownLines(lines: Line[]) {
  const key = ({ row, category, source, always }: Line) =>
    JSON.stringify([row.vendor.toLowerCase(), row.currency, category?.name, source, always]);
  return largestFirst([...Map.groupBy(lines, key).values()]).map((group) => {
    const [{ row, category, source, always }] = group as [Line];
    return {
      vendor: row.vendor,
      category: category?.name ?? null,
      source: category ? (source ?? '') : 'Not filled in',
      always,
      amount: sum(group, (line) => line.row.amount),
      currency: row.currency,
      rows: group.map(({ row: { id, date, amount, description } }) => ({
        id: idOf('txn', id),
        date,
        amount,
        description: shortened(description, 120),
      })),
    };
  });
}

export function proposalView(proposal: Proposal, categories: Categories, state: 'open' | 'applied') {
  const names = categories.offered.map(({ name }) => name);
  const lines = shownLines(proposal.lines);
  const used = lines.flatMap(({ category }) => category ?? []);
  return {
    kind: 'proposal' as const,
    id: idOf('proposal', proposal.id),
    state,
    lines,
    categories: [...new Set([...names, ...used])],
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

export const nextVendors = (left: Line[][]) =>
  left.slice(0, VENDORS_AT_ONCE).map((lines) => ({
    vendor: lines[0]!.row.vendor,
    amount: moneyByCurrency(
      lines.map(({ row }) => row),
      ({ amount }) => amount,
    ),
  }));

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

export function fillCall(categories: Categories, left: Line[][]): NextCall {
  const prefixItems = left.slice(0, VENDORS_AT_ONCE).map((lines) =>
    objectOf(
      {
        vendor: { type: 'string', const: lines[0]!.row.vendor },
        // Saying this first makes a small model far likelier to choose the right category. Without the article,
        // it can slide into writing the category's name here too.
        business: { type: 'string', pattern: '^an? [a-zA-Z &-]{2,30}$' },
        category: oneOf([...guessable(categories, lines).map(({ name }) => name), NOT_SURE]),
      },
      ['vendor', 'business', 'category'],
    ),
  );
  const list = { type: 'array', prefixItems, minItems: prefixItems.length, maxItems: prefixItems.length };
  return {
    tool: 'purch_propose_review',
    schema: {
      ...objectOf({ categories: list }, ['categories']),
      // Without examples, a small model may call every vendor a "service". It copies the first for one that it does not know.
      description: `For each vendor, say exactly what kind of business it is, as in "florist", "supermarket chain", "gas station" or "software company". Then choose the category that lists that. If you do not know the vendor, choose "${NOT_SURE}".`,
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
