// What a client sends back: the file that the form of questions saves, or the list of questions with its last column
// filled in. Anybody may have written it, so it is only ever text and attached files.
import { z } from 'zod';
import { ReadError } from '../read-error.ts';
import { parseFigure, pointShownBy, signed } from '../values/figure.ts';
import { dayNumber, dayUnder, isoOf, parseDate } from '../values/printed-date.ts';
import { onlyOf } from '../vocabulary/fold.ts';
import type { Contents, KindReader } from './kind.ts';
import { isForm, isReply, LONGEST_ANSWER, MOST_FILES } from './reply-format.ts';
import { type Columns, findHeader } from './table.ts';

const MOST_ANSWERS = 20_000;
const label = z.string().max(LONGEST_ANSWER);

const Reply = z.object({
  version: z.literal(1),
  books: label,
  client: label,
  saved_at: z.iso.datetime(),
  answers: z
    .array(
      z.object({
        about: z.enum(['row', 'statement', 'w9', 'note']),
        id: label.default(''),
        subject: label,
        date: z.iso.date().optional(),
        amount: label.default(''),
        text: label.trim(),
        who: label.trim().default(''),
        files: z.array(z.object({ name: label, base64: z.base64() })).max(MOST_FILES),
      }),
    )
    .max(MOST_ANSWERS),
});

export interface ClientAnswer extends Omit<z.output<typeof Reply>['answers'][number], 'date' | 'amount'> {
  /** A spreadsheet may rewrite a date so that it has two readings. */
  dates: string[];
  /** In thousandths, since a line of the list names no currency. */
  amount: number | null;
}

export interface Answers {
  /** The mark of the books that asked. The list has none. */
  books: string | null;
  client: string | null;
  savedAt: string | null;
  answers: ClientAnswer[];
}

const COLUMNS = {
  date: { label: 'the date', names: onlyOf('date'), required: true },
  account: { label: 'the account', names: onlyOf('account') },
  description: { label: 'the description', names: onlyOf('description'), required: true },
  amount: { label: 'the amount', names: onlyOf('amount'), required: true },
  answer: { label: 'the answer', names: onlyOf('your answer'), required: true },
} satisfies Columns;

function listHeader({ form, top }: Contents) {
  const header = form === 'pages' ? undefined : findHeader(top, COLUMNS);
  return header?.missing.length === 0 ? header : undefined;
}

function amountIn(cell: string): number | null {
  const figure = parseFigure(cell, pointShownBy(cell) ?? '.');
  return figure ? signed(figure) : null;
}

function datesIn(cell: string): string[] {
  const printed = parseDate(cell);
  const days = (['ymd', 'mdy', 'dmy'] as const).map((order) => printed && dayUnder(printed, order));
  return [...new Set(days.flatMap((day) => (day?.year ? isoOf(dayNumber(day.year, day)) : [])))];
}

function refuse(why: string): never {
  throw new ReadError('refused', why);
}

function fromReply(text: string): Answers {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuse('It is cut short or damaged. Ask the client to save their answers and send them again.');
  }
  const { data, error } = Reply.safeParse(value);
  if (!data) refuse(`It is not as the form saves it: ${error.issues[0]!.path.join('.')} is wrong.`);
  const answers = data.answers.map(({ date, amount, ...answer }) => ({
    ...answer,
    dates: date ? [date] : [],
    amount: amountIn(amount),
  }));
  return { books: data.books, client: data.client, savedAt: data.saved_at, answers };
}

function fromList(file: Contents): Answers {
  const { sheet, record, at } =
    listHeader(file) ??
    refuse('It is neither saved by the form of questions, nor has it a column “Your answer”.');
  const rows = file.sheets()[sheet]!.filter(({ line }) => line > record.line);
  if (rows.length > MOST_ANSWERS) refuse(`It has more than ${MOST_ANSWERS.toLocaleString('en')} lines.`);
  const answers = rows.map(({ cells, line }): ClientAnswer => {
    const cell = (key: keyof typeof COLUMNS) => cells[at[key] ?? -1] ?? '';
    // An answer may run on into further cells, at a comma or because the client added a column.
    const text = cells.slice(at.answer).filter(Boolean).join(', ');
    if (text.length > LONGEST_ANSWER)
      refuse(`The answer on line ${line} is longer than ${LONGEST_ANSWER} characters.`);
    const [amount, dates] = [amountIn(cell('amount')), datesIn(cell('date'))];
    const about = amount !== null ? 'row' : dates.length > 0 ? 'statement' : 'note';
    const subject =
      about === 'statement' ? `${cell('account')}: ${cell('description')}` : cell('description');
    return {
      about,
      id: about === 'statement' ? cell('account') : '',
      subject,
      dates,
      amount,
      text,
      who: '',
      files: [],
    };
  });
  const client = rows
    .map(({ cells }) => /^(.+) · Questions for you · /.exec(cells[0] ?? '')?.[1])
    .find(Boolean);
  return { books: null, client: client ?? null, savedAt: null, answers };
}

const counted = (count: number, one: string) =>
  `${count.toLocaleString('en')} ${one}${count === 1 ? '' : 's'}`;

export const answers: KindReader<Answers> = {
  recognise(file) {
    if (isReply(file.text)) return { sure: true, why: 'The form of questions saved it.' };
    if (isForm(file.text)) return { sure: true, why: 'It is the form of questions.' };
    return listHeader(file) && { sure: true, why: 'It is the list of questions.' };
  },
  read(file) {
    if (isForm(file.text))
      refuse(
        'It is the empty form. Ask the client to press “Save my answers” in it, and to send the file which that saves.',
      );
    const all = isReply(file.text) ? fromReply(file.text) : fromList(file);
    const given = all.answers.filter(({ text, who, files }) => text || who || files.length > 0);
    if (given.length === 0) refuse('No answer is filled in.');
    const files = given.flatMap((one) => one.files).length;
    const parts = [all.client, counted(given.length, 'answer'), files > 0 && counted(files, 'file')];
    return { data: { ...all, answers: given }, summary: parts.filter(Boolean).join(' · ') };
  },
};
