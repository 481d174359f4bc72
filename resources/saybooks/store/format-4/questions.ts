import { randomUUID } from 'node:crypto';
import type { Part } from '../format-3/part.ts';

/** The client's words outlive a row that is removed, so these name rows and payees without a foreign key. */
export const questions: Part = {
  schema: `
CREATE TABLE books_mark (id INTEGER PRIMARY KEY, mark TEXT NOT NULL) STRICT;

CREATE TABLE question_sent (
  id INTEGER PRIMARY KEY AUTOINCREMENT, txn_id INTEGER NOT NULL UNIQUE, question TEXT NOT NULL, sent_on TEXT NOT NULL
) STRICT;

CREATE TABLE client_answer (
  id INTEGER PRIMARY KEY AUTOINCREMENT, about TEXT NOT NULL, subject TEXT NOT NULL, txn_id INTEGER, payee_id INTEGER,
  question TEXT, text TEXT NOT NULL, who TEXT NOT NULL, written_at TEXT NOT NULL, unread INTEGER NOT NULL
) STRICT;
CREATE INDEX client_answer_txn ON client_answer (txn_id);

CREATE TABLE client_file (
  id INTEGER PRIMARY KEY AUTOINCREMENT, answer_id INTEGER NOT NULL REFERENCES client_answer,
  name TEXT NOT NULL, original TEXT NOT NULL
) STRICT;
CREATE INDEX client_file_answer ON client_file (answer_id);
`,
  fill: (books) => void books.insert('books_mark', { mark: randomUUID() }),
};
