import type { Part } from '../format-3/part.ts';

export const documents: Part = {
  schema: `
CREATE TABLE document (
  id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, name TEXT NOT NULL, hash TEXT NOT NULL UNIQUE, original TEXT
) STRICT;
`,
};
