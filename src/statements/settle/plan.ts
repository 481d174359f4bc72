// Which of a table's columns of figures hold its amounts, and which its running balance.
import { count, sum } from '../counting.ts';
import type { Entry, Table } from '../draft.ts';
import { type Figure, signed } from '../values/figure.ts';
import type { Role } from '../vocabulary/columns.ts';
import { feeColumns, feeSize, netColumn } from './fees.ts';

export interface Plan {
  /** One column of signed amounts, or one for each direction. */
  amounts: number[];
  /** Charged on top of the amount. */
  fees?: number[];
  balance?: number;
  score: number;
  /** Its running balance bears it out. */
  proven: boolean;
  /** Its amounts are another column less the fees. */
  netted: boolean;
}

const SAMPLE = 200;
/** What each trait adds to a plan's score. Arithmetic outweighs every label. */
const WEIGHT = {
  /** Times the share of steps of the running balance that hold. */
  balanceHolds: 10,
  /** Times the share of lines that have an amount. */
  coversRows: 5,
  netOfFees: 5,
  balanceLabelled: 1,
  /** Times the share of figures that are written as money. */
  looksUnderLabel: 0.25,
  looksAlone: 2,
  noLabel: -1,
  otherLabel: -4,
  /** Of equal plans, the one with fewer columns wins, and then the one further left. */
  eachColumn: -0.1,
  eachStepRight: -0.01,
};
const LABEL_WEIGHT: Partial<Record<Role, number>> = { amount: 3, net: 4, out: 3, in: 3, fee: -1 };
/** What a line with no date counts for, beside one with a date. */
const UNDATED_LINE = 0.1;
/** The shares of steps that must hold for an unlabelled column to be a balance, and for a balance to prove a plan. */
const [MAY_BE_BALANCE, PROVES] = [0.25, 0.6];
/** The balance before each row also fits, backwards and with the signs turned. Such a step counts a little less. */
const TURNED_STEP = 0.99;
/** Added to the number of steps, so that a longer chain beats a shorter one that holds as well. */
const SHORT_CHAIN = 0.2;
/** A pair of columns for money out and in stand at most this far apart, and this share of rows may fill both. */
const [PAIR_REACH, BOTH_FILLED] = [3, 0.05];

/** The column that holds an entry's amount under a plan. The unused one may hold a zero. */
export function amountColumn({ figures }: Entry, amounts: readonly number[]): number | undefined {
  return amounts.find((column) => figures[column]?.size) ?? amounts.find((column) => figures[column]);
}

/** The share of steps between printed balances that the amounts explain, in whichever direction and sign. */
function chainFit(
  entries: readonly Entry[],
  { amounts, fees = [], balance }: Pick<Plan, 'amounts' | 'fees' | 'balance'>,
): number {
  const move = (entry: Entry) =>
    sum(amounts, (column) => {
      const figure = entry.figures[column];
      return !figure
        ? 0
        : amounts.length > 1
          ? figure.size * (column === amounts[0] ? -1 : 1)
          : signed(figure);
    }) - feeSize(entry, fees);
  const fit = (list: readonly Entry[]) => {
    let [steps, held, moved] = [0, 0, 0];
    let last: Figure | undefined;
    for (const entry of list) {
      const figure = entry.figures[balance!];
      if (!entry.unbooked || (figure && figure.size !== last?.size)) moved += move(entry);
      if (!figure) continue;
      if (last && moved) {
        steps++;
        const step = signed(figure) - signed(last);
        if (Math.abs(step) === Math.abs(moved))
          held += step === moved || amounts.length > 1 ? 1 : TURNED_STEP;
      }
      [last, moved] = [figure, 0];
    }
    return held / (steps + SHORT_CHAIN);
  };
  return Math.max(fit(entries), fit(entries.toReversed()));
}

/** Every sensible plan for a table, the best first. */
export function plansFor(table: Table): Plan[] {
  const { columns, entries: all } = table;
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
    return role
      ? (LABEL_WEIGHT[role] ?? WEIGHT.otherLabel) + looks[column]! * WEIGHT.looksUnderLabel
      : WEIGHT.noLabel + looks[column]! * WEIGHT.looksAlone;
  };
  // A column for one way of paying, such as cash, goes from zero to the amount as a balance would.
  const isTender = (column: number) =>
    roleOf(column) === null && net !== undefined && figuresIn(column).some(({ size }) => !size);
  const exclusive = (a: number, b: number) =>
    count(entries, ({ figures }) => figures[a]?.size && figures[b]?.size) <= entries.length * BOTH_FILLED;

  const weight = (entry: Entry) => (entry.undated ? UNDATED_LINE : 1);

  const candidates = indexes.filter((column) => roleOf(column) !== 'balance');
  const directed = candidates.filter((column) => roleOf(column) === 'out' || roleOf(column) === 'in');
  const sets = [
    ...(directed.length ? [directed] : []),
    ...candidates.filter((column) => !directed.includes(column)).map((column) => [column]),
    ...candidates.flatMap((a) =>
      candidates.filter((b) => a < b && b - a <= PAIR_REACH && exclusive(a, b)).map((b) => [a, b]),
    ),
  ].filter((set, index) => !index || !set.every((column) => directed.includes(column)));
  const [fees, net] = [feeColumns(table), netColumn(table)];

  const plans = sets.flatMap((amounts): Plan[] => {
    const covered =
      sum(entries, (entry) => (amounts.some((column) => entry.figures[column]?.size) ? weight(entry) : 0)) /
      sum(entries, weight);
    const netted = amounts.length === 1 && amounts[0] === net;
    const base =
      covered * WEIGHT.coversRows +
      sum(amounts, worth) / amounts.length +
      Number(netted) * WEIGHT.netOfFees +
      amounts.length * WEIGHT.eachColumn +
      amounts[0]! * WEIGHT.eachStepRight;
    const chained = indexes
      .filter((balance) => !amounts.includes(balance) && !directed.includes(balance))
      .flatMap((balance) => [
        { amounts, balance },
        ...(fees.length && !fees.some((fee) => amounts.includes(fee)) ? [{ amounts, balance, fees }] : []),
      ])
      .flatMap((plan) => {
        const fit = chainFit(entries, plan);
        const labelled =
          roleOf(plan.balance) === 'balance' && figuresIn(plan.balance).some((figure) => figure.size);
        const score = base + fit * WEIGHT.balanceHolds + Number(labelled) * WEIGHT.balanceLabelled;
        const mayBe = fit > MAY_BE_BALANCE && !isTender(plan.balance);
        return labelled || mayBe ? [{ ...plan, score, proven: fit > PROVES, netted }] : [];
      });
    return [...chained, { amounts, score: base, proven: false, netted }];
  });
  return plans
    .filter((plan) => all.some((entry) => amountColumn(entry, plan.amounts) !== undefined))
    .sort((a, b) => b.score - a.score);
}
