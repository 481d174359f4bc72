import { lockedThrough } from '../ledger/lock.ts';
import { day, text } from '../registry/fields.ts';
import { fitting } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import { boolean, int, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { inTransitOn } from '../review/in-transit.ts';
import { claim } from '../store/changes.ts';
import { blockersThrough } from './blockers.ts';
import type { Finding } from './finding.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    unsettled: { kind: Finding['kind'] };
    unreviewed: { count: number };
  }
}

export const checklist = defineTool({
  name: 'gl_checklist',
  title: 'Check a period',
  module: 'gl',
  kind: 'read',
  description:
    'What keeps a period from being ready, up to a day: unreviewed rows, doubts, accounts that do not tie and balances that look wrong.',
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
    const issues = blockersThrough(books, through).open.map((finding) => finding.text);
    return {
      result: {
        through,
        ready: issues.length === 0,
        count: issues.length,
        issues: fitting(call, issues),
        in_transit: inTransitOn(books, through).length,
        locked_through: lockedThrough(books),
      },
      summary: `Checked the books up to ${through}: ${counted(issues.length, 'thing')} to settle.`,
    };
  },
});

export const confirmFinding = defineTool({
  name: 'gl_confirm_finding',
  title: 'Confirm a line of the close',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    'For the person only: say that a finding of gl_close_checklist that has an id, such as a balance on the wrong side, is right. It is asked again if its figure changes.',
  input: { through: day, id: string, reason: text.optional() },
  output: { id: string, ready: boolean },
  run(books, { through, id }) {
    const { open } = blockersThrough(books, through);
    const finding =
      open.find((one) => one.id === id) ??
      refuse('not-found', `That is not waiting to be confirmed on ${through}. Its figure may have changed.`, {
        field: 'id',
      });
    books.insert('confirmation', { finding: id });
    return { result: { id, ready: open.length === 1 }, summary: `Confirmed as right: ${finding.text}` };
  },
});

export const closePeriod = defineTool({
  name: 'gl_close_period',
  title: 'Lock a period',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    'For the person only: lock the books up to and including a day. Nothing dated in a locked period can change. What is not settled is recorded, and printed on its reports.',
  input: { through: day, reason: text },
  output: { locked_through: string, issues: strings },
  run(books, { through, reason }) {
    const locked = lockedThrough(books);
    if (locked && through <= locked)
      refuse('already-done', `The books are already locked through ${locked}.`, { field: 'through' });
    const { open } = blockersThrough(books, through);
    const issues = open.map((finding) => finding.text);
    books.insert('period_close', {
      through,
      reason,
      unsettled: open.length > 0 ? JSON.stringify(issues) : null,
    });
    claim(books, 'locks', 0);
    return {
      result: { locked_through: through, issues },
      summary: `Locked the books through ${through}${open.length > 0 ? `, with ${counted(open.length, 'thing')} unsettled` : ''}.`,
      flags: open.map(({ kind, text: words }) => flag('unsettled', words, { data: { kind } })),
    };
  },
});
