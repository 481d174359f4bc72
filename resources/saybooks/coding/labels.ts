// What a row with no payee is called.
import { vendorIn } from '../review/vendors.ts';
import { howPaid } from './ways.ts';

const MACHINE = /\b(atm|abm|lnk)\b/i;
const DEPOSITS: [RegExp, string][] = [
  [MACHINE, 'ATM Deposit'],
  [/\b(mobile|remote)\b/i, 'Mobile Deposit'],
  [/\bcash\b/i, 'Cash Deposit'],
];
/** A deposit that came back or was put right must not read as one that was made. */
const UNDONE = /\b(return|revers|correct|adjust|refund|fee\b)/i;

/** Deposits, withdrawals and a go-between's payments are called by what they are, whatever machine, branch or day the bank adds. */
export function labelOf(description: string, checkNumber?: string | null): string {
  const text = description.slice(0, 300).replace(/\s+/g, ' ').trim();
  const paid = howPaid(text);
  if (paid.way === 'returned') return 'Returned Item';
  const way = UNDONE.test(text) ? null : paid.way;
  if (way && paid.via) return `${paid.via} Payment`;
  if (way === 'deposit') return DEPOSITS.find(([said]) => said.test(text))?.[1] ?? 'Deposit';
  if (way !== 'cash') return vendorIn(description, checkNumber);
  if (!MACHINE.test(text)) return 'Cash Withdrawal';
  return /\b(withdr|wdl|w\/d|lnk)/i.test(text) ? 'ATM Withdrawal' : 'ATM';
}
