// A proposal's rows, gathered into the lines that a person decides on.
import { z } from 'zod';
import { add } from '../coding/history.ts';
import { boolean, int, objects, string, strings } from '../registry/shapes.ts';
import { shortened, sum } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import type { Suggestion } from './prefill.ts';
import { asJudged, type Judged, type Line } from './proposal.ts';

/** What one message to the window can carry. Every line is still counted and added up whole. */
export const MOST_LISTED = 20_000;
export const SPLIT = 'Split';

export const PROPOSAL_LINE = {
  vendor: string,
  category: string.nullable(),
  source: string,
  always: boolean,
  others: strings,
  sure: boolean,
  confidence: z.enum(['sure', 'likely', 'guess']).nullable(),
  parts: objects({ category: string, amount: int }).optional(),
  for_model: boolean.optional().describe('Too little is known of it, so a model would be asked.'),
  amount: int,
  currency: string,
  count: int.describe('How many rows the line has. In a very long queue, rows lists only the first of them.'),
  rows: objects({ id: string, date: string, amount: int, description: string }),
};

export const largestFirst = <One extends Pick<Line, 'row'>>(groups: One[][]) =>
  groups
    .map((lines) => ({ lines, size: lines.reduce((size, { row }) => size + Math.abs(row.amount), 0) }))
    .sort((a, b) => b.size - a.size)
    .map(({ lines }) => lines);

export const byVendor = <One extends Pick<Line, 'row'>>(lines: One[]) => [
  ...Map.groupBy(lines, ({ row }) => row.payee_id ?? row.vendor.toLowerCase()).values(),
];

const sayTheSame = (one: Suggestion, other: Suggestion) =>
  one.source === other.source &&
  one.category?.name === other.category?.name &&
  one.confidence === other.confidence &&
  one.always === other.always &&
  !one.parts === !other.parts;

const areAlike = (one: Judged, other: Judged) =>
  one.row.currency === other.row.currency &&
  one.row.amount < 0 === other.row.amount < 0 &&
  (one.found === other.found || sayTheSame(one.found, other.found));

function groupsOfVendor(own: Judged[]): Judged[][] {
  const groups: Judged[][] = [];
  own.forEach((line) => {
    let at = 0;
    while (at < groups.length && !areAlike(groups[at]![0]!, line)) at++;
    (groups[at] ??= []).push(line);
  });
  return groups;
}

/** One group for each vendor, or more where its rows differ. */
export const grouped = (lines: Judged[]) => largestFirst(byVendor(lines).flatMap(groupsOfVendor));

function othersOf(group: Judged[]): string[] {
  const { category, others: first } = group[0]!.found;
  const some = group.slice(0, 20);
  const most = category ? 2 : 3;
  // Most rows of a line have the very same list.
  if (some.every(({ found }) => found.others === first))
    return [...new Set(first.map(({ name }) => name))].slice(0, most);
  const votes = new Map<string, number>();
  for (const { found } of some) found.others.forEach(({ name }, at) => add(votes, name, 1 / (at + 1)));
  return [...votes.keys()].sort((a, b) => votes.get(b)! - votes.get(a)!).slice(0, most);
}

const partsOf = (group: Judged[]) =>
  [
    ...Map.groupBy(
      group.flatMap(({ found }) => found.parts ?? []),
      ({ category }) => category.name,
    ),
  ].map(([category, parts]) => ({ category, amount: sum(parts, ({ amount }) => amount) }));

/** How many rows each line may list, for all to fit in `most`. Every line lists one. */
function rowsEach(groups: Judged[][], most: number): number {
  const sizes = groups.map(({ length }) => length).sort((a, b) => a - b);
  let left = most;
  for (const [at, size] of sizes.entries()) {
    const share = Math.floor(left / (sizes.length - at));
    if (size > share) return Math.max(share, 1);
    left -= size;
  }
  return Infinity;
}

export function shownGroups(groups: Judged[][], most = MOST_LISTED) {
  const each = rowsEach(groups, most);
  return groups.map((group) => {
    const { row, found } = group[0]!;
    const { category, source, always, confidence, parts, isHunch } = found;
    return {
      vendor: row.vendor,
      category: parts ? SPLIT : (category?.name ?? null),
      source: category ? source : 'Not filled in',
      always,
      others: othersOf(group),
      sure: category !== undefined && confidence === 'sure',
      confidence: category ? confidence : null,
      ...(parts && { parts: partsOf(group) }),
      ...((!category || isHunch) && { for_model: true }),
      amount: sum(group, (line) => line.row.amount),
      currency: row.currency,
      count: group.length,
      rows: group.slice(0, each).map(({ row: { id, date, amount, description } }) => ({
        id: idOf('txn', id),
        date,
        amount,
        description: shortened(description, 120),
      })),
    };
  });
}

export const shownLines = (lines: Line[]) => shownGroups(grouped(lines.map(asJudged)));
