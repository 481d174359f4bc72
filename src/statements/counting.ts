export function count<T>(items: Iterable<T>, test: (item: T) => unknown): number {
  let found = 0;
  for (const item of items) if (test(item)) found++;
  return found;
}

export function sum<T>(items: Iterable<T>, value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** The item with the highest score; the first of equals. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let found: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [found, highest] = [item, value];
  }
  return found;
}

export function commonest<T>(items: Iterable<T>): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return best(counts, ([, times]) => times)?.[0];
}

export const median = (values: readonly number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** Splits a list wherever `parts` holds between two neighbours. */
export function runsOf<T>(items: readonly T[], parts: (before: T, after: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const [index, item] of items.entries()) {
    if (index === 0 || parts(items[index - 1]!, item)) runs.push([item]);
    else runs.at(-1)!.push(item);
  }
  return runs;
}

export const plural = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const rowCount = (statements: readonly { rows: readonly unknown[] }[]) =>
  sum(statements, ({ rows }) => rows.length);
