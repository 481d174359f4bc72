import { type About, type Code, type Fault, fault, located, textsOf } from './remark.ts';
import type { NextCall } from './tool.ts';

const MOST_FAULTS = 25;

/** The books saying no, in words meant for the caller. Any other error is kept from it. */
export class Refusal extends Error {
  readonly faults: Fault[];
  readonly next: NextCall[] | undefined;

  constructor(faults: Fault[], next?: NextCall[]) {
    const named = faults.slice(0, MOST_FAULTS);
    const more = faults.length - named.length;
    super([...textsOf(named), ...(more > 0 ? [`And ${more} more.`] : [])].join('\n'));
    this.faults = named;
    this.next = next;
  }
}

export function refuse<C extends Code>(
  code: C,
  text: string,
  ...[about]: About<C, { next?: NextCall[] }>
): never {
  const { next, ...rest } = about ?? {};
  throw new Refusal([fault(code, text, ...([rest] as About<C>))], next);
}

/** Refuses if there is any fault, so a list may hold `condition && fault(…)`. */
export function refuseFaults(checks: (Fault | false | undefined)[]): void {
  const faults = checks.flatMap((one) => one || []);
  if (faults.length > 0) throw new Refusal(faults);
}

/** Maps every item of the argument `field` before refusing, so that one refusal names all the faults: "Row 2: …". */
export function mapOrRefuse<T, U>(
  label: string,
  field: string,
  items: readonly T[],
  map: (item: T) => U,
): U[] {
  const faults: Fault[] = [];
  const mapped = items.flatMap((item, index) => {
    try {
      return [map(item)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const own of error.faults.map((one) => located(one, item))) {
        const path = `${field}.${index}${own.field ? `.${own.field}` : ''}`;
        faults.push({ ...own, text: `${label} ${index + 1}: ${own.text}`, field: path });
      }
      return [];
    }
  });
  refuseFaults(faults);
  return mapped;
}
