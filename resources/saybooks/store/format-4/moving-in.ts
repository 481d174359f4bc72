import type { Part } from '../format-3/part.ts';

/** `theirs` and `entries` are JSON. The two indexes let a long history be undone without a search for each entry. */
export const movingIn: Part = {
  schema: `
CREATE TABLE move (
  id INTEGER PRIMARY KEY AUTOINCREMENT, currency TEXT NOT NULL, first_day TEXT, last_day TEXT,
  brings_forward INTEGER NOT NULL, forward_id INTEGER, theirs TEXT NOT NULL, entries TEXT NOT NULL
) STRICT;
ALTER TABLE txn ADD move_id INTEGER;
ALTER TABLE entry ADD move_id INTEGER;
CREATE INDEX txn_moved ON txn (account_id, date) WHERE move_id IS NOT NULL;
CREATE INDEX entry_reverses ON entry (reverses_id) WHERE reverses_id IS NOT NULL;
CREATE INDEX entry_repeats ON entry (repeats_id) WHERE repeats_id IS NOT NULL;
ALTER TABLE account ADD former_name TEXT;
ALTER TABLE account ADD guess TEXT;
ALTER TABLE account ADD guess_is_firm INTEGER NOT NULL DEFAULT 0;`,
};
