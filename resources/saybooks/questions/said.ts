// The client's words and files, as the books keep them.
import type { z } from 'zod';
import { objects, string } from '../registry/shapes.ts';
import type { Books } from '../store/books.ts';
import { keptPath } from '../store/originals.ts';

export interface Said {
  id: number;
  about: 'row' | 'statement' | 'w9' | 'note';
  /** What was asked about, as the client saw it. */
  subject: string;
  txn_id: number | null;
  payee_id: number | null;
  /** The question that stood on its row when it came. Null if there was none. */
  question: string | null;
  text: string;
  /** Whom the client names as paid or paying. */
  who: string;
  written_at: string;
  /** It stands beside no open question, and the person has not yet put it away. */
  unread: number;
}

/** The latest first. */
export const saidOfRow = (books: Books, id: number) =>
  books.all<Said>('SELECT * FROM client_answer WHERE txn_id = ? ORDER BY written_at DESC, id DESC', id);

export const filesOf = (books: Books, { id }: Said) =>
  books.all<{ name: string; original: string }>(
    'SELECT * FROM client_file WHERE answer_id = ? ORDER BY id',
    id,
  );

export const wordsOf = ({ who, text }: Pick<Said, 'who' | 'text'>) => [who, text].filter(Boolean).join(': ');

export const SAID = { text: string, date: string, files: objects({ name: string, path: string }) };

export const shownSaid = (books: Books, said: Said): z.output<z.ZodObject<typeof SAID>> => ({
  text: wordsOf(said),
  date: said.written_at.slice(0, 10),
  files: filesOf(books, said).map(({ name, original }) => ({ name, path: keptPath(books, original) })),
});

export interface Told extends Pick<Said, 'text' | 'who'> {
  txn_id: number;
  payee_id: number | null;
  amount: number;
  category_id: number | null;
}

/** All that the client has said of rows, the latest first, each with how its row stands now. */
export const allTold = (books: Books) =>
  books.all<Told>(
    `SELECT text, who, txn_id, txn.payee_id, amount, category_id FROM client_answer JOIN txn ON txn.id = txn_id
     WHERE text <> '' ORDER BY written_at DESC, client_answer.id DESC`,
  );
