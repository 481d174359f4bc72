// The statements of the files that wait. Of a file with several accounts, some may be in the books already.
import type { Attachment } from '../../contract/attachment.ts';
import type { StoredStatement } from '../books/records.ts';
import type { Held } from './coverage.ts';
import { findAccount, isSound } from './import-files.ts';
import { keyOf, summaryOf, type Waiting } from './intake.ts';

export interface HeldStatement extends Waiting {
  /** The account of these books that it names. */
  account: string | null;
  /** Whether it needs nothing more. */
  settled: boolean;
}

/** `settled` is forgotten at a restart, so the books' own statements are consulted too. */
export function heldStatements(
  space: string,
  files: Attachment[],
  settled: string[],
  stored: StoredStatement[],
) {
  async function locate(waiting: Waiting): Promise<HeldStatement> {
    const summary = summaryOf(waiting);
    const { account_id: account } = await findAccount(space, summary);
    const same = (one: StoredStatement) =>
      one.account_id === account &&
      one.period_end === summary.periodEnd &&
      one.closing_balance === summary.closing &&
      one.row_count === summary.rowCount;
    const partlyIn = waiting.file.statements.length > 1 && isSound(summary) && stored.some(same);
    return { ...waiting, account, settled: partlyIn || settled.includes(keyOf(waiting)) };
  }
  return Promise.all(files.flatMap((file) => file.statements.map((_, index) => locate({ file, index }))));
}

/** Where in the grid they would go. */
export const placesOf = (statements: HeldStatement[]): Held[] =>
  statements.flatMap(({ account, settled, ...waiting }) => {
    const { periodStart, periodEnd: to } = summaryOf(waiting);
    const text = `${waiting.file.name} is not imported yet.`;
    return account && to && !settled
      ? [{ file: waiting.file.id, account, from: periodStart ?? to, to, text }]
      : [];
  });
