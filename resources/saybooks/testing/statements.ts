import { toHandover } from '../../../src/statements/handover.ts';
import type { Statement } from '../../../src/statements/statement.ts';
import { monthEnd } from '../ledger/dates.ts';

export type Line = [date: string, amount: number, description: string, bankId?: string];

/** A statement for the month of its first row. It reconciles, or with `opening: null` has no balances and no period. */
export function statementOf(lines: Line[], details: Partial<Statement> = {}): Statement {
  const { opening = 0 } = details;
  const start = `${lines[0]?.[0].slice(0, 8) ?? '2026-01-'}01`;
  return {
    account: 'Checking 1100',
    kind: 'bank',
    currency: 'USD',
    periodStart: opening === null ? null : start,
    periodEnd: opening === null ? null : monthEnd(start),
    opening,
    closing: opening === null ? null : lines.reduce((balance, [, amount]) => balance + amount, opening),
    check: 'unchecked',
    rows: lines.map(([date, amount, description, bankId]) => ({ date, amount, description, bankId })),
    ...details,
  };
}

export const statementText = (lines: Line[], details: Partial<Statement> = {}) =>
  toHandover(statementOf(lines, details));

export const CARD = { account: 'Visa 4421', kind: 'card' } as const;
