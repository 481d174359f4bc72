import { z } from 'zod';
import { BANK_KINDS } from '../ledger/accounts.ts';
import { unreviewedIn } from '../ledger/balances.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { day } from '../registry/fields.ts';
import { boolean, int, objects, optional, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { usualCloseDay } from '../reports/usual-period.ts';
import { ROW, rowLister, type Txn } from '../review/rows.ts';
import { IN_TRANSIT } from '../review/transfers.ts';
import type { Books } from '../store/books.ts';
import { questionCount } from './ask-client.ts';
import { blockersThrough } from './blockers.ts';
import { closedAnyway } from './closed-anyway.ts';
import { BLOCKING_KINDS, type Finding, NOTED_KINDS } from './finding.ts';
import { missingAtStart } from './missing.ts';
import { notesThrough } from './notes.ts';
import { clearingOn, kindOf } from './takings.ts';
import { tiesThrough } from './ties.ts';

const MOST_IN_TRANSIT = 200;
const MOST_NOTES = 60;
const MOST_DETAILS = 8;

const FINDINGS = objects({
  kind: z.enum([...BLOCKING_KINDS, ...NOTED_KINDS]),
  text: string,
  details: strings.optional(),
  more_details: int.optional(),
  rows: z
    .object({ ...optional({ account: string, payee: string, currency: string, from: string }), to: string })
    .optional()
    .describe("What it is about: an account's postings in the general ledger, or a payee's rows."),
  id: string.optional().describe('For gl_confirm_finding, where the person may confirm it.'),
});

const shown = ({ details, ...finding }: Finding) => ({
  ...finding,
  details: details?.slice(0, MOST_DETAILS),
  ...(details && details.length > MOST_DETAILS && { more_details: details.length - MOST_DETAILS }),
});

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
    'For the person only: each account against its statement, up to a day. The period is ready when blockers is empty; notes are only worth a look.',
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
      typed: boolean.describe('Whether that balance was typed by the person.'),
      issues: strings,
      briefs: strings.describe("The issues without the account's name."),
      late_start: string.optional(),
    }),
    unreviewed: int,
    questions: int,
    paired_transfers: int,
    in_transit: z.object({ count: int, items: objects(ROW) }),
    clearing: objects({
      name: string,
      kind: z.enum(['processor', 'payroll']),
      account: string,
      currency: string,
      balance: int,
      on_its_way: int.describe('The part that was sent or is due, and is not yet on the bank’s side.'),
      paired: int.describe('Payouts or withdrawals that met their bank rows.'),
    }).describe('Each processor, and the payroll.'),
    blockers: FINDINGS,
    confirmed: FINDINGS,
    notes: FINDINGS,
    more_notes: int.optional(),
    closed_anyway: z.object({ through: string, reason: string, unsettled: strings }).optional(),
  },
  run(books, { through = usualCloseDay(books) }, call) {
    const ties = tiesThrough(books, through);
    const { unreviewed } = unreviewedIn(books, { to: through });
    const moving = inTransitOn(books, through);
    const { open, confirmed } = blockersThrough(books, through, ties);
    const notes = notesThrough(books, through, ties);
    const ready = open.length === 0;
    const locked = lockedThrough(books);
    return {
      result: {
        through,
        ready,
        locked_through: locked,
        accounts: ties.map(({ account, balance, proof, issues, briefs }) => ({
          name: account.name,
          kind: account.kind,
          currency: account.currency,
          balance,
          statement_end: proof?.evidence.date ?? null,
          statement_closing: proof?.evidence.amount ?? null,
          typed: proof?.evidence.source === 'typed',
          issues,
          briefs,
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
        clearing: clearingOn(books, through).map(({ channel, ...held }) => ({
          name: channel.name,
          kind: kindOf(channel),
          account: channel.account.name,
          ...held,
          paired: channel.expected.filter(({ row }) => row?.currency === held.currency && row.date <= through)
            .length,
        })),
        blockers: open.map(shown),
        confirmed: confirmed.map(shown),
        notes: notes.slice(0, MOST_NOTES).map(shown),
        more_notes: notes.length > MOST_NOTES ? notes.length - MOST_NOTES : undefined,
        closed_anyway: locked ? closedAnyway(books, { to: locked })[0] : undefined,
      },
      summary: `Checked the books up to ${through}: ${ready ? 'ready' : 'not ready'} to close.`,
    };
  },
});
