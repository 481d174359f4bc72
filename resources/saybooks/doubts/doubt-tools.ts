import { z } from 'zod';
import { day, paging, text } from '../registry/fields.ts';
import { page, pageWindow } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import type { Remark } from '../registry/remark.ts';
import { figures, objects, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, shortened } from '../registry/wording.ts';
import { answersOf, DIFFERENT, type Doubt, DOUBT_KINDS, keepAnswer } from './doubt.ts';
import { openDoubts } from './open.ts';

const DOUBT = {
  id: string,
  kind: z.enum(DOUBT_KINDS),
  why: string,
  from: string,
  to: string,
  sides: objects({
    id: string.nullable(),
    date: string,
    words: string,
    ...figures('amount'),
    currency: string,
    where: string,
  }),
  answers: objects({ value: string, label: string }),
};

const shown = ({ id, kind, why, from, to, sides, answers }: Doubt) => ({
  id,
  kind,
  why,
  from,
  to,
  sides: sides.map(({ amount, words, ...side }) => ({
    ...side,
    words: shortened(words, 200),
    ...amounts(side.currency, { amount }),
  })),
  answers: answers.map(({ value, label }) => ({ value, label })),
});

export const doubts = defineTool({
  name: 'purch_doubts',
  title: 'List doubts',
  module: 'review',
  kind: 'read',
  description:
    'What is uncertain in the books: possible duplicates, transfers, payments of invoices, bills and loans, rows that a statement lacks, balances that disagree, and odd dates.',
  input: { through: day.optional() },
  unlisted: { kind: z.enum(DOUBT_KINDS).optional(), ...paging },
  output: paged(DOUBT),
  run(books, args, call) {
    const open = openDoubts(books).filter(
      ({ kind, from }) => kind === (args.kind ?? kind) && from <= (args.through ?? from),
    );
    const { limit, offset } = pageWindow(call, args);
    return {
      result: page(call, args, open.length, open.slice(offset, offset + limit).map(shown)),
      summary: `Read ${counted(open.length, 'doubt')}.`,
    };
  },
});

export const settleDoubt = defineTool({
  name: 'purch_settle_doubt',
  title: 'Settle a doubt',
  module: 'review',
  kind: 'write',
  personOnly: 'call',
  description: 'For the person only: settle a doubt with one of its answers. "different" is always one.',
  input: { id: text, answer: text, date: day.optional() },
  output: { id: string, answer: string },
  run(books, { id, answer, date }) {
    if (answersOf(books)(id)) refuse('already-done', 'That doubt is settled already.', { field: 'id' });
    const doubt =
      openDoubts(books).find((open) => open.id === id) ??
      refuse('not-found', `${id} is no open doubt. Something since may have answered it.`, { field: 'id' });
    const chosen =
      doubt.answers.find(({ value }) => value === answer) ??
      refuse('invalid', `answer must be one of ${doubt.answers.map(({ value }) => value).join(', ')}.`, {
        field: 'answer',
      });
    // An answer that changes the books removes the doubt's cause. Were the cause to come back, so should the doubt.
    if (!chosen.settle || answer === DIFFERENT.value) keepAnswer(books, id, answer);
    const flags: Remark[] = chosen.settle?.({ date }) ?? [];
    const [about] = doubt.sides;
    return {
      result: { id, answer },
      summary: `Settled a doubt about ${shortened(about!.words, 60)} of ${about!.date}: ${chosen.label}.`,
      subject: doubt.sides.find((side) => side.id)?.id ?? undefined,
      flags,
    };
  },
});
