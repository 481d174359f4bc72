import { day, text, whole } from '../registry/fields.ts';
import { fitting } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark, textsOf } from '../registry/remark.ts';
import { boolean, int, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { inTransit } from '../review/transfers.ts';
import { chainFlag, chainIssues } from '../statements/chain.ts';
import { repostLateRows } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { setSetting } from '../store/settings.ts';
import { bankAccounts } from './accounts.ts';
import { unreviewedIn } from './balances.ts';
import { lockedThrough } from './lock.ts';
import { settleOpenings } from './openings.ts';
import { suspendUnlockedQuestions } from './suspense.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    unreviewed: { count: number };
  }
}

/** What a bookkeeper would want settled before locking. */
function looseEnds(books: Books, through: string): Remark[] {
  const { unreviewed } = unreviewedIn(books, { to: through });
  const issues = bankAccounts(books).flatMap((account) => chainIssues(books, account));
  return [
    ...(unreviewed > 0
      ? [
          flag('unreviewed', `${counted(unreviewed, 'row')} up to ${through} still to review.`, {
            data: { count: unreviewed },
          }),
        ]
      : []),
    ...issues.filter(({ from }) => from <= through).map(chainFlag),
  ];
}

export const checklist = defineTool({
  name: 'gl_checklist',
  title: 'Check a period',
  module: 'gl',
  kind: 'read',
  description:
    'What is unsettled up to a day: unreviewed rows, missing statements, broken balances and transfers in transit.',
  input: { through: day },
  output: {
    through: string,
    ready: boolean,
    count: int,
    issues: strings,
    in_transit: int,
    locked_through: string.nullable(),
  },
  run(books, { through }, call) {
    const issues = textsOf(looseEnds(books, through));
    return {
      result: {
        through,
        ready: issues.length === 0,
        count: issues.length,
        issues: fitting(call, issues),
        in_transit: inTransit(books).filter(({ date }) => date <= through).length,
        locked_through: lockedThrough(books),
      },
      summary: `Checked the books up to ${through}: ${counted(issues.length, 'thing')} to settle.`,
    };
  },
});

export const closePeriod = defineTool({
  name: 'gl_close_period',
  title: 'Lock a period',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    'For the person only: lock the books up to and including a day. Nothing dated in a locked period can change.',
  input: { through: day, reason: text },
  output: { locked_through: string, issues: strings },
  run(books, { through, reason }) {
    const locked = lockedThrough(books);
    if (locked && through <= locked)
      refuse('already-done', `The books are already locked through ${locked}.`, { field: 'through' });
    books.insert('period_close', { through, reason });
    claim(books, 'locks', 0);
    const flags = looseEnds(books, through);
    return {
      result: { locked_through: through, issues: textsOf(flags) },
      summary: `Locked the books through ${through}.`,
      flags,
    };
  },
});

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
