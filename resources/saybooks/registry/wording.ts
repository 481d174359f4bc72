import { sum } from '../../../src/statements/counting.ts';
import { displayAmount } from '../../../src/statements/money.ts';

export { sum };

export const money: (amount: number, currency: string) => string = displayAmount;

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;

export const shortened = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;

/** Each amount in minor units and, as `<name>_display`, ready to quote. */
export function amounts<Name extends string>(currency: string, figures: Record<Name, number>) {
  const entries = Object.entries<number>(figures).flatMap(([name, amount]) => [
    [name, amount],
    [`${name}_display`, money(amount, currency)],
  ]);
  return Object.fromEntries(entries) as Record<Name, number> & Record<`${Name}_display`, string>;
}

/** A total for each currency, side by side: currencies are never added together. */
export function moneyByCurrency<T extends { currency: string }>(
  items: readonly T[],
  amountOf: (item: T) => number,
) {
  const groups = [...Map.groupBy(items, (item) => item.currency)];
  return groups.map(([currency, group]) => money(sum(group, amountOf), currency)).join(' and ');
}
