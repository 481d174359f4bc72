// A fee in a column of its own: whether another column is net of it, and else whether it comes on top of the amount.
import { count, sum } from '../counting.ts';
import type { Entry, Table } from '../draft.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { signed } from '../values/figure.ts';
import { feesByLabel } from '../vocabulary/columns.ts';
import { answerTo } from './questions.ts';

const SAMPLE = 200;
/** Some rows may be net of more than their fee: of a tax on it, or of cash that was kept. */
const NETTED_SHARE = 0.7;

/** Columns labelled as fees, and any of money out that holds only smaller sums beside the amount, such as "Charge". */
export function feeColumns({ columns, entries }: Table): number[] {
  const amount = columns.findIndex(({ role }) => role === 'amount');
  return [...columns.keys()].filter((column) => {
    const { role } = columns[column]!;
    if (role !== 'fee' && (role !== 'out' || amount < 0)) return false;
    const filled = entries.filter(({ figures }) => figures[column]?.size);
    const beside = ({ figures }: Entry) => figures[column]!.size < (figures[amount]?.size ?? 0);
    return filled.length > 0 && (role === 'fee' || filled.every(beside));
  });
}

export const feeSize = ({ figures }: Entry, fees: readonly number[]) =>
  sum(fees, (column) => figures[column]?.size ?? 0);

/**
 * The column that is another less the fees. A fee shrinks what comes in and swells what goes out, so such a column
 * is signed from the holder's side.
 */
export function netColumn(table: Table): number | undefined {
  const { columns, entries } = table;
  const fees = feeColumns(table);
  const charged = entries.filter((entry) => feeSize(entry, fees)).slice(0, SAMPLE);
  if (!charged.length) return undefined;
  const others = [...columns.keys()].filter((at) => !fees.includes(at) && columns[at]!.role !== 'balance');
  const deducted = charged.some(({ figures }) => fees.some((column) => figures[column]?.mark === '-'));
  const leaves = (gross: number, net: number, taken: readonly number[]) =>
    count(charged, (entry) => {
      const [whole, left] = [entry.figures[gross], entry.figures[net]];
      return whole && left && signed(whole) - feeSize(entry, taken) === signed(left);
    }) >=
    charged.length * NETTED_SHARE;
  // Amount, fee and total fit the same sum backwards, so a label or a minus must say that the fee is taken off.
  const isNet = (net: number) =>
    others.some(
      (gross) =>
        (deducted || columns[net]!.role === 'net' || feesByLabel(columns[gross]!.label) === 'apart') &&
        gross !== net &&
        [fees, ...fees.map((one) => [one])].some((taken) => leaves(gross, net, taken)),
    );
  const nets = others.filter(isNet);
  return nets.find((column) => columns[column]!.role === 'net') ?? nets.at(-1);
}

export interface Fees {
  /** What is charged on top of an entry's amount, given the way that it goes. */
  on: (entry: Entry, value: number) => number;
  why?: string;
  doubt?: Question;
}

const NONE: Fees = { on: () => 0 };
const CHOICES = [
  { value: 'on-top', label: 'They are charged on top of the amounts' },
  { value: 'included', label: 'The amounts already include them' },
];

/** `balanced` is what a running balance shows: whether it holds with the fees on top, or without. */
export function feesOf(
  table: Table,
  amounts: readonly number[],
  balanced: 'on-top' | 'included' | undefined,
  options: ReadOptions,
): Fees {
  const fees = feeColumns(table).filter((column) => !amounts.includes(column));
  if (!fees.length) return NONE;
  const { label, role } = table.columns[amounts[0]!]!;
  const feeLabel = table.columns[fees[0]!]!.label;
  // A fee with the other sign than most is given back.
  const leans = fees.map(
    (column) =>
      Math.sign(
        sum(table.entries, ({ figures }) => (figures[column] ? Math.sign(signed(figures[column])) : 0)),
      ) || 1,
  );
  const charged = ({ figures }: Entry) =>
    sum(fees.entries(), ([at, column]) => (figures[column] ? signed(figures[column]) * leans[at]! : 0));
  const onTop = (why: string): Fees => ({
    on: charged,
    why: `"${feeLabel}" is charged on top of the amount: ${why}.`,
  });
  const included = (why: string): Fees => ({ ...NONE, why: `The amount includes "${feeLabel}": ${why}.` });
  const as = (way: string, why: string) => (way === 'on-top' ? onTop(why) : included(why));

  if (balanced) return as(balanced, 'the running balance holds so');
  if (role === 'net' || netColumn(table) === amounts[0]) return included('it is the net column');
  const stated = feesByLabel(label);
  if (stated === 'after')
    return {
      ...onTop(`"${label}" is what a payment's fee left`),
      on: (entry, value) => (value < 0 ? charged(entry) : 0),
    };
  if (stated) return as(stated === 'apart' ? 'on-top' : stated, `its label is "${label}"`);
  const told = answerTo(options, 'fees', ['on-top', 'included']);
  if (told) return as(told, 'that answer was given');
  if (table.worked) return included('other columns show how it was worked out');
  const choices = /total/i.test(`${label} ${feeLabel}`) ? CHOICES.toReversed() : CHOICES;
  return {
    ...as(choices[0]!.value, 'that is likelier, and nothing shows it'),
    doubt: {
      id: 'fees',
      text: `Are the fees under "${feeLabel}" part of the amounts, or charged on top?`,
      choices,
    },
  };
}
