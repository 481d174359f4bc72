// Bills that say they have been paid. Whether the payment is among the bank's rows, only the person knows.
import { displayAmount } from '../money.ts';
import { answerTo, idAbout } from '../settle/questions.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { fullDate, type Labelled, named } from './labelled.ts';

export const PAYMENT =
  named(`(?:less )?(?:amount |total |pre)?paid(?: to date)?, (?:less )?deposit(?: paid| received),
  less deposit, (?:less )?payments?(?: received| made| applied| credits)?`);
const STAMP = /^\W*(?:(?:payment )?status:? )?paid(?: in full)?(?: on)?[\s:*!–—-]*(.*)$/i;

/** The word stands alone, or with a day or thanks. Over or beside a figure it is only a label. */
export function isStamped(page: Labelled): boolean {
  const isLabel = page.all(named('paid'), page.money).some(({ value, isBelow }) => !isBelow || value === 0);
  return (
    !isLabel &&
    page.lines.some(
      (cells) =>
        cells.length <= 3 &&
        cells.some((cell) => {
          const rest = STAMP.exec(cell)?.[1];
          return rest !== undefined && (/^(?:thank you\W*)?$/i.test(rest) || fullDate(rest));
        }),
    )
  );
}

/** Whether to enter only what is still owed, and the question that settles it. */
export function askOfPaid(
  subject: string,
  paid: number,
  total: number,
  currency: string | null,
  options: ReadOptions,
) {
  const text = `${subject} that ${displayAmount(paid, currency)} of ${displayAmount(total, currency)} has been paid. Is that payment among the bank’s rows in these books, or will it be?`;
  const question: Question = {
    id: idAbout('paid', text),
    text,
    choices: [
      { value: 'whole', label: 'Yes: enter the whole amount' },
      { value: 'open', label: 'No: enter only what is still owed' },
    ],
  };
  return {
    onlyOpen: Boolean(answerTo(options, question.id, ['open'])),
    questions: paid === 0 ? [] : [question],
  };
}
