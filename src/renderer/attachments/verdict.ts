import type { StatementSummary } from '../../contract/attachment.ts';
import { formatAmount } from '../format/money.ts';
import { formatDay } from '../format/time.ts';
import { count } from '../format/words.ts';

export interface Verdict {
  tone: 'good' | 'warn' | 'bad' | 'quiet';
  /** For the card. */
  brief: string;
  /** For the open attachment: what is so, and what to do about it. */
  full: string;
}

function mismatchVerdict({ mismatch, decimals }: StatementSummary): Verdict {
  const gap = mismatch?.gap ? formatAmount(Math.abs(mismatch.gap), decimals) : undefined;
  const row = mismatch?.row == null ? undefined : (mismatch.row + 1).toLocaleString();
  const sentences = [
    gap && `The rows miss the closing balance by ${gap}.`,
    row ? `The running balance first breaks at row ${row}.` : 'Compare them with the original.',
  ];
  return { tone: 'bad', brief: gap ? `off by ${gap}` : 'a balance breaks', full: sentences.join(' ').trim() };
}

/** Whether a statement's rows can be trusted. */
export function verdictOn(statement: StatementSummary): Verdict {
  if (statement.check === 'mismatch') return mismatchVerdict(statement);
  if (statement.check === 'reconciled')
    return { tone: 'good', brief: 'balances ✓', full: 'The rows add up to the closing balance.' };
  if (statement.needsConfirming)
    return {
      tone: 'warn',
      brief: 'scanned, please confirm',
      full: 'These rows were read from a picture, and no balance checks them. Type the balances, or compare each row with the page and confirm.',
    };
  return {
    tone: 'quiet',
    brief: 'no balances to check',
    full: 'No balances check these rows. They can be imported as they are, or you can type the balances.',
  };
}

/** "20 rows · 24 Aug to 23 Sep" */
export function describeRows({ rowCount, periodStart, periodEnd }: StatementSummary) {
  const rows = count(rowCount, 'row');
  if (!periodEnd) return rows;
  return `${rows} · ${periodStart ? formatDay(periodStart) : 'up'} to ${formatDay(periodEnd)}`;
}
