import { takeApart } from '../../coding/descriptor.ts';
import { vendorIn } from '../../review/vendors.ts';
import { amendUndo, type Part } from './part.ts';

const WAS_NAMED = "is_payee(before ->> 'vendor', before ->> 'description', before ->> 'check_number')";

/** Rows keep the names that they had. Only a name that was no more than "Check 1042" or "Deposit" makes no payee. */
export const payees: Part = {
  schema: `
CREATE TABLE payee (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL COLLATE NOCASE UNIQUE) STRICT;
ALTER TABLE txn ADD payee_id INTEGER REFERENCES payee;
ALTER TABLE posting ADD payee_id INTEGER REFERENCES payee;
CREATE INDEX txn_payee ON txn (payee_id);
CREATE INDEX posting_payee ON posting (payee_id) WHERE payee_id IS NOT NULL;
`,
  fill(books) {
    books.db.function('is_payee', (vendor: string, description: string, checkNumber: string | null) =>
      Number(vendor !== vendorIn(description, checkNumber) || takeApart(description).payee !== null),
    );
    books.db.exec(`
      CREATE TEMP TABLE named AS SELECT id, vendor FROM txn WHERE is_payee(vendor, description, check_number);
      INSERT INTO payee (name) SELECT name FROM (
        SELECT vendor AS name FROM named UNION ALL SELECT name FROM customer
        UNION ALL SELECT before ->> 'vendor' FROM change WHERE CASE WHEN subject = 'txn' AND before IS NOT NULL THEN ${WAS_NAMED} END
      ) GROUP BY name COLLATE NOCASE;
      UPDATE txn SET payee_id = (SELECT id FROM payee WHERE name = vendor) WHERE id IN (SELECT id FROM named);
      DROP TABLE named;

      UPDATE posting SET payee_id = payee.id
      FROM (SELECT format('INV-%04d', id) AS subject, customer_id FROM invoice
            UNION ALL SELECT format('P-%04d', id), customer_id FROM payment)
        JOIN entry USING (subject) JOIN customer ON customer.id = customer_id JOIN payee ON payee.name = customer.name
      WHERE posting.entry_id = entry.id;
    `);
    amendUndo(
      books,
      'txn',
      'payee_id',
      `(SELECT id FROM payee WHERE name = before ->> 'vendor' AND ${WAS_NAMED})`,
    );
    // Undoing these would change a customer's name and leave its payee behind.
    books.db.exec(`UPDATE audit SET outdated = 1
      WHERE command = 'core_update_customer' AND args_json ->> 'name' IS NOT NULL`);
  },
};
