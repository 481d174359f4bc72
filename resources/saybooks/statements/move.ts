// Moving statements between accounts. Rows keep their ids and coding, and those that the other account has join its own.
import { moveTyped } from '../balances/typed.ts';
import { type BankAccount, requireBankAccount } from '../ledger/accounts.ts';
import { absorb } from '../ledger/chart-tools.ts';
import { followMerge } from '../moving-in/moves.ts';
import { text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { textsOf } from '../registry/remark.ts';
import { int, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { type Categories, categoriesOf } from '../review/categories.ts';
import { codeRow, codingOf, partsOf } from '../review/coding.ts';
import { type Txn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { chainFlag, chainIssues } from './chain.ts';
import { handOver, partsOn, pointAt } from './merge-rows.ts';
import { regroup } from './regroup.ts';
import {
  addRows,
  listedIds,
  requireStatement,
  settleRows,
  statementsOf,
  type StoredStatement,
} from './stored.ts';
import { inCurrency, keepLabel } from './which-account.ts';

function relocate(books: Books, categories: Categories, row: Txn, into: BankAccount): void {
  const parts = partsOn(books, categories, row, into.id);
  const toItself = partsOf(books, categories, row).some(({ category }) => category.account.id === into.id);
  books.run(
    'UPDATE posting SET account_id = ? WHERE txn_id = ? AND account_id = ?',
    into.id,
    row.id,
    row.account_id,
  );
  books.update('txn', row.id, { account_id: into.id });
  if (row.pair_id) pointAt(books, categories, txnById(books, row.pair_id), into.id);
  if (toItself) codeRow(books, categories, row.id, parts, codingOf(row));
}

const MOVED = { account: string, rows_moved: int, rows_there_already: int, chain_issues: strings };

/** A row that the account which it leaves still has, from another file or by hand, is copied. Returns its id there. */
function copy(books: Books, categories: Categories, row: Txn, into: BankAccount, moving: string): number {
  const listed = books.get<{ date: string; description: string }>(
    `SELECT date, description FROM listing WHERE txn_id = ? AND ${AMONG}`,
    row.id,
    moving,
  )!;
  const id = addRows(books, into, [{ ...listed, amount: row.amount }])[0]!;
  books.run(`UPDATE listing SET txn_id = ?, pinned = 0 WHERE txn_id = ? AND ${AMONG}`, id, row.id, moving);
  handOver(books, categories, row, id, false);
  return id;
}

const AMONG = 'statement_id IN (SELECT value FROM json_each(?))';

/** Moves one statement, or with none all that the account has. Says how many of the rows were there already. */
function moveRows(books: Books, from: BankAccount, into: BankAccount, only?: StoredStatement) {
  const categories = categoriesOf(books);
  const statements = only ? [only] : statementsOf(books, from.id);
  const moving = JSON.stringify(statements.map(({ id }) => id));
  const ids = only
    ? listedIds(books, only.id)
    : books.all<{ id: number }>('SELECT id FROM txn WHERE account_id = ?', from.id).map(({ id }) => id);
  const count = () => books.number('SELECT count(*) FROM txn WHERE account_id = ?', into.id);
  const before = count();
  for (const { id } of [from, into]) claim(books, 'statements of', id);
  for (const { id } of statements) books.update('statement', id, { account_id: into.id });
  const parted = ids.flatMap((id) => {
    const row = txnById(books, id);
    const stays =
      only &&
      (row.entered_on || books.get(`SELECT 1 FROM listing WHERE txn_id = ? AND NOT ${AMONG}`, id, moving));
    if (stays) return [id, copy(books, categories, row, into, moving)];
    relocate(books, categories, row, into);
    return [];
  });
  settleRows(books, parted);
  const regrouped = [from, into].flatMap((account) => regroup(books, account).flags).slice(-20);
  const issues = chainIssues(books, into).map(chainFlag).slice(-4);
  return {
    flags: [...regrouped, ...issues],
    counts: {
      rows_moved: ids.length,
      rows_there_already: before + ids.length - count(),
      chain_issues: textsOf(issues),
    },
  };
}

export const moveSource = defineTool({
  name: 'purch_move_source',
  title: 'Move a statement',
  module: 'statements',
  kind: 'write',
  description: 'Move a statement to another account. Its rows keep their categories.',
  input: { source_id: text, account_id: text, reason: text.optional() },
  output: { source: string, ...MOVED },
  run(books, args) {
    const statement = requireStatement(books, args.source_id);
    const from = requireBankAccount(books, idOf('account', statement.account_id));
    const into = inCurrency(requireBankAccount(books, args.account_id), from.currency);
    if (into.id === from.id)
      refuse('already-done', `${args.source_id} is on ${into.name} already.`, { field: 'account_id' });
    const { flags, counts } = moveRows(books, from, into, statement);
    const source = idOf('statement', statement.id);
    return {
      result: { source, account: into.name, ...counts },
      summary: `Moved ${statement.name} (${counted(counts.rows_moved, 'row')}) from ${from.name} to ${into.name}.`,
      subject: source,
      flags,
    };
  },
});

export function mergeInto(books: Books, from: BankAccount, into: BankAccount) {
  keepLabel(books, from);
  // Rows are matched with the old books' by the opening balance, so that goes first.
  followMerge(books, from, into);
  moveTyped(books, from.id, into.id);
  const moved = moveRows(books, from, { ...into, former_name: into.former_name ?? from.former_name });

  const categories = categoriesOf(books);
  const between = books.all<Txn>(
    'SELECT * FROM txn WHERE account_id = ? AND (category_id = ? OR id IN (SELECT txn_id FROM posting WHERE other_id = ?))',
    into.id,
    from.id,
    from.id,
  );
  for (const row of between)
    codeRow(books, categories, row.id, partsOn(books, categories, row, from.id), codingOf(row));
  books.run('UPDATE posting SET other_id = ? WHERE other_id = ?', into.id, from.id);
  absorb(books, from, into);
  return moved;
}

export const mergeAccounts = defineTool({
  name: 'purch_merge_accounts',
  title: 'Merge two accounts',
  module: 'statements',
  kind: 'destroy',
  description:
    'Merge one bank or card account into another that is really the same. Rows that both have are kept once, with their categories.',
  input: { from: text, into: text, reason: text.optional() },
  output: { id: string, ...MOVED },
  run(books, args) {
    const from = requireBankAccount(books, args.from);
    const into = requireBankAccount(books, args.into);
    if (into.id === from.id) refuse('invalid', 'from and into are the same account.', { field: 'into' });
    if (into.currency !== from.currency)
      refuse(
        'wrong-currency',
        `${from.name} is kept in ${from.currency} and ${into.name} in ${into.currency}.`,
        { field: 'into' },
      );
    const { flags, counts } = mergeInto(books, from, into);
    const id = idOf('account', into.id);
    return {
      result: { id, account: into.name, ...counts },
      summary: `Merged ${from.name} into ${into.name}.`,
      subject: id,
      flags,
    };
  },
});
