// A question that the person has answered for an account is not asked again for that account in the same books.
import type { Reading, ReadOptions } from '../../statements/statement.ts';
import { recallAnswers, rememberAnswers } from '../store/attachments.ts';
import type { Database } from '../store/database.ts';

/** Reads with `options`, and once more if a remembered answer settles a question that is still open. */
export async function readWithAnswers(
  db: Database,
  space: string | null,
  options: ReadOptions,
  read: (options: ReadOptions) => Promise<Reading>,
): Promise<Reading> {
  const reading = await read(options);
  const account = reading.statements[0]?.account;
  if (!account) return reading;
  const given = { ...options.answers, ...(options.dateOrder && { 'date-order': options.dateOrder }) };
  rememberAnswers(db, space ?? '', account, given);
  const recalled = recallAnswers(db, space ?? '', account);
  const settled = reading.questions.flatMap(({ id, choices }) =>
    choices.filter(({ value }) => value === recalled[id]).map(({ value }) => [id, value] as const),
  );
  return settled.length
    ? read({ ...options, answers: { ...given, ...Object.fromEntries(settled) } })
    : reading;
}
