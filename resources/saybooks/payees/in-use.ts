/** SQL, for a `payee`. A record that nothing names any more is kept, since undo may need it, but is not shown. */
export const PAYEE_IN_USE = `(EXISTS (SELECT 1 FROM txn WHERE payee_id = payee.id)
  OR EXISTS (SELECT 1 FROM posting WHERE payee_id = payee.id) OR payee.name IN (SELECT name FROM customer))`;
