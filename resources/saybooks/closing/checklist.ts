import { z } from 'zod';
import { BANK_KINDS } from '../ledger/accounts.ts';
import { unreviewedIn } from '../ledger/balances.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { day } from '../registry/fields.ts';
import { boolean, int, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { usualCloseDay } from '../reports/usual-period.ts';
import { ROW, rowLister, type Txn } from '../review/rows.ts';
import { IN_TRANSIT } from '../review/transfers.ts';
import type { Books } from '../store/books.ts';
import { questionCount } from './ask-client.ts';
import { missingAtStart } from './missing.ts';
import { tiesThrough } from './ties.ts';

const MOST_IN_TRANSIT = 200;

/** Transfers that had left one account on that day and not reached the other. */
export const inTransitOn = (books: Books, through: string) =>
  books.all<Txn>(
    `SELECT * FROM txn WHERE status = 'transfer' AND date <= @through
       AND ((${IN_TRANSIT}) OR (SELECT date FROM txn other WHERE other.id = txn.pair_id) > @through) ORDER BY date, id`,
    { through },
  );

export const closeChecklist = defineTool({
  name: 'gl_close_checklist',
  title: 'Check a period before closing',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: each account against its statement, rows to review, open questions and transfers, up to a day.',
  input: { through: day.optional() },
  output: {
    through: string,
    ready: boolean,
    locked_through: string.nullable(),
    accounts: objects({
      name: string,
      kind: z.enum(BANK_KINDS),
      currency: string,
      balance: int,
      statement_end: string.nullable(),
      statement_closing: int.nullable(),
      issues: strings,
      late_start: string.optional(),
    }),
    unreviewed: int,
    questions: int,
    paired_transfers: int,
    in_transit: z.object({ count: int, items: objects(ROW) }),
  },
  run(books, { through = usualCloseDay(books) }, call) {
    const ties = tiesThrough(books, through);
    const { unreviewed } = unreviewedIn(books, { to: through });
    const moving = inTransitOn(books, through);
    const ready = unreviewed === 0 && ties.length > 0 && ties.every(({ issues }) => issues.length === 0);
    return {
      result: {
        through,
        ready,
        locked_through: lockedThrough(books),
        accounts: ties.map(({ account, balance, proof, issues }) => ({
          name: account.name,
          kind: account.kind,
          currency: account.currency,
          balance,
          statement_end: proof?.evidence.date ?? null,
          statement_closing: proof?.evidence.amount ?? null,
          issues,
          // Its opening balance stands in for them, so the account ties, but their rows are in no report.
          late_start: missingAtStart(books, account)[0]?.text,
        })),
        unreviewed,
        questions: questionCount(books, { to: through }),
        paired_transfers: books.number(
          'SELECT count(*) FROM txn JOIN txn other ON other.id = txn.pair_id WHERE txn.id < other.id AND max(txn.date, other.date) <= ?',
          through,
        ),
        in_transit: {
          count: moving.length,
          items: moving.slice(0, MOST_IN_TRANSIT).map(rowLister(books, call)),
        },
      },
      summary: `Checked the books up to ${through}: ${ready ? 'ready' : 'not ready'} to close.`,
    };
  },
});
