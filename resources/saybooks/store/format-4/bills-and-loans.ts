import type { Part } from '../format-3/part.ts';

/** A bill's vendor, total and lines are its entry's postings, so they follow a merge of payees or of accounts. */
export const billsAndLoans: Part = {
  schema: `
CREATE TABLE bill (
  id INTEGER PRIMARY KEY AUTOINCREMENT, entry_id INTEGER UNIQUE REFERENCES entry, number TEXT, date TEXT NOT NULL,
  due_on TEXT NOT NULL, document_id INTEGER REFERENCES document, void_reason TEXT
) STRICT;
CREATE TABLE bill_payment (
  id INTEGER PRIMARY KEY AUTOINCREMENT, txn_id INTEGER NOT NULL REFERENCES txn ON DELETE CASCADE,
  bill_id INTEGER NOT NULL REFERENCES bill, amount INTEGER NOT NULL
) STRICT;
CREATE INDEX bill_payment_txn ON bill_payment (txn_id);

CREATE TABLE loan_terms (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL UNIQUE REFERENCES account, currency TEXT NOT NULL,
  lender TEXT, rate REAL NOT NULL, payment INTEGER NOT NULL, escrow INTEGER NOT NULL, payments_a_year INTEGER NOT NULL
) STRICT;
CREATE TABLE loan_statement (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account, currency TEXT NOT NULL,
  document_id INTEGER NOT NULL REFERENCES document, lender TEXT, rate REAL, period_start TEXT NOT NULL,
  period_end TEXT NOT NULL, closing INTEGER, payments TEXT NOT NULL, due TEXT
) STRICT;
`,
};
