// A file's format is the number of these that it has run. Never edit one that is released: add another.
// Money is integer minor units. In `posting` a debit is positive; elsewhere money out is negative.
// AUTOINCREMENT keeps an id from being given twice, which undo and the audit log rely on.
import type { Books } from './books.ts';
import { toFormat3 } from './format-3/migration.ts';
import { toFormat4 } from './format-4/migration.ts';

/** SQL, or code where SQL is not enough. */
export type Migration = string | ((books: Books) => void);

const FIRST = `
CREATE TABLE setting (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, value TEXT NOT NULL) STRICT;

CREATE TABLE account (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL COLLATE NOCASE UNIQUE,
  type TEXT NOT NULL CHECK (type IN ('income', 'expense', 'asset', 'liability', 'equity')),
  about TEXT NOT NULL DEFAULT '', role TEXT UNIQUE, code TEXT,
  kind TEXT, currency TEXT, institution TEXT, last4 TEXT, opened_on TEXT, notes TEXT
) STRICT;

CREATE TABLE opening (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, date TEXT NOT NULL, amount INTEGER NOT NULL, UNIQUE (account_id, currency)
) STRICT;

CREATE TABLE period_close (id INTEGER PRIMARY KEY AUTOINCREMENT, through TEXT NOT NULL, reason TEXT NOT NULL) STRICT;

CREATE TABLE statement (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  name TEXT NOT NULL, label TEXT, hash TEXT NOT NULL, fingerprint TEXT NOT NULL,
  period_start TEXT NOT NULL, period_end TEXT NOT NULL, opening INTEGER, closing INTEGER,
  reconciled INTEGER NOT NULL, original TEXT, reading TEXT
) STRICT;

CREATE TABLE txn (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, date TEXT NOT NULL, amount INTEGER NOT NULL, description TEXT NOT NULL,
  vendor TEXT NOT NULL COLLATE NOCASE, bank_id TEXT, memo TEXT, check_number TEXT, cardholder TEXT,
  status TEXT NOT NULL DEFAULT 'unreviewed', category_id INTEGER REFERENCES account, elsewhere TEXT,
  split INTEGER NOT NULL DEFAULT 0, spent INTEGER NOT NULL DEFAULT 0, cadence TEXT, note TEXT, coded_by TEXT,
  pair_id INTEGER REFERENCES txn, no_payment INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX txn_account ON txn (account_id, date, amount);
CREATE INDEX txn_date ON txn (date);
CREATE INDEX txn_status ON txn (status, currency, date, amount);
CREATE INDEX txn_vendor ON txn (vendor, currency, date, amount, spent, status);
CREATE INDEX txn_pair ON txn (pair_id) WHERE pair_id IS NOT NULL;

CREATE TABLE listing (
  id INTEGER PRIMARY KEY AUTOINCREMENT, statement_id INTEGER NOT NULL REFERENCES statement,
  txn_id INTEGER NOT NULL REFERENCES txn, row_index INTEGER NOT NULL,
  date TEXT NOT NULL, description TEXT NOT NULL, place TEXT, line INTEGER
) STRICT;
CREATE INDEX listing_statement ON listing (statement_id, txn_id);
CREATE INDEX listing_txn ON listing (txn_id);

CREATE TABLE entry (
  id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, date TEXT NOT NULL, memo TEXT NOT NULL,
  subject TEXT, reverses_id INTEGER REFERENCES entry
) STRICT;

CREATE TABLE posting (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  txn_id INTEGER REFERENCES txn, entry_id INTEGER REFERENCES entry, opening_of INTEGER,
  date TEXT NOT NULL, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, amount INTEGER NOT NULL,
  basis TEXT CHECK (basis IN ('cash', 'accrual')), other_id INTEGER REFERENCES account, note TEXT,
  CHECK ((txn_id IS NOT NULL) + (entry_id IS NOT NULL) + (opening_of IS NOT NULL) = 1)
) STRICT;
CREATE INDEX posting_account ON posting (account_id, currency, date, amount, basis, txn_id);
CREATE INDEX posting_txn ON posting (txn_id);
CREATE INDEX posting_entry ON posting (entry_id) WHERE entry_id IS NOT NULL;
CREATE INDEX posting_opening ON posting (opening_of) WHERE opening_of IS NOT NULL;

CREATE TABLE vendor (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL COLLATE NOCASE UNIQUE,
  category_id INTEGER REFERENCES account, elsewhere TEXT
) STRICT;

CREATE TABLE alias (
  id INTEGER PRIMARY KEY AUTOINCREMENT, printed TEXT NOT NULL COLLATE NOCASE UNIQUE, vendor TEXT NOT NULL
) STRICT;

CREATE TABLE rule (
  id INTEGER PRIMARY KEY AUTOINCREMENT, label TEXT NOT NULL COLLATE NOCASE,
  category_id INTEGER NOT NULL REFERENCES account, match TEXT, vendor TEXT, from_date TEXT, to_date TEXT,
  currency TEXT, ended TEXT
) STRICT;

CREATE TABLE proposal (id INTEGER PRIMARY KEY AUTOINCREMENT, filled_in_turn TEXT, applied_by INTEGER) STRICT;

CREATE TABLE proposal_line (
  proposal_id INTEGER NOT NULL REFERENCES proposal, txn_id INTEGER NOT NULL, revision INTEGER NOT NULL,
  category_id INTEGER, elsewhere TEXT, source TEXT, always INTEGER NOT NULL, recurring INTEGER,
  PRIMARY KEY (proposal_id, txn_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE subscription (
  id INTEGER PRIMARY KEY AUTOINCREMENT, vendor TEXT NOT NULL COLLATE NOCASE, currency TEXT NOT NULL,
  cadence TEXT NOT NULL, amount INTEGER NOT NULL, start TEXT, tolerance_bp INTEGER NOT NULL,
  ended_on TEXT, end_reason TEXT
) STRICT;

CREATE TABLE receipt (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, hash TEXT NOT NULL UNIQUE, date TEXT NOT NULL,
  total INTEGER NOT NULL, currency TEXT NOT NULL, vendor TEXT, lines TEXT NOT NULL, note TEXT, original TEXT,
  txn_id INTEGER UNIQUE REFERENCES txn
) STRICT;

CREATE TABLE company (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, address TEXT, tax_id TEXT, payment_instructions TEXT,
  footer_note TEXT, country TEXT, currency TEXT, currencies TEXT, tax_label TEXT, tax_rate_bp INTEGER,
  tax_registered INTEGER, tax_id_label TEXT, number_format TEXT, logo TEXT
) STRICT;

CREATE TABLE customer (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL COLLATE NOCASE UNIQUE, email TEXT, address TEXT,
  tax_id TEXT, terms TEXT NOT NULL, credit_limit INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE invoice (
  id INTEGER PRIMARY KEY AUTOINCREMENT, customer_id INTEGER NOT NULL REFERENCES customer,
  state TEXT NOT NULL CHECK (state IN ('draft', 'issued', 'void')), currency TEXT NOT NULL, lines TEXT NOT NULL,
  subtotal INTEGER NOT NULL, tax_total INTEGER NOT NULL, due_in_days INTEGER NOT NULL, subject TEXT, notes TEXT,
  sequence INTEGER, number TEXT UNIQUE, issued_on TEXT, due_on TEXT, parties TEXT, voided_on TEXT, void_reason TEXT
) STRICT;

CREATE TABLE payment (
  id INTEGER PRIMARY KEY AUTOINCREMENT, customer_id INTEGER NOT NULL REFERENCES customer,
  amount INTEGER NOT NULL, currency TEXT NOT NULL, method TEXT, reference TEXT, received_on TEXT NOT NULL,
  txn_id INTEGER REFERENCES txn, void_reason TEXT
) STRICT;
CREATE INDEX payment_txn ON payment (txn_id);

CREATE TABLE application (
  id INTEGER PRIMARY KEY AUTOINCREMENT, payment_id INTEGER NOT NULL REFERENCES payment,
  invoice_id INTEGER NOT NULL REFERENCES invoice, amount INTEGER NOT NULL, tax INTEGER NOT NULL,
  automatic INTEGER NOT NULL, entry_id INTEGER NOT NULL REFERENCES entry
) STRICT;
CREATE INDEX application_invoice ON application (invoice_id);
CREATE INDEX application_payment ON application (payment_id);

CREATE TABLE audit (
  id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, command TEXT NOT NULL, actor TEXT NOT NULL, turn TEXT,
  reason TEXT, subject_id TEXT, args_json TEXT NOT NULL, ok INTEGER NOT NULL, summary TEXT, error TEXT,
  undo TEXT CHECK (undo IN ('anyone', 'person')), undone_by INTEGER
) STRICT;

CREATE TABLE change (
  id INTEGER PRIMARY KEY, audit_id INTEGER NOT NULL, op TEXT NOT NULL,
  subject TEXT NOT NULL, row_id INTEGER NOT NULL, before TEXT
) STRICT;
CREATE INDEX change_audit ON change (audit_id);
`;

const CREDITS = `
CREATE TABLE credit (
  id INTEGER PRIMARY KEY AUTOINCREMENT, invoice_id INTEGER NOT NULL REFERENCES invoice,
  amount INTEGER NOT NULL, tax INTEGER NOT NULL, entry_id INTEGER NOT NULL REFERENCES entry
) STRICT;
CREATE INDEX credit_invoice ON credit (invoice_id);
`;

export const MIGRATIONS: readonly Migration[] = [FIRST, CREDITS, toFormat3, toFormat4];
