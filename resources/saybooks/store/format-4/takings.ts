import type { Part } from '../format-3/part.ts';

/** Processors' reports and payroll journals. */
export const takings: Part = {
  schema: `
ALTER TABLE entry ADD COLUMN document_id INTEGER REFERENCES document;
CREATE INDEX entry_document ON entry (document_id) WHERE document_id IS NOT NULL;

CREATE TABLE mapping (
  id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT NOT NULL, line TEXT NOT NULL COLLATE NOCASE,
  account_id INTEGER NOT NULL REFERENCES account, UNIQUE (source, line)
) STRICT;

CREATE TABLE report_line (
  id INTEGER PRIMARY KEY AUTOINCREMENT, document_id INTEGER NOT NULL REFERENCES document,
  processor TEXT NOT NULL COLLATE NOCASE, key TEXT NOT NULL, date TEXT NOT NULL, currency TEXT NOT NULL,
  charged INTEGER NOT NULL, net INTEGER NOT NULL, paid INTEGER, payout TEXT, payout_date TEXT, reference TEXT,
  UNIQUE (processor, key)
) STRICT;
CREATE INDEX report_line_document ON report_line (document_id);

CREATE TABLE pay_run (
  id INTEGER PRIMARY KEY AUTOINCREMENT, document_id INTEGER NOT NULL REFERENCES document,
  date TEXT NOT NULL, currency TEXT NOT NULL, provider TEXT, hash TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE withdrawal (
  id INTEGER PRIMARY KEY AUTOINCREMENT, pay_run_id INTEGER NOT NULL REFERENCES pay_run,
  name TEXT NOT NULL, amount INTEGER NOT NULL
) STRICT;
`,
};
