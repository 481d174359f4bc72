// Takes the best plan for a table, and says what is in doubt about it.
import type { Entry, Table } from '../draft.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { type Fees, feesOf } from './fees.ts';
import { amountColumn, type Plan, plansFor } from './plan.ts';
import { answerTo } from './questions.ts';

export interface Choice {
  plan: Plan;
  fees: Fees;
  /** Its amounts are labelled net, or have fees beside them, as a seller's are. */
  seller: boolean;
  /** To be asked unless balances confirm the rows. */
  doubts: Question[];
  /** Other answers that stated balances may bear out, if they do not bear out this plan. */
  otherwise: Record<string, string>[];
  reasons: string[];
}

/** A plan within this much of the best one's score is as likely. */
const CLOSE_SCORE = 0.6;
const MOST_OTHER_PLANS = 3;

const idOf = (plan: Plan) => plan.amounts.map((column) => column + 1).join('+');

export function choosePlan(table: Table, options: ReadOptions): Choice | undefined {
  const plans = plansFor(table);
  const told = answerTo(options, 'amount-column', plans.map(idOf));
  const plan = plans.find((found) => !told || idOf(found) === told);
  if (!plan) return undefined;

  const labelOf = (column: number) => table.columns[column]!.label || `Column of figures ${column + 1}`;
  const label = ({ amounts }: Plan) => amounts.map(labelOf).join(' and ');
  const sizeUnder = (found: Plan, entry: Entry) =>
    entry.figures[amountColumn(entry, found.amounts) ?? -1]?.size;
  const others = plans.filter(
    (found, index) =>
      plans.findIndex((first) => idOf(first) === idOf(found)) === index &&
      !found.amounts.some((column) => plan.amounts.includes(column)) &&
      table.entries.some((entry) => sizeUnder(found, entry) !== sizeUnder(plan, entry)),
  );
  const rivals = told || plan.proven ? [] : others.slice(0, MOST_OTHER_PLANS);
  const rival = rivals.find(({ score }) => score > plan.score - CLOSE_SCORE);
  // The balance shows nothing of a fee that stands only on the first row.
  const twin = plans.find(
    (found) => idOf(found) === idOf(plan) && found.balance === plan.balance && !found.fees !== !plan.fees,
  );
  const shown = plan.proven && twin?.score !== plan.score;
  const fees = feesOf(table, plan.amounts, shown ? (plan.fees ? 'on-top' : 'included') : undefined, options);

  const doubts: Question[] = [];
  if (rival)
    doubts.push({
      id: 'amount-column',
      text: `Which holds the amounts: ${label(plan)} or ${label(rival)}?`,
      choices: [plan, rival].map((found) => ({ value: idOf(found), label: label(found) })),
    });
  const ground = told
    ? 'that answer was given'
    : plan.proven
      ? `the running balance in "${labelOf(plan.balance!)}" follows them`
      : plan.netted
        ? 'they are another column less its fees'
        : others.length
          ? 'by label, look and rows filled, it scores best'
          : 'no other column could hold them';
  const beaten =
    others[0] && !told
      ? ` It scores ${plan.score.toFixed(1)}, against ${others[0].score.toFixed(1)} for "${label(others[0])}".`
      : '';
  return {
    plan,
    fees,
    seller:
      !table.worked &&
      !table.entries.some(({ side }) => side) &&
      (fees.why !== undefined || table.columns[plan.amounts[0]!]!.role === 'net'),
    doubts,
    otherwise: [
      ...(fees.doubt ? [{ fees: fees.doubt.choices[1]!.value }] : []),
      ...rivals.map((found) => ({ 'amount-column': idOf(found) })),
    ],
    reasons: [`The amounts are in "${label(plan)}": ${ground}.${beaten}`, ...(fees.why ? [fees.why] : [])],
  };
}
