// Taking in what the client sent back. It changes no figure: each answer is only kept, beside its row.
import { basename } from 'node:path';
import type { Answers, ClientAnswer } from '../../../src/statements/kinds/answers.ts';
import { unitOf } from '../../../src/statements/values/figure.ts';
import { givenDocument, keepDocument } from '../documents/given.ts';
import { bankAccounts } from '../ledger/accounts.ts';
import { fileText } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import { int, objects, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, shortened } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { findById, numberIn } from '../store/ids.ts';
import { keptName, keptPath } from '../store/originals.ts';
import { markOf, openQuestions, type Question } from './open.ts';
import { filesOf, type Said, saidOfRow } from './said.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'other-client': { client: string | null };
    'stale-answers': { count: number };
  }
}

/** A row is known by what the client was shown of it, since the list has no ids and a statement may have been replaced. */
function rowFinder(books: Books, open: Map<number, Question>) {
  const taken = new Set<number>();
  return ({ id, dates, amount, subject }: ClientAnswer): Txn | undefined => {
    const fits = (row: Txn) =>
      !taken.has(row.id) &&
      folded(subject).endsWith(folded(row.description)) &&
      ((open.get(row.id) ?? row).amount * unitOf(row.currency) === amount ||
        (row.split === 1 && !open.has(row.id)));
    const rank = (row: Txn) => 2 * Number(row.id === numberIn('txn', id)) + Number(open.has(row.id));
    const [row] = dates
      .flatMap((date) => books.all<Txn>('SELECT * FROM txn WHERE date = ? ORDER BY id', date))
      .filter(fits)
      .sort((a, b) => rank(b) - rank(a));
    if (row) taken.add(row.id);
    return row;
  };
}

function refuseOthers(
  books: Books,
  { books: mark, client, answers }: Answers,
  rows: (Txn | undefined)[],
): void {
  const accounts = bankAccounts(books).map(({ name }) => name);
  const isOurs = mark
    ? mark === markOf(books)
    : answers.some(({ about }) => about === 'row')
      ? rows.some(Boolean)
      : answers.some(({ id }) => accounts.includes(id));
  if (isOurs) return;
  const whose = client ? `the questions for ${shortened(client, 80)}` : 'some other questions';
  const why = mark ? 'which other books asked' : 'and fit nothing in these books';
  refuse('other-client', `These answer ${whose}, ${why}. Drop the file on that client.`, {
    field: 'text',
    mend: 'person',
    data: { client },
  });
}

/** The name is the client's, and is later offered in a save dialog. */
const plainName = (name: string) =>
  basename(name.replaceAll('\\', '/'))
    .replace(/[:*?"<>|\p{C}]+/gu, '')
    .replace(/^\.+/, '')
    .slice(-120)
    .toWellFormed() || 'file';

function attached({ files }: ClientAnswer) {
  return files.map(({ name, base64 }) => {
    const content = Buffer.from(base64, 'base64');
    return { name: plainName(name), content, original: keptName(content, plainName(name)) };
  });
}

export const importAnswers = defineTool({
  name: 'gl_import_answers',
  title: 'Take in the client’s answers',
  module: 'gl',
  kind: 'write',
  description:
    'Keep the answers in a file that the client sent back, each beside its row. No row is coded. Pass the file as text.',
  input: { text: fileText },
  output: {
    answered: int.describe('Answers that stand beside an open question.'),
    other: int.describe('Answers about a statement, a W-9 or nothing in particular.'),
    stale: int,
    repeated: int,
    statements: objects({ name: string, path: string }).describe(
      'Files sent as statements, still to import.',
    ),
  },
  run(books, { text }, call) {
    const given = givenDocument(call, 'answers', text);
    const { answers, savedAt } = given.data;
    const open = new Map(openQuestions(books).map((one) => [one.id, one]));
    const findRow = rowFinder(books, open);
    const rows = answers.map((one) => (one.about === 'row' ? findRow(one) : undefined));
    refuseOthers(books, given.data, rows);
    // The files in it are kept one by one, so its copy leaves them out.
    const bare = () =>
      JSON.stringify(given.data, (key, value: unknown) => (key === 'base64' ? undefined : value));
    const { files } = keepDocument(books, given.data.books ? { ...given, content: bare } : given);

    // A client's clock may be ahead.
    const now = new Date().toISOString();
    const written_at = savedAt && savedAt < now ? savedAt : now;
    const counts = { answered: 0, other: 0, settled: 0, gone: 0, older: 0, repeated: 0 };
    const statements: { name: string; path: string }[] = [];
    answers.forEach((answer, at) => {
      const { about, subject, who } = answer;
      const [row, sent] = [rows[at], attached(answer)];
      const question = row && open.get(row.id)?.question;
      const earlier = row
        ? saidOfRow(books, row.id)
        : books.all<Said>('SELECT * FROM client_answer WHERE txn_id IS NULL AND subject = ?', subject);
      const isSame = (one: Said) =>
        one.text === answer.text &&
        one.who === who &&
        sent.every(({ original }) => filesOf(books, one).some((file) => file.original === original));
      // The client may go back to an earlier answer, or give the same to a new question.
      const isOlder = row !== undefined && earlier.some((one) => one.written_at > written_at);
      const standing =
        question && !isOlder ? earlier.slice(0, 1).filter((one) => one.question === question) : earlier;
      if (standing.some(isSame)) {
        counts.repeated++;
        return;
      }

      const fate =
        about !== 'row' ? 'other' : !row ? 'gone' : !question ? 'settled' : isOlder ? 'older' : 'answered';
      counts[fate]++;
      const answer_id = books.insert('client_answer', {
        about,
        subject,
        txn_id: row?.id,
        payee_id: about === 'w9' ? findById<{ id: number }>(books, 'payee', answer.id)?.id : undefined,
        question: fate === 'answered' ? question : undefined,
        text: answer.text,
        who,
        written_at,
        unread: Number(!question),
      });
      for (const { name, original, content } of sent) {
        books.insert('client_file', { answer_id, name, original });
        files.set(original, content);
        if (about === 'statement') statements.push({ name, path: keptPath(books, original) });
      }
    });

    const { answered, other, settled, gone, older, repeated } = counts;
    if (repeated === answers.length)
      refuse('already-done', 'Every answer in this file is in the books already.', {
        field: 'text',
        mend: 'nobody',
      });
    const stale = (count: number, why: string) =>
      count > 0
        ? [
            flag('stale-answers', `${counted(count, 'answer is', 'answers are')} out of date: ${why}.`, {
              data: { count },
            }),
          ]
        : [];
    const had = repeated > 0 ? ` ${counted(repeated, 'other was', 'others were')} here already.` : '';
    return {
      result: { answered, other, stale: settled + gone + older, repeated, statements },
      summary: `Kept ${counted(answers.length - repeated, 'answer')} from the client, under Ask client.${had}`,
      flags: [
        ...stale(settled, 'the row has been coded since, and stays as it is'),
        ...stale(gone, 'the row is no longer in the books'),
        ...stale(older, 'the client has answered again since'),
      ],
      files,
    };
  },
});
