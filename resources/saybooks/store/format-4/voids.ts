import type { Part } from '../format-3/part.ts';

/** An entered row that was voided, and the row that cancels it, name one another. */
export const voids: Part = {
  schema: `
ALTER TABLE txn ADD COLUMN void_id INTEGER REFERENCES txn ON DELETE SET NULL;
CREATE INDEX txn_void ON txn (void_id) WHERE void_id IS NOT NULL;`,
};
