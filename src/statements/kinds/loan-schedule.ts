// An amortisation schedule has a lender's columns, but says what will be paid and not what was.
import { answerTo } from '../settle/questions.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { Contents } from './kind.ts';
import { named } from './labelled.ts';

const TITLE_LINES = 8;
const PLANNED = anyOf(
  'amorti[sz]ation(?: schedule| table|$), (?:re)?payment (?:schedule|plan), loan (?:schedule|calculator)',
);
const RECORDED = anyOf('statement, history, activity');
const PLANNED_COLUMN = anyOf('scheduled, projected, extra payments?, cumulative');
/** A record dates its payments. A plan numbers them, or says when they fall due. */
const COUNTED_COLUMN = named(
  '(?:(?:payment|pmt) ?)?(?:no|number|#), period, month, instal+ment(?: no)?, due date',
);
/** So many payments down to nothing are more often a plan than a loan's whole life. */
const WHOLE_TERM = 6;

const QUESTION: Question = {
  id: 'schedule',
  text: 'Is this a schedule of planned payments, or the lender’s record of payments that were made?',
  choices: [
    { value: 'planned', label: 'A schedule' },
    { value: 'made', label: 'The lender’s record' },
  ],
};

export function scheduleIn(
  { top }: Contents,
  labels: string[],
  { payments, closing }: { payments: unknown[]; closing: number | undefined },
  options: ReadOptions,
): { isSchedule: boolean; questions: Question[] } {
  const told = answerTo(options, QUESTION.id, ['planned', 'made']);
  if (told || payments.length === 0) return { isSchedule: told === 'planned', questions: [] };
  const title = top
    .flat()
    .slice(0, TITLE_LINES)
    .flatMap(({ cells }) => cells.map(fold));
  const headers = labels.map(fold);
  const isPlanned =
    title.some((cell) => PLANNED.test(cell)) || headers.some((label) => PLANNED_COLUMN.test(label));
  const isRecorded = title.some((cell) => RECORDED.test(cell));
  const looksPlanned =
    headers.some((label) => COUNTED_COLUMN.test(label)) || (closing === 0 && payments.length >= WHOLE_TERM);
  const isOpen = isPlanned ? isRecorded : looksPlanned && !isRecorded;
  return { isSchedule: isPlanned || isOpen, questions: isOpen ? [QUESTION] : [] };
}
