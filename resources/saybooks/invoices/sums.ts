// Which of some amounts add up to a figure.
interface Sized {
  amount: number;
}

export interface Range {
  least: number;
  most: number;
}

/** Every choice of two to `largest` items whose sum is in the range, each in the items' own order. Amounts are above zero. */
export function combinations<T extends Sized>(items: T[], { least, most }: Range, largest: number): T[][] {
  const found: T[][] = [];
  const chosen: T[] = [];
  const extend = (from: number, total: number) => {
    if (total >= least && chosen.length > 1) found.push([...chosen]);
    if (chosen.length === largest) return;
    for (let index = from; index < items.length; index++) {
      const item = items[index]!;
      if (total + item.amount > most) continue;
      chosen.push(item);
      extend(index + 1, total + item.amount);
      chosen.pop();
    }
  };
  extend(0, 0);
  return found;
}

/** Every unbroken run of two or more items whose sum is in the range. It finds a batch of any length, and its refunds. */
export function runs<T extends Sized>(items: T[], { least, most }: Range): T[][] {
  const found: T[][] = [];
  for (let first = 0; first < items.length; first++) {
    let total = items[first]!.amount;
    for (let last = first + 1; last < items.length; last++) {
      total += items[last]!.amount;
      if (total >= least && total <= most) found.push(items.slice(first, last + 1));
    }
  }
  return found;
}
