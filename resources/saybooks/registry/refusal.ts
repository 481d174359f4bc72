import type { NextCall } from './tool.ts';

const MOST_FAULTS = 25;

/** The books saying no, in words meant for the caller. Any other error is kept from it. */
export class Refusal extends Error {
  readonly next: NextCall[] | undefined;

  constructor(message: string, next?: NextCall[]) {
    super(message);
    this.next = next;
  }
}

export function refuse(message: string, next?: NextCall[]): never {
  throw new Refusal(message, next);
}

export function refuseFaults(faults: string[], next?: NextCall[]): void {
  if (faults.length === 0) return;
  const more = faults.length - MOST_FAULTS;
  refuse([...faults.slice(0, MOST_FAULTS), ...(more > 0 ? [`And ${more} more.`] : [])].join('\n'), next);
}

/** Maps every item before refusing, so that one refusal names all the faults: "Row 2: …". */
export function mapOrRefuse<T, U>(label: string, items: readonly T[], map: (item: T) => U): U[] {
  const faults: string[] = [];
  const mapped = items.flatMap((item, index) => {
    try {
      return [map(item)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(`${label} ${index + 1}: ${error.message}`);
      return [];
    }
  });
  refuseFaults(faults);
  return mapped;
}
