// A script as one seed plays it: its statements, its values and one wording of each prompt.
import { cardMonth, inTurn, type CardMonth } from './card-month.ts';
import { Script, type Step, type Values } from './script.ts';

export interface CastStep extends Omit<Step, 'say' | 'attach'> {
  say: string;
  attach?: CardMonth;
}

export interface Cast extends Omit<Script, 'steps'> {
  statement: CardMonth;
  steps: CastStep[];
}

/** A text that is one `{name}` and nothing else takes the value as it is, so that a number stays one. */
function filled(part: unknown, values: Values): unknown {
  if (Array.isArray(part)) return part.map((item) => filled(item, values));
  if (typeof part === 'object' && part)
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [key, filled(item, values)]));
  if (typeof part !== 'string') return part;
  const valueOf = (name: string) => {
    if (!Object.hasOwn(values, name)) throw new Error(`The script uses {${name}}, and gives it no value.`);
    return values[name];
  };
  const [, whole] = /^\{(\w+)\}$/.exec(part) ?? [];
  return whole ? valueOf(whole) : part.replace(/\{(\w+)\}/g, (_all, name: string) => String(valueOf(name)));
}

/** Where the person moves the first merchant that has one row. No model would have put it there. */
const CORRECTIONS = ['Advertising', 'Training', 'Cost of goods', 'Contractors'];

export function castScript(script: Script, seed: number): Cast {
  const month = cardMonth(seed, script.oddRows);
  const first = month.rows.find(
    ({ name, acceptable }) =>
      acceptable.length > 0 && month.rows.filter((row) => row.name === name).length === 1,
  )!;
  const category = inTurn(
    CORRECTIONS.filter((name) => !first.acceptable.includes(name)),
    seed,
  );
  const statement: CardMonth = {
    ...month,
    rows: month.rows.map((row) =>
      row.name === first.name ? { ...row, kind: 'corrected', acceptable: [category] } : row,
    ),
  };
  const vendorTotal = -first.amount;
  const values = {
    statement: month.text,
    vendor: first.name,
    vendorTotal,
    category,
    ...inTurn(script.values, seed - 1),
  };
  const { steps, ...rest } = Script.parse(filled(script, values));
  const files = { statement, 'next-statement': cardMonth(seed, script.oddRows, 1) };
  return {
    ...rest,
    statement,
    steps: steps.map(({ say, attach, ...step }) => ({
      ...step,
      say: inTurn(say, seed - 1),
      attach: attach && files[attach],
    })),
  };
}
