// Which of a table's columns of figures hold its amounts, and which its running balance.
import { count, sum } from '../counting.ts';
import type { Entry, Table } from '../draft.ts';
import { type Figure, signed } from '../values/figure.ts';
import type { Role } from '../vocabulary/columns.ts';

export interface Plan {
  /** One column of signed amounts, or one for each direction. */
  amounts: number[];
  /** Charged on top of the amount. */
  fee?: number;
  balance?: number;
  score: number;
  /** Its running balance bears it out. */
  proven: boolean;
}

const SAMPLE = 200;
const LABEL_WORTH: Partial<Record<Role, number>> = { amount: 3, net: 4, out: 3, in: 3, fee: -1 };

/** The column that holds an entry's amount under a plan. The unused one may hold a zero. */
export function amountColumn({ figures }: Entry, amounts: readonly number[]): number | undefined {
  return amounts.find((column) => figures[column]?.size) ?? amounts.find((column) => figures[column]);
}

/** The share of steps between printed balances that the amounts explain, in whichever direction and sign. */
function chainFit(
  entries: readonly Entry[],
  { amounts, fee, balance }: Omit<Plan, 'score' | 'proven'>,
): number {
  const move = ({ figures }: Entry) =>
    sum(amounts, (column) => {
      const figure = figures[column];
      return !figure
        ? 0
        : amounts.length > 1
          ? figure.size * (column === amounts[0] ? -1 : 1)
          : signed(figure);
    }) - (fee === undefined ? 0 : (figures[fee]?.size ?? 0));
  const fit = (list: readonly Entry[]) => {
    let [steps, held, moved] = [0, 0, 0];
    let last: Figure | undefined;
    for (const entry of list) {
      moved += move(entry);
      const figure = entry.figures[balance!];
      if (!figure) continue;
      if (last && moved) {
        steps++;
        const step = signed(figure) - signed(last);
        // The balance before each row also fits, backwards and with the signs turned.
        if (Math.abs(step) === Math.abs(moved)) held += step === moved || amounts.length > 1 ? 1 : 0.99;
      }
      [last, moved] = [figure, 0];
    }
    return held / (steps + 0.2);
  };
  return Math.max(fit(entries), fit(entries.toReversed()));
}

/** Every sensible plan for a table, the best first. */
export function plansFor({ columns, entries: all }: Table): Plan[] {
  const likely = all.filter((entry) => entry.undated !== 'unlikely');
  const entries = (likely.length ? likely : all).slice(0, SAMPLE);
  const indexes = [...columns.keys()];
  const roleOf = (column: number) => columns[column]!.role;
  const figuresIn = (column: number) => entries.flatMap((entry) => entry.figures[column] ?? []);
  const looks = indexes.map((column) => {
    const figures = figuresIn(column);
    return (
      count(
        figures,
        ({ places, mark, currency }) => (places && places < 4) || mark || currency !== undefined,
      ) / (figures.length || 1)
    );
  });
  const worth = (column: number) => {
    const role = roleOf(column);
    return role ? (LABEL_WORTH[role] ?? -4) + looks[column]! / 4 : looks[column]! * 2 - 1;
  };
  const exclusive = (a: number, b: number) =>
    count(entries, ({ figures }) => figures[a]?.size && figures[b]?.size) <= entries.length / 20;

  const weight = (entry: Entry) => (entry.undated ? 0.1 : 1);

  const candidates = indexes.filter((column) => roleOf(column) !== 'balance');
  const directed = candidates.filter((column) => roleOf(column) === 'out' || roleOf(column) === 'in');
  const sets = [
    ...(directed.length ? [directed] : []),
    ...candidates.filter((column) => !directed.includes(column)).map((column) => [column]),
    ...candidates.flatMap((a) =>
      candidates.filter((b) => a < b && b - a <= 3 && exclusive(a, b)).map((b) => [a, b]),
    ),
  ].filter((set, index) => !index || !set.every((column) => directed.includes(column)));
  const fee = indexes.find((column) => roleOf(column) === 'fee');

  const plans = sets.flatMap((amounts): Plan[] => {
    const covered =
      sum(entries, (entry) => (amounts.some((column) => entry.figures[column]?.size) ? weight(entry) : 0)) /
      sum(entries, weight);
    const base = covered * 5 + sum(amounts, worth) / amounts.length - amounts.length / 10 - amounts[0]! / 100;
    const chained = indexes
      .filter((balance) => !amounts.includes(balance) && !directed.includes(balance))
      .flatMap((balance) => [
        { amounts, balance },
        ...(fee === undefined || amounts.includes(fee) ? [] : [{ amounts, balance, fee }]),
      ])
      .flatMap((plan) => {
        const fit = chainFit(entries, plan);
        const labelled =
          roleOf(plan.balance) === 'balance' && figuresIn(plan.balance).some((figure) => figure.size);
        return labelled || fit > 0.25
          ? [{ ...plan, score: base + fit * 10 + Number(labelled), proven: fit > 0.6 }]
          : [];
      });
    return [...chained, { amounts, score: base, proven: false }];
  });
  return plans
    .filter((plan) => all.some((entry) => amountColumn(entry, plan.amounts) !== undefined))
    .sort((a, b) => b.score - a.score);
}
