import { refuse } from '../registry/refusal.ts';
import type { Books } from './books.ts';

const KINDS = {
  account: ['ACC', 'Account'],
  audit: ['A', 'Write'],
  bill: ['BILL', 'Bill'],
  customer: ['C', 'Customer'],
  document: ['DOC', 'File'],
  entry: ['JE', 'Entry'],
  invoice: ['INV', 'Invoice'],
  payee: ['PAY', 'Payee'],
  payment: ['P', 'Payment'],
  proposal: ['PR', 'Proposal'],
  receipt: ['R', 'Receipt'],
  rule: ['RL', 'Rule'],
  statement: ['SRC', 'Statement'],
  subscription: ['SUB', 'Subscription'],
  txn: ['T', 'Transaction'],
} as const;

export type Table = keyof typeof KINDS;

export const ID_SHAPES = Object.fromEntries(
  Object.values(KINDS).map(([prefix, what]) => [what.toLowerCase(), `${prefix}-0001`]),
);

export const idOf = (table: Table, id: number) => `${KINDS[table][0]}-${String(id).padStart(4, '0')}`;

/** The number in an id of that table, however it is padded or cased. */
export function numberIn(table: Table, id: string): number | undefined {
  const [, prefix, digits] = /^([a-z]+)-?(\d{1,15})$/i.exec(id.trim()) ?? [];
  return prefix?.toUpperCase() === KINDS[table][0] ? Number(digits) : undefined;
}

export function findById<T>(books: Books, table: Table, id: string): T | undefined {
  return books.get<T>(`SELECT * FROM ${table} WHERE id = ?`, numberIn(table, id) ?? null);
}

export function requireById<T>(books: Books, table: Table, id: string): T {
  return (
    findById<T>(books, table, id) ??
    refuse('not-found', `${KINDS[table][1]} ${id} does not exist.`, { given: id })
  );
}
