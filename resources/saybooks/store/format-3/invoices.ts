import { amendUndo, type Part } from './part.ts';

// A refund or a return is a payment below zero, and an unapplying is an application below zero.
const schema = `
ALTER TABLE payment ADD COLUMN kind TEXT NOT NULL DEFAULT 'payment' CHECK (kind IN ('payment', 'refund', 'return'));
ALTER TABLE payment ADD COLUMN gives_back_id INTEGER REFERENCES payment;
ALTER TABLE payment ADD COLUMN voided_on TEXT;
ALTER TABLE payment ADD COLUMN from_row INTEGER NOT NULL DEFAULT 0;
CREATE INDEX payment_gives_back ON payment (gives_back_id) WHERE gives_back_id IS NOT NULL;

ALTER TABLE application ADD COLUMN takes_back_id INTEGER REFERENCES application;
ALTER TABLE application ADD COLUMN return_id INTEGER REFERENCES payment;
CREATE INDEX IF NOT EXISTS entry_subject ON entry (subject) WHERE subject IS NOT NULL;

CREATE TABLE unmatched (
  id INTEGER PRIMARY KEY AUTOINCREMENT, txn_id INTEGER NOT NULL, other TEXT NOT NULL, UNIQUE (txn_id, other)
) STRICT;
INSERT INTO unmatched (txn_id, other) SELECT id, 'any payment' FROM txn WHERE no_payment;

ALTER TABLE company RENAME COLUMN tax_rate_bp TO whole_rate;
ALTER TABLE company ADD COLUMN tax_rate_bp REAL;
UPDATE company SET tax_rate_bp = whole_rate;
ALTER TABLE company DROP COLUMN whole_rate;

INSERT INTO sqlite_sequence SELECT 'invoice', 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'invoice');
UPDATE sqlite_sequence SET seq = seq + 900000 WHERE name = 'invoice';
`;

// Format 2 deleted an application when it was taken back. One that stood for a while is rebuilt from its two entries.
const STOOD_A_WHILE = `
SELECT entry.id AS entry_id, back.id AS back_id, payment.id AS payment_id, invoice.id AS invoice_id,
  (SELECT max(amount) FROM posting WHERE entry_id = entry.id AND basis = 'accrual') AS amount,
  (SELECT coalesce(max(amount), 0) FROM posting WHERE entry_id = entry.id AND basis = 'cash') AS tax
FROM entry back JOIN entry ON entry.id = back.reverses_id AND entry.kind = 'application' AND entry.date < back.date
  JOIN payment ON payment.id = CAST(substr(entry.subject, 3) AS INTEGER)
  JOIN invoice ON instr(entry.memo, entry.subject || ' applied to ' || invoice.number || ' to ') = 1`;

type Stood = Record<'entry_id' | 'back_id' | 'payment_id' | 'invoice_id' | 'amount' | 'tax', number>;

export const invoices: Part = {
  schema,
  fill(books) {
    books.run(
      `UPDATE payment SET voided_on = (SELECT back.date FROM entry JOIN entry back ON back.reverses_id = entry.id
         WHERE entry.kind = 'payment' AND entry.subject = printf('P-%04d', payment.id))
       WHERE void_reason IS NOT NULL`,
    );
    amendUndo(
      books,
      'payment',
      'voided_on',
      "(SELECT voided_on FROM payment WHERE id = row_id AND before ->> 'void_reason' IS NOT NULL)",
    );
    for (const { back_id, ...stood } of books.all<Stood>(STOOD_A_WHILE)) {
      const takes_back_id = books.insert('application', { ...stood, automatic: 0 });
      const back = { amount: -stood.amount, tax: 0 - stood.tax, entry_id: back_id, takes_back_id };
      books.insert('application', { ...stood, automatic: 0, ...back });
    }
  },
};
