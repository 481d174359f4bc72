import { text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Account, requireAccount } from './accounts.ts';

/** What refers to an account without being a use of it, and goes with it. */
const LEFT_BEHIND: Record<string, string> = { vendor: '1', rule: 'ended IS NOT NULL' };

const USES: Record<string, string> = {
  account: 'accounts under it',
  loan_statement: "a lender's statement",
  opening: 'an opening balance',
  posting: 'rows or entries',
  txn: 'rows',
};

/** What keeps an account in the chart. The schema knows every table that could. */
export function whatKeeps(books: Books, { id }: Account): string | undefined {
  const references = books.all<{ owner: string; name: string }>(
    `SELECT owner.name AS owner, key."from" AS name FROM sqlite_schema owner, pragma_foreign_key_list(owner.name) key
     WHERE owner.type = 'table' AND key."table" = 'account' ORDER BY owner.rowid`,
  );
  const use = references.find(
    ({ owner, name }) =>
      owner !== 'loan_terms' &&
      books.get(`SELECT 1 FROM ${owner} WHERE ${name} = ? AND NOT (${LEFT_BEHIND[owner] ?? 0})`, id),
  );
  return use && (USES[use.owner] ?? `a ${use.owner.replaceAll('_', ' ')}`);
}

/** The accounts under it move up. */
export function removeFromChart(books: Books, { id }: Account): void {
  books.run(
    'UPDATE account SET parent_id = (SELECT parent_id FROM account WHERE id = @id) WHERE parent_id = @id',
    { id },
  );
  books.run('DELETE FROM account WHERE id = ?', id);
}

export const deleteAccount = defineTool({
  name: 'gl_delete_account',
  title: 'Delete an unused account',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description: 'For the person only: delete a category, or a bank, card or loan account, that nothing uses.',
  input: { account: text },
  output: { id: string, name: string },
  run(books, args) {
    const account = requireAccount(books, args.account);
    if (account.role)
      refuse(
        'wrong-account',
        `The books post to ${account.name} themselves, so it can be renamed but not deleted.`,
        { field: 'account' },
      );
    const use = whatKeeps(books, account);
    if (use)
      refuse(
        'wrong-state',
        `${account.name} has ${use}, so it cannot be deleted. It can be merged into another.`,
        { field: 'account' },
      );
    for (const table of Object.keys(LEFT_BEHIND))
      books.run(`DELETE FROM ${table} WHERE category_id = ?`, account.id);
    for (const table of ['rule', 'loan_terms'])
      books.run(`DELETE FROM ${table} WHERE account_id = ?`, account.id);
    books.run('UPDATE proposal_line SET category_id = NULL, source = NULL WHERE category_id = ?', account.id);
    removeFromChart(books, account);
    const id = idOf('account', account.id);
    return {
      result: { id, name: account.name },
      summary: `Deleted the account ${account.name}.`,
      subject: id,
    };
  },
});
