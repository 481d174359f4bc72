// Moving statements between accounts. Rows keep their ids and coding, and those that the other account has join its own.
import type { Row } from '../../../src/statements/statement.ts';
import { type BankAccount, requireBankAccount } from '../ledger/accounts.ts';
import { absorb } from '../ledger/chart-tools.ts';
import { text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { textsOf } from '../registry/remark.ts';
import { int, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { type Categories, categoriesOf } from '../review/categories.ts';
import { codeRow, codingOf, partsOf, release } from '../review/coding.ts';
import { type Txn, txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { chainFlag, chainIssues, statementsOf } from './chain.ts';
import { matchRows } from './overlap.ts';
import { addRows, requireStatement, settleRow, type StoredStatement } from './stored.ts';
import { inCurrency, keepLabel } from './which-account.ts';

type Listed = Row & { txn_id: number };

const listedRows = (books: Books, statement: StoredStatement) =>
  books
    .all<Listed & { bank_id: string | null }>(
      'SELECT txn_id, listing.date, listing.description, amount, txn.bank_id FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = ? ORDER BY row_index',
      statement.id,
    )
    .map(({ bank_id, ...row }): Listed => ({ ...row, bankId: bank_id ?? undefined }));

/** A transfer to the account that the row is now on has lost its other side. */
const partsOn = (books: Books, categories: Categories, row: Txn, accountId: number) =>
  partsOf(books, categories, row).map((part) =>
    part.category.account.id === accountId ? { ...part, category: categories.forRole('transit') } : part,
  );

/** Gives an unreviewed row the coding of the one that it stands in for; `leaving`, also its receipt and payments. */
export function handOver(
  books: Books,
  categories: Categories,
  from: Txn,
  toId: number,
  leaving: boolean,
): void {
  const to = txnById(books, toId);
  if (leaving && !books.get('SELECT 1 FROM receipt WHERE txn_id = ?', toId))
    books.run('UPDATE receipt SET txn_id = ? WHERE txn_id = ?', toId, from.id);
  if (from.status === 'unreviewed' || to.status !== 'unreviewed') return;
  const payments =
    leaving && from.amount === to.amount
      ? books.all<{ id: number }>('SELECT id FROM payment WHERE txn_id = ?', from.id)
      : [];
  const parts = partsOn(books, categories, from, to.account_id);
  if (leaving && from.pair_id) pointAt(books, categories, txnById(books, from.pair_id), to.account_id);
  if (leaving) release(books, from);
  books.update('txn', toId, { vendor: from.vendor, payee_id: from.payee_id });
  codeRow(books, categories, toId, parts.length === 1 ? parts[0]!.category : parts, codingOf(from));
  for (const { id } of payments) books.update('payment', id, { txn_id: toId });
}

/** Tells the other side of a transfer which account its partner is on now. */
function pointAt(books: Books, categories: Categories, partner: Txn, accountId: number): void {
  if (partner.account_id !== accountId) books.update('txn', partner.id, { category_id: accountId });
  else codeRow(books, categories, partner.id, categories.forRole('transit'), codingOf(partner));
}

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

/** Returns how many rows moved, and how many of them the account had already. */
function moveStatements(books: Books, statements: StoredStatement[], into: BankAccount) {
  const categories = categoriesOf(books);
  const twins = new Map<number, number>();
  const taken = new Set<number>();
  const moving = new Map<number, Listed>();
  for (const statement of statements) {
    const rows = listedRows(books, statement);
    const span = {
      start: statement.period_start,
      end: statement.period_end,
      reconciled: statement.reconciled === 1,
    };
    for (const row of rows) moving.set(row.txn_id, row);
    for (const [index, twin] of matchRows(books, into.id, span, rows)) {
      if (twins.has(rows[index]!.txn_id) || taken.has(twin)) continue;
      twins.set(rows[index]!.txn_id, twin);
      taken.add(twin);
    }
    claim(books, 'statements of', statement.account_id);
  }
  claim(books, 'statements of', into.id);
  for (const { id } of statements) books.update('statement', id, { account_id: into.id });

  const onTarget = 'statement_id IN (SELECT id FROM statement WHERE account_id = ?)';

  for (const [id, listed] of moving) {
    const row = txnById(books, id);
    const stays =
      books.get(`SELECT 1 FROM listing WHERE txn_id = ? AND NOT ${onTarget}`, id, into.id) !== undefined;
    const twin = twins.get(id) ?? (stays ? addRows(books, into, [listed])[0] : undefined);
    if (!twin) {
      relocate(books, categories, row, into);
      continue;
    }
    books.run(`UPDATE listing SET txn_id = ? WHERE txn_id = ? AND ${onTarget}`, twin, id, into.id);
    handOver(books, categories, row, twin, !stays);
    settleRow(books, twin);
    settleRow(books, id);
  }
  const flags = chainIssues(books, into).map(chainFlag).slice(-4);
  return {
    flags,
    counts: { rows_moved: moving.size, rows_there_already: twins.size, chain_issues: textsOf(flags) },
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
    const { flags, counts } = moveStatements(books, [statement], into);
    const source = idOf('statement', statement.id);
    return {
      result: { source, account: into.name, ...counts },
      summary: `Moved ${statement.name} (${counted(counts.rows_moved, 'row')}) from ${from.name} to ${into.name}.`,
      subject: source,
      flags,
    };
  },
});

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
    keepLabel(books, from);
    const { flags, counts } = moveStatements(books, statementsOf(books, from.id), into);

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
    books.run('UPDATE OR IGNORE opening SET account_id = ? WHERE account_id = ?', into.id, from.id);
    books.run('DELETE FROM opening WHERE account_id = ?', from.id);
    absorb(books, from, into);
    const id = idOf('account', into.id);
    return {
      result: { id, account: into.name, ...counts },
      summary: `Merged ${from.name} into ${into.name}.`,
      subject: id,
      flags,
    };
  },
});
