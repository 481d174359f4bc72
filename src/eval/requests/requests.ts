// The requests of bench/requests/, whose README defines their labels. Amounts are dollars there, and cents here.
import { z } from 'zod';
import tuning from '../../../bench/requests/tuning.jsonl?raw';
import unseen from '../../../bench/requests/unseen.jsonl?raw';
import { cents } from './sample.ts';

const HALVES = { tuning, unseen };
export type Half = keyof typeof HALVES;

const amount = z.number().transform(cents);
const name = z.string().optional();
const PERIOD = { from: z.iso.date().optional(), to: z.iso.date().optional() };
const NAMES = { category: name, payee: name, check: name };

const FIGURE = {
  figure: z.enum(['spent', 'received', 'profit', 'balance', 'owed-to-us', 'owed-by-us', 'rows']),
  ...NAMES,
  ...PERIOD,
  account: name,
  min: amount.optional(),
  max: amount.optional(),
  by: z.enum(['month', 'payee', 'category']).optional(),
  largest: z.boolean().optional(),
  versus: z.strictObject(PERIOD).optional(),
};

const FigureLabel = z.strictObject({ do: z.enum(['figure', 'explain']).default('figure'), ...FIGURE });
export type FigureLabel = z.infer<typeof FigureLabel>;

const ChangeLabel = z.strictObject({
  do: z.literal('change').default('change'),
  rows: z.strictObject({
    ...NAMES,
    ...PERIOD,
    amount: amount.optional(),
    pick: z.enum(['largest', 'latest']).optional(),
  }),
  set: z.strictObject({
    category: name,
    payee: name,
    note: name,
    split: z.array(z.tuple([amount.nullable(), z.string()])).optional(),
  }),
  rule: z.boolean().optional(),
});
export type ChangeLabel = z.infer<typeof ChangeLabel>;

const Label = z.union([
  FigureLabel,
  ChangeLabel,
  z.strictObject({ do: z.enum(['save', 'nothing', 'cannot', 'todo', 'undo']) }),
  z.strictObject({ do: z.literal('report'), report: z.string(), ...PERIOD }),
  z.strictObject({ do: z.literal('invoice'), customer: z.string(), total: amount }),
  z.strictObject({ do: z.literal('payment'), customer: z.string(), amount }),
]);
export type Label = z.infer<typeof Label>;

export const KINDS = ['question', 'change', 'follow-up', 'task', 'chat', 'what-if', 'cannot'] as const;

export const Request = z.strictObject({
  kind: z.enum(KINDS),
  lang: z.string(),
  sloppy: z.boolean().optional(),
  say: z.string(),
  expect: Label,
  after: z.string().optional(),
  afterExpect: Label.optional(),
});
/** `number` is its line in the file. */
export type Request = z.infer<typeof Request> & { number: number };

export const isFigure = (label: Label): label is FigureLabel => 'figure' in label;

export const requestsOf = (half: Half): Request[] =>
  HALVES[half]
    .trim()
    .split('\n')
    .map((text, index) => ({ number: index + 1, ...Request.parse(JSON.parse(text)) }));
