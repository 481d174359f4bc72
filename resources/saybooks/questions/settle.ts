// What the person does with questions: notes that they were sent, codes their rows, and puts other answers away.
import { z } from 'zod';
import { holdsQuestions } from '../ledger/accounts.ts';
import { today } from '../ledger/dates.ts';
import { givePayee } from '../payees/payees.ts';
import { list, LONGEST_TEXT, name, text, whole } from '../registry/fields.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { int } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, shortened } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow, partsOf } from '../review/coding.ts';
import { requireTxn } from '../review/rows.ts';
import { openQuestions } from './open.ts';
import { type Said, saidOfRow, wordsOf } from './said.ts';

const BY_PERSON = { module: 'gl', kind: 'write', personOnly: 'call' } as const;

export const markSent = defineTool({
  ...BY_PERSON,
  name: 'gl_mark_questions_sent',
  title: 'Note that the questions were sent',
  description: 'For the person only: count the rows in Ask client as out with the client, from today.',
  input: {},
  output: { sent: int },
  run(books) {
    const unsent = openQuestions(books).filter(({ state }) => state === 'unsent');
    if (unsent.length === 0) refuse('already-done', 'No question is unsent.');
    for (const { id, question } of unsent) {
      books.run('DELETE FROM question_sent WHERE txn_id = ?', id);
      books.insert('question_sent', { txn_id: id, question, sent_on: today() });
    }
    return {
      result: { sent: unsent.length },
      summary: `${counted(unsent.length, 'question is', 'questions are')} now out with the client.`,
    };
  },
});

export const settleQuestions = defineTool({
  ...BY_PERSON,
  name: 'gl_settle_questions',
  title: 'Code rows that were in question',
  description:
    "For the person only: give rows in Ask client their category, and a payee if one is named. Of a split, only the part in question changes. The client's answer goes into the row's note.",
  input: {
    rows: list(z.strictObject({ transaction_id: text, category: name, payee: name.optional() }), 1, 20_000),
  },
  output: { settled: int },
  run(books, { rows }) {
    const categories = categoriesOf(books);
    const flags = mapOrRefuse('Row', 'rows', rows, ({ transaction_id, category: typed, payee }) => {
      const row = requireTxn(books, transaction_id);
      const parts = row.status === 'unreviewed' ? [] : partsOf(books, categories, row);
      const asked = parts.find(({ category }) => holdsQuestions(category.account));
      if (!asked)
        refuse('wrong-state', `${transaction_id} is no longer in question.`, { field: 'transaction_id' });
      const category = categories.require(typed, asked.amount);
      if (payee) givePayee(books, [row.id], payee);
      const words = saidOfRow(books, row.id).map(wordsOf).find(Boolean);
      const isNoted = !words || holdsQuestions(category.account);
      return codeRow(
        books,
        categories,
        row.id,
        parts.map((part) => (holdsQuestions(part.category.account) ? { ...part, category } : part)),
        {
          by: words ? 'From the client’s answer' : 'Chosen by you',
          note: isNoted ? undefined : shortened(`${row.note ?? ''} Client: ${words}`.trim(), LONGEST_TEXT),
        },
      );
    });
    return {
      result: { settled: rows.length },
      summary: `Saved categories for ${counted(rows.length, 'row')}.`,
      flags: flags.flat().slice(0, 20),
    };
  },
});

export const dismissAnswer = defineTool({
  ...BY_PERSON,
  name: 'gl_dismiss_answer',
  title: 'Put an answer away',
  description:
    'For the person only: take an answer that stands beside no open question off the list. It is still kept. With w9_on_file, its payee’s W-9 counts as on file.',
  input: { answer: whole(1, 1e9), w9_on_file: z.boolean().optional() },
  output: { answer: int },
  run(books, { answer, w9_on_file }) {
    const said =
      books.get<Said>('SELECT * FROM client_answer WHERE id = ? AND unread', answer) ??
      refuse('not-found', `Answer ${answer} is not on the list.`, { field: 'answer', given: `${answer}` });
    books.update('client_answer', answer, { unread: 0 });
    if (!w9_on_file) return { result: { answer }, summary: 'Put the answer away.' };
    if (!said.payee_id) refuse('invalid', 'That answer is about no W-9.', { field: 'w9_on_file' });
    books.update('payee', said.payee_id, { w9_on_file: 1 });
    return { result: { answer }, summary: `The W-9 of ${said.subject} is on file.` };
  },
});
