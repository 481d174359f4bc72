import { checked } from '../../statements/check.ts';
import { toHandover } from '../../statements/handover.ts';
import type { Statement } from '../../statements/statement.ts';

const VENDORS = ['Lantern Cafe', 'Quill Paper', 'Harbour Fuel', 'Northwind Rail', 'Pixel Hosting'];

/** A month of an invented card that adds up. Each month's amounts differ. */
export function cardStatement(month = 1, rowCount = 20): Statement {
  const day = (number: number) => `2026-${String(month).padStart(2, '0')}-${String(number).padStart(2, '0')}`;
  const rows = Array.from({ length: rowCount }, (_, index) => ({
    date: day(1 + (index % 28)),
    amount: -(1000 + month * 7 + index * 131),
    description: `${VENDORS[index % VENDORS.length]}`.toUpperCase(),
  }));
  const closing = rows.reduce((sum, { amount }) => sum + amount, 0);
  const head = {
    account: 'Visa 4421',
    kind: 'card',
    currency: 'USD',
    periodStart: day(1),
    periodEnd: day(28),
  } as const;
  return checked({ ...head, opening: 0, closing, check: 'unchecked', rows });
}

export const cardText = (month = 1, rowCount = 20): string => toHandover(cardStatement(month, rowCount));
