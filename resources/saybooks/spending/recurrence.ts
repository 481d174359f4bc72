// The rhythm of a vendor's charges.
import { addDays, addMonths, daysApart, daysBetween } from '../ledger/dates.ts';
import type { Cadence } from '../review/rows.ts';

export interface Charge {
  id: number;
  date: string;
  /** Positive. */
  amount: number;
  account_id: number;
}

export interface Due {
  due: string;
  /** `unknown`: no statement covers the day, or it is too soon to say. */
  state: 'charged' | 'missed' | 'unknown';
  charge?: Charge | undefined;
}

export const RHYTHMS: Record<Cadence, { days: number; slack: number; perYear: number }> = {
  weekly: { days: 7, slack: 3, perYear: 52 },
  monthly: { days: 30.4, slack: 7, perYear: 12 },
  quarterly: { days: 91.3, slack: 12, perYear: 4 },
  yearly: { days: 365.25, slack: 20, perYear: 1 },
};

const GRACE_DAYS = 5;

const dueAfter = (start: string, cadence: Cadence, periods: number) =>
  cadence === 'weekly'
    ? addDays(start, 7 * periods)
    : addMonths(start, (12 / RHYTHMS[cadence].perYear) * periods);

/** The cadence that most gaps between the charges keep, where the rest are whole periods skipped. */
export function cadenceOf(charges: Charge[]): Cadence | undefined {
  const gaps = charges.slice(1).map((charge, index) => daysBetween(charges[index]!.date, charge.date));
  return (Object.keys(RHYTHMS) as Cadence[]).find((cadence) => {
    const { days, slack } = RHYTHMS[cadence];
    const onBeat = gaps.filter(
      (gap) => gap > days / 2 && Math.abs(gap - Math.round(gap / days) * days) <= slack / 2,
    );
    const single = onBeat.filter((gap) => Math.round(gap / days) === 1);
    return gaps.length > 0 && onBeat.length >= gaps.length * 0.8 && single.length * 2 >= gaps.length;
  });
}

/** A subscription's price holds, apart from a rare change; shopping at one place does not. */
export function holdsItsPrice(charges: Charge[]): boolean {
  return priceChanges(charges).length * 2 <= charges.length - 1;
}

export const priceChanges = (charges: Charge[]) =>
  charges
    .slice(1)
    .flatMap(({ date, amount }, index) =>
      amount === charges[index]!.amount ? [] : [{ date, from: charges[index]!.amount, to: amount }],
    );

/** Each period up to the last one that the books can speak for. It counts on from the last charge, since billing days drift. */
export function periodsOf(
  start: string,
  cadence: Cadence,
  charges: Charge[],
  until: string,
  covered: (day: string) => boolean,
): { periods: Due[]; next: string } {
  const { slack } = RHYTHMS[cadence];
  const periods: Due[] = [];
  let [anchor, since, at] = [start, 0, 0];
  for (;;) {
    const due = dueAfter(anchor, cadence, since);
    while (charges[at] && daysBetween(charges[at]!.date, due) > slack) at++;
    const charge = charges[at] && daysApart(charges[at]!.date, due) <= slack ? charges[at++] : undefined;
    if (!charge && due > until) {
      const known = periods.findLastIndex(({ state }) => state !== 'unknown') + 1;
      return { periods: periods.slice(0, known), next: periods[known]?.due ?? due };
    }
    const missed =
      !charge &&
      daysBetween(due, until) >= GRACE_DAYS &&
      covered(due) &&
      covered(addDays(due, Math.min(slack, GRACE_DAYS)));
    periods.push({ due, state: charge ? 'charged' : missed ? 'missed' : 'unknown', charge });
    [anchor, since] = charge ? [charge.date, 1] : [anchor, since + 1];
  }
}
