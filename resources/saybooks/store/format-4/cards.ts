import type { Part } from '../format-3/part.ts';

/** Changes that were shown and wait for the person's word. Like proposals, they are no part of the record. */
export const cards: Part = {
  schema: `CREATE TABLE card (
    id INTEGER PRIMARY KEY, print TEXT NOT NULL UNIQUE, change TEXT NOT NULL, shown_by INTEGER NOT NULL
  ) STRICT;`,
};
