import { decimalsOf, formatMoney, parseAmount } from '../format/money.ts';
import { amountHint } from '../inspector/row-form.tsx';

/** What was typed, in minor units, where nothing is zero. Throws a sentence for anything doubtful. */
export function requireAmount(typed: string | undefined, currency: string): number {
  const decimals = decimalsOf(currency);
  const amount = typed?.trim() ? parseAmount(typed, decimals) : 0;
  if (amount === null) throw new Error(`“${typed}” is not clear. ${amountHint(decimals)}`);
  return amount;
}

/** For a running total, in which what is half typed counts as nothing. */
export const totalTyped = (typed: string[], currency: string) =>
  typed.reduce((sum, text) => sum + (parseAmount(text, decimalsOf(currency)) ?? 0), 0);

export const isDebt = (kind: string) => kind === 'card' || kind === 'loan';

export const balanceInWords = (kind: string, balance: number, currency: string) =>
  isDebt(kind) && balance < 0 ? `${formatMoney(-balance, currency)} owed` : formatMoney(balance, currency);
