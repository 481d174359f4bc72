import { amendUndo, type Part } from './part.ts';

export const doubts: Part = {
  schema: `
CREATE TABLE answer (id INTEGER PRIMARY KEY AUTOINCREMENT, doubt TEXT NOT NULL UNIQUE, answer TEXT NOT NULL) STRICT;

CREATE TABLE balance (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, date TEXT NOT NULL, amount INTEGER NOT NULL, pending INTEGER NOT NULL DEFAULT 0,
  UNIQUE (account_id, currency, date)
) STRICT;

ALTER TABLE statement ADD COLUMN balances_withdrawn INTEGER NOT NULL DEFAULT 0;

ALTER TABLE txn ADD COLUMN posted_on TEXT;
ALTER TABLE txn ADD COLUMN entered_on TEXT;
CREATE INDEX txn_late ON txn (account_id) WHERE posted_on IS NOT NULL;
CREATE INDEX txn_entered ON txn (account_id) WHERE entered_on IS NOT NULL;

ALTER TABLE listing ADD COLUMN bank_id TEXT;
ALTER TABLE listing ADD COLUMN check_number TEXT;
ALTER TABLE listing ADD COLUMN cardholder TEXT;
ALTER TABLE listing ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0;
CREATE INDEX listing_date ON listing (statement_id, date);
`,
  fill(books) {
    books.run(
      `UPDATE listing SET bank_id = txn.bank_id, check_number = txn.check_number, cardholder = txn.cardholder
       FROM txn WHERE txn.id = txn_id AND coalesce(txn.bank_id, txn.check_number, txn.cardholder) IS NOT NULL`,
    );
    // Rows that were one stay one, or the next import would change figures that have been reported.
    books.run(
      'UPDATE listing SET pinned = 1 WHERE txn_id IN (SELECT txn_id FROM listing GROUP BY txn_id HAVING count(*) > 1)',
    );
    amendUndo(books, 'listing', 'pinned', '1');
  },
};
