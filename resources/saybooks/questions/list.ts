// The questions for the client, with what has come back.
import { z } from 'zod';
import { once } from '../coding/history.ts';
import { accountFor } from '../ledger/accounts.ts';
import { paging } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { boolean, int, objects, paged, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { coveringEmail } from './email.ts';
import { openQuestions, STATES, toAsk } from './open.ts';
import { answerProposer } from './proposed.ts';
import { SAID, type Said, saidOfRow, shownSaid } from './said.ts';

function otherAnswer(books: Books, said: Said) {
  const row = books.get<Txn>('SELECT * FROM txn WHERE id = ?', said.txn_id);
  const category = row && categoriesOf(books).stored(row.category_id, row.elsewhere)?.name;
  return {
    id: said.id,
    about: said.about,
    subject: said.subject,
    ...shownSaid(books, said),
    row: row
      ? { id: idOf('txn', row.id), date: row.date, vendor: row.vendor, category: category ?? null }
      : null,
  };
}

export const askClient = defineTool({
  name: 'gl_ask_client',
  title: 'List the questions for the client',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: the rows coded to Ask client, by vendor, each with any answers and what they suggest; the statements and W-9s that are missing; and the covering email.',
  input: paging,
  output: {
    ...paged({
      id: string,
      date: string,
      account: string,
      vendor: string,
      description: string,
      amount: int,
      currency: string,
      note: string.nullable(),
      split: boolean,
      question: string,
      state: z.enum(STATES),
      sent_on: string.nullable(),
      answers: objects(SAID).describe('The latest first.'),
      proposal: z
        .object({ payee: string.nullable(), category: string.nullable(), others: strings, source: string })
        .nullable(),
    }),
    unsent: int,
    answered: int,
    category: string,
    missing: objects({ account: string, from: string, to: string }),
    due: objects({ account: string, from: string, to: string }).describe(
      'Further statements that are due by the calendar.',
    ),
    w9s: objects({ id: string, name: string, year: int, amount: int }),
    other_answers: objects({
      id: int,
      about: z.enum(['row', 'statement', 'w9', 'note']),
      subject: string,
      ...SAID,
      row: z.object({ id: string, date: string, vendor: string, category: string.nullable() }).nullable(),
    }).describe('Those that stand beside no open question, until they are put away.'),
    email: z.object({ subject: string, body: string }).nullable(),
  },
  run(books, args, call) {
    const questions = openQuestions(books);
    const asked = toAsk(books, questions);
    const { items, ...page } = pageOf(call, args, questions);
    const proposer = once(answerProposer);
    const shown = items.map((question) => {
      const { payee_id: _payee, ...row } = question;
      const said = saidOfRow(books, row.id);
      return {
        ...row,
        id: idOf('txn', row.id),
        split: row.split === 1,
        answers: said.map((one) => shownSaid(books, one)),
        proposal: row.state === 'answered' ? proposer(books)(question, said[0]!) : null,
      };
    });
    return {
      result: {
        ...page,
        items: shown,
        unsent: questions.filter(({ state }) => state === 'unsent').length,
        answered: questions.length - asked.rows.length,
        category: accountFor(books, 'ask').name,
        missing: asked.missing,
        due: asked.due,
        w9s: asked.w9s.map((one) => ({ ...one, id: idOf('payee', one.id) })),
        other_answers: books
          .all<Said>('SELECT * FROM client_answer WHERE unread ORDER BY id')
          .map((said) => otherAnswer(books, said)),
        email: coveringEmail(asked),
      },
      summary: `Read ${counted(questions.length, 'question')} for the client.`,
    };
  },
});
