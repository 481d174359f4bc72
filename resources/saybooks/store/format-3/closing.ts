import type { Part } from './part.ts';

/** `unsettled` is JSON: the sentences of what was open when the period was closed anyway. */
export const closing: Part = {
  schema: `
ALTER TABLE period_close ADD COLUMN unsettled TEXT;
CREATE TABLE confirmation (id INTEGER PRIMARY KEY AUTOINCREMENT, finding TEXT NOT NULL UNIQUE) STRICT;
`,
};
