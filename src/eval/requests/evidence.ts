// What the judge goes by: the books before and after, the results of the calls, and the reply.
import type { ToolOutput, TypedBooks } from '../../contract/books.ts';
import type { CallEntry, Outcome, Warning } from '../../contract/events.ts';
import type { Json } from '../../contract/meta.ts';
import { parseJson } from '../../host/json.ts';

const ALL = { limit: 1000 };

/** The fields of the results that the judge reads, where a tool has them. */
export type Result = Partial<
  ToolOutput<'books_ask'> & ToolOutput<'books_save'> & ToolOutput<'books_report'> & ToolOutput<'books_help'>
>;

export interface Made extends Pick<CallEntry, 'tool' | 'status' | 'write'> {
  arguments: Json;
  /** Empty unless the tool is one of those shaped like requests. */
  result: Result;
  /** The whole result. */
  text: string;
  /** The table that the window draws for it, as text. */
  table: string;
}

export const madeOf = ({
  tool,
  status,
  write,
  arguments: args,
  result: text = '',
  view,
}: Pick<CallEntry, 'tool' | 'status' | 'write' | 'arguments' | 'result' | 'view'>): Made => ({
  tool,
  status,
  write,
  arguments: args,
  result: (tool.startsWith('books_') && (parseJson(text) as Result | undefined)) || {},
  text,
  table: JSON.stringify(view?.table ?? ''),
});

export const wentThrough = ({ status }: Pick<Made, 'status'>) => status === 'done' || status === 'proposed';

export async function readState(books: TypedBooks) {
  return {
    rows: (await books.read('purch_transactions', ALL)).items,
    rules: (await books.read('purch_rules', ALL)).items,
    invoices: (await books.read('solo_invoices', ALL)).items,
    payments: (await books.read('solo_payments', ALL)).items,
  };
}
export type State = Awaited<ReturnType<typeof readState>>;

export interface Evidence {
  outcome: Outcome;
  text: string;
  /** The model wrote `text`, and not the books or the host. */
  isOwnWords: boolean;
  warnings: Warning[];
  calls: Made[];
  /** The books as they were set up, before the request, and after it. */
  fresh: State;
  before: State;
  after: State;
}

const MONEY = /[$€]\s?\d[\d.,]*|\d[\d.,]*(?=\s?(?:[$€]|USD|d[oó]l))|\d[\d.,]*[.,]\d\d(?![\d%]|[.,]\d)/gi;

/** The sums of money in a text, in cents and without their signs, with either mark for the decimals. */
export const amountsIn = (text: string): number[] =>
  (text.match(MONEY) ?? []).map((written) => {
    const [, whole = '', decimals = ''] = /^(.*?)(?:[.,](\d\d?))?[.,]*$/.exec(written) ?? [];
    return Number(whole.replace(/\D/g, '') + decimals.padEnd(2, '0'));
  });
