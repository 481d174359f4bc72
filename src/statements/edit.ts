import { checked } from './check.ts';
import type { Edit, Row, Statement } from './statement.ts';

function requireIndex(index: number, last: number, rows: readonly Row[]): void {
  if (!Number.isInteger(index) || index < 0 || index > last)
    throw new Error(`There is no row ${index + 1}: the statement has ${rows.length}.`);
}

const withoutBalance = ({ balance: _balance, ...row }: Row): Row => row;

function edited(statement: Statement, edit: Edit): Statement {
  const { rows } = statement;
  switch (edit.kind) {
    case 'set-row':
    case 'add-row': {
      const { index, date, amount } = edit;
      const typed = { date, amount, description: edit.description.replace(/\s+/g, ' ').trim() };
      const adds = edit.kind === 'add-row';
      requireIndex(index, adds ? rows.length : rows.length - 1, rows);
      const row = adds ? typed : { ...rows[index], ...typed };
      return { ...statement, rows: rows.toSpliced(index, adds ? 0 : 1, row) };
    }
    case 'remove-row':
      requireIndex(edit.index, rows.length - 1, rows);
      return { ...statement, rows: rows.toSpliced(edit.index, 1) };
    case 'flip-signs':
      return flipped(statement);
    case 'set-balances':
      return { ...statement, opening: edit.opening, closing: edit.closing };
    case 'set-account':
      return { ...statement, account: edit.account };
  }
}

/** Rows that added up were read with their balances from the wrong side, so those turn with them. */
function flipped(statement: Statement): Statement {
  const rows = statement.rows.map((row) => ({ ...row, amount: 0 - row.amount }));
  if (statement.check !== 'reconciled') return { ...statement, rows };
  const turn = (balance: number | null) => (balance === null ? null : 0 - balance);
  return {
    ...statement,
    opening: turn(statement.opening),
    closing: turn(statement.closing),
    rows: rows.map((row) => (row.balance === undefined ? row : { ...row, balance: 0 - row.balance })),
  };
}

/**
 * The statement after a person's correction, checked again. A running balance cannot be edited, so once the
 * person's own figures go from opening to closing, or they clear both, running balances that still disagree are dropped.
 */
export function applyEdit(statement: Statement, edit: Edit): Statement {
  const result = checked(edited(statement, edit));
  const vouched = edit.kind !== 'set-account' && edit.kind !== 'flip-signs';
  const closes =
    (result.opening === null) === (result.closing === null) &&
    result.mismatch?.gap === 0 &&
    (result.opening !== null || edit.kind === 'set-balances');
  return vouched && closes ? checked({ ...result, rows: result.rows.map(withoutBalance) }) : result;
}
