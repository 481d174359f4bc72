import type { Part } from './part.ts';

export const coding: Part = {
  schema: `
ALTER TABLE txn ADD COLUMN file_category TEXT;
ALTER TABLE txn ADD COLUMN alone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE vendor ADD COLUMN exceptions INTEGER NOT NULL DEFAULT 0;

ALTER TABLE rule ADD COLUMN min_amount INTEGER;
ALTER TABLE rule ADD COLUMN max_amount INTEGER;
ALTER TABLE rule ADD COLUMN direction TEXT CHECK (direction IN ('in', 'out'));
ALTER TABLE rule ADD COLUMN account_id INTEGER REFERENCES account;
CREATE TABLE rule_part (
  id INTEGER PRIMARY KEY AUTOINCREMENT, rule_id INTEGER NOT NULL REFERENCES rule ON DELETE CASCADE,
  category_id INTEGER NOT NULL REFERENCES account, amount INTEGER, share_bp INTEGER,
  CHECK ((amount IS NULL) <> (share_bp IS NULL))
) STRICT;

CREATE TABLE forgotten (id INTEGER PRIMARY KEY AUTOINCREMENT, txn_id INTEGER NOT NULL UNIQUE) STRICT;

ALTER TABLE proposal_line ADD COLUMN details TEXT;
`,
  // Earlier formats did not note a choice for one row, but one that differs from its vendor's can only be that.
  fill(books) {
    books.run(
      `UPDATE txn SET alone = 1 WHERE coded_by IN ('Chosen by you', 'Corrected')
         AND category_id <> (SELECT category_id FROM vendor WHERE name = txn.vendor)`,
    );
  },
};
