// Holds an OFX file's signs against its types. By the standard the sign alone counts, but not every bank keeps to it.
import { count, plural } from '../counting.ts';
import { answerTo, excerpt } from '../settle/questions.ts';
import type { Settled } from '../settle/settle.ts';
import type { AccountKind, ReadOptions, Row } from '../statement.ts';

/** What the person is asked or told about a file, gathered as it is read. */
export type Remarks = Required<Pick<Settled, 'questions' | 'notes' | 'reasons'>>;

/** Types that are a direction. */
const FIRM: Record<string, number> = { DEBIT: -1, CHECK: -1, CREDIT: 1, DEP: 1, DIRECTDEP: 1 };
/** Types that go out unless they are refunded. */
const MOSTLY_OUT = /^(FEE|SRVCHG|DIRECTDEBIT|POS|ATM|CASH|REPEATPMT)$/;

const LABELS = {
  'as-printed': 'The signs are right',
  flipped: 'Every sign is the wrong way round',
  'by-wording': 'The types are right',
};
type Way = keyof typeof LABELS;

export function signedByTypes(
  rows: Row[],
  types: readonly string[],
  kind: AccountKind,
  options: ReadOptions,
  { questions, notes, reasons }: Remarks,
): { rows: Row[]; turned: boolean } {
  const sideOf = (type: string) =>
    FIRM[type] ?? (MOSTLY_OUT.test(type) || (type === 'PAYMENT' && kind === 'bank') ? -1 : 0);
  const agrees = rows.map(({ amount }, at) => Math.sign(amount) * sideOf(types[at]!));
  const against = (at: number) => agrees[at]! < 0;
  const [pro, con] = [count(agrees, (way) => way > 0), count(agrees, (way) => way < 0)];
  const under = (way: Way) => ({
    rows: rows.map((row, at) =>
      way === 'flipped' || (way === 'by-wording' && against(at)) ? { ...row, amount: 0 - row.amount } : row,
    ),
    turned: way === 'flipped',
  });

  const signed = rows.some(({ amount }) => amount < 0);
  // A bank that gives one type to rows of both signs means nothing by it.
  const typeless = signed && new Set(types).size === 1 && pro > 0;
  const firmlyAgainst = rows.findIndex((_, at) => against(at) && (FIRM[types[at]!] || !pro));
  if (!con || typeless || (signed && firmlyAgainst < 0)) return under('as-printed');
  if (!signed) {
    notes.push(`No amount has a sign, so ${plural(con, 'row')} typed as money out were taken as such.`);
    reasons.push('No amount has a sign, so the types give them.');
    return under('by-wording');
  }

  const allOut = rows.every(({ amount }) => amount <= 0);
  const likelier: Way = con > pro * 2 && !allOut ? 'flipped' : allOut ? 'by-wording' : 'as-printed';
  const ways = [...new Set<Way>([likelier, 'as-printed', pro ? 'by-wording' : likelier])];
  const told = answerTo(options, 'signs-or-types', ways);
  const example = rows[firmlyAgainst]!;
  questions.push({
    id: 'signs-or-types',
    text: `The signs of ${plural(con, 'row')} contradict their types: "${excerpt(example.description)}" is a ${types[firmlyAgainst]} with ${example.amount < 0 ? 'a' : 'no'} minus. Which is right?`,
    choices: ways.map((value) => ({ value, label: LABELS[value] })),
  });
  reasons.push(
    `The types agree with ${plural(pro, 'sign')} and contradict ${con}. ${told ? 'The answer' : 'The likelier reading'}: ${LABELS[told ?? likelier].toLowerCase()}.`,
  );
  return under(told ?? likelier);
}
