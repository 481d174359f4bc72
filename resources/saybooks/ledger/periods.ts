import { text, whole } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { int, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { repostLateRows } from '../statements/stored.ts';
import { claim } from '../store/changes.ts';
import { setSetting } from '../store/settings.ts';
import { lockedThrough } from './lock.ts';
import { settleOpenings } from './openings.ts';
import { suspendUnlockedQuestions } from './suspense.ts';

export const reopenPeriod = defineTool({
  name: 'gl_reopen_period',
  title: 'Unlock a period',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description: 'For the person only: take off the latest lock.',
  input: { reason: text },
  output: { locked_through: string.nullable() },
  run(books) {
    const through = lockedThrough(books) ?? refuse('already-done', 'No period is locked.');
    books.run('DELETE FROM period_close WHERE through = ?', through);
    suspendUnlockedQuestions(books);
    repostLateRows(books);
    // Within the write, so that undoing it puts the openings back before the lock.
    settleOpenings(books);
    claim(books, 'locks', 0);
    return {
      result: { locked_through: lockedThrough(books) },
      summary: `Unlocked the period that ends ${through}.`,
    };
  },
});

export const setFiscalYear = defineTool({
  name: 'gl_set_fiscal_year',
  title: 'Set the fiscal year',
  module: 'gl',
  kind: 'write',
  description: 'Set the month in which the fiscal year starts: 1 is January.',
  input: { start_month: whole(1, 12) },
  output: { start_month: int },
  run(books, { start_month }) {
    setSetting(books, 'fiscal_year_start', String(start_month));
    const month = new Date(2000, start_month - 1).toLocaleDateString('en-US', { month: 'long' });
    return { result: { start_month }, summary: `The fiscal year now starts on 1 ${month}.` };
  },
});
