import { hash } from 'node:crypto';

/** Chance that is the same for the same seed. */
export interface Dice {
  /** A whole number, both ends included. */
  between(least: number, most: number): number;
  oneIn(times: number): boolean;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
  digits(count: number): string;
}

export function diceFor(seed: number | string): Dice {
  let thrown = 0;
  const next = () => hash('sha1', `${seed} ${thrown++}`, 'buffer').readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    between,
    oneIn: (times) => between(1, times) === 1,
    pick: (items) => items[between(0, items.length - 1)]!,
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
    digits: (count) => Array.from({ length: count }, () => between(0, 9)).join(''),
  };
}
