// The call that a label stands for, in the plain words that a model would use.
import type { ToolCall } from '../../contract/meta.ts';
import type { ChangeLabel, FigureLabel, Label } from './requests.ts';

const REPORT_NAMES: Record<string, string> = { ledger: 'general-ledger', aging: 'receivables-aging' };

const dollars = (cents?: number | null) => (cents ? Math.abs(cents) / 100 : undefined);
const spelled = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString('en-US', { month: 'long', timeZone: 'UTC', ...parts });
const endsMonth = (day: string) => new Date(Date.parse(day) + 86_400_000).getUTCDate() === 1;

function periodWords({ from, to }: Pick<FigureLabel, 'from' | 'to'>): string | undefined {
  const dayOf = (day: string) => spelled(day, { day: 'numeric' });
  if (!from || !to) return from ? `since ${dayOf(from)}` : to && `up to ${dayOf(to)}`;
  const ends = [from, to].map(from.endsWith('-01') && endsMonth(to) ? (day) => spelled(day, {}) : dayOf);
  return [...new Set(ends)].join(' to ');
}

const nameIn = ({ payee, category, check }: ChangeLabel['rows']) =>
  [category, payee, check && `check ${check}`].filter(Boolean).join(' and ') || undefined;

function figureArguments(label: FigureLabel) {
  const { account, min, max, by, largest, versus } = label;
  return {
    figure: label.figure.replaceAll('-', '_'),
    about: nameIn(label) ?? account,
    during: periodWords(label),
    max: dollars(max),
    min: dollars(min),
    show: largest ? 'largest' : by && `by ${by}`,
    through: nameIn(label) && account,
    versus: versus && periodWords(versus),
  };
}

function changeArguments({ rows, set, rule }: ChangeLabel) {
  return {
    what: rule ? 'rule' : Object.keys(set)[0],
    about: nameIn(rows),
    amount: dollars(rows.amount),
    during: periodWords(rows),
    parts: set.split?.map(([amount, category]) => ({ amount: dollars(amount), category })),
    pick: rows.pick,
    to: set.category ?? set.payee ?? set.note,
  };
}

function callOf(label: Label): [tool: string, args?: object] {
  switch (label.do) {
    case 'figure':
      return ['books_ask', figureArguments(label)];
    case 'explain':
      return ['books_explain', figureArguments(label)];
    case 'change':
      return ['books_change', changeArguments(label)];
    case 'report':
      return [
        'books_report',
        { report: REPORT_NAMES[label.report] ?? label.report, during: periodWords(label) },
      ];
    case 'invoice':
      return ['books_invoice', { customer: label.customer, price: dollars(label.total), work: 'Design' }];
    case 'payment':
      return ['books_payment', { customer: label.customer, amount: dollars(label.amount) }];
    case 'save':
      return ['books_save'];
    case 'todo':
      return ['books_todo'];
    case 'undo':
      return ['core_undo'];
    case 'nothing':
      return ['books_help', { topic: 'thanks' }];
    case 'cannot':
      return ['books_help', { topic: 'other' }];
  }
}

export function idealCall(label: Label): ToolCall {
  const [tool, args = {}] = callOf(label);
  return { tool, arguments: JSON.parse(JSON.stringify(args)) as ToolCall['arguments'] };
}
