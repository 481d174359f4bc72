// Journal entries that someone makes by hand.
import { z } from 'zod';
import { cents, currency, day, list, name, paging, period, text } from '../registry/fields.ts';
import { fitting, pageOf } from '../registry/paging.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { boolean, int, objects, paged, string } from '../registry/shapes.ts';
import { type Call, type Caller, defineTool } from '../registry/tool.ts';
import { counted, money, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf, requireById } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import {
  type Account,
  ACCOUNT_TYPES,
  accountById,
  accountNamed,
  requireAccount,
  takesStatements,
} from './accounts.ts';
import { addMonths, bounds, monthStart } from './dates.ts';
import { firstOpenDay } from './lock.ts';
import { BASES, type Basis, type Entry, postEntry, reverseEntry } from './postings.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'added-to-chart': undefined;
  }
}

const side = cents
  .refine((amount) => amount >= 0, 'must not be negative')
  .optional()
  .describe('cents');
const line = z.strictObject({
  account: name,
  kind: z.enum(ACCOUNT_TYPES).optional(),
  debit: side,
  credit: side,
});

/** A person who gives a new name and its kind adds it to the chart. */
function accountOn(
  books: Books,
  { account: typed, kind }: z.output<typeof line>,
  call: Call,
  flags: Remark[],
): Account {
  if (kind && call.actor === 'person' && !accountNamed(books, typed) && !/^ACC-\d+$/i.test(typed)) {
    flags.push(
      flag('added-to-chart', `${typed} was added to the chart, as ${kind}.`, {
        field: 'lines',
        mend: 'nobody',
      }),
    );
    return accountById(books, books.insert('account', { name: typed, type: kind }));
  }
  const account = requireAccount(books, typed);
  if (kind && kind !== account.type)
    refuse('invalid', `${account.name} is ${account.type}, not ${kind}.`, { field: 'kind' });
  if (takesStatements(account))
    refuse(
      'wrong-account',
      `${account.name} changes only through its statements. Code the row there, or use Cash or In transit.`,
      { field: 'account' },
    );
  if (account.role === 'uncategorised')
    refuse('wrong-account', `${account.name} holds only unreviewed rows.`, { field: 'account' });
  return account;
}

const ENTRY = {
  id: string,
  date: string,
  memo: string,
  currency: string,
  lines: objects({
    account: string,
    debit: int.optional(),
    credit: int.optional(),
    amount_display: string,
    basis: z.enum(BASES).optional(),
  }),
  reversed_on: string.optional(),
  void: boolean.optional(),
};

function shownEntry(books: Books, entry: Entry, caller: Caller) {
  const legs = books.all<{ account: string; currency: string; amount: number; basis: Basis | null }>(
    'SELECT name AS account, posting.currency, amount, basis FROM posting JOIN account ON account.id = account_id WHERE entry_id = ? ORDER BY posting.id',
    entry.id,
  );
  const reversal = books.get<Entry>('SELECT * FROM entry WHERE reverses_id = ?', entry.id);
  const lines = legs.map(({ account, amount, currency: code, basis }) => ({
    account,
    ...(amount > 0 ? { debit: amount } : { credit: -amount }),
    amount_display: money(Math.abs(amount), code),
    basis: basis ?? undefined,
  }));
  return {
    id: idOf('entry', entry.id),
    date: entry.date,
    memo: entry.memo,
    currency: legs[0]!.currency,
    lines: fitting(caller, lines),
    reversed_on: reversal?.date,
    void: books.get("SELECT 1 FROM entry WHERE reverses_id = ? AND kind = 'void'", entry.id)
      ? true
      : undefined,
  };
}

export const recordEntry = defineTool({
  name: 'gl_record_entry',
  title: 'Record a journal entry',
  module: 'gl',
  kind: 'write',
  description:
    'Record a journal entry, after showing it to the person. Each line has a debit or a credit, and they must balance. reverse takes it back on the 1st of the next month.',
  input: { date: day, memo: text, lines: list(line, 2, 200), reverse: z.boolean().optional() },
  unlisted: { reason: text.optional(), currency: currency.optional() },
  output: { ...ENTRY, entry_id: string },
  run(books, args, call) {
    const code = args.currency ?? homeCurrency(books);
    const flags: Remark[] = [];
    const legs = mapOrRefuse('Line', 'lines', args.lines, (one) => {
      if (!one.debit === !one.credit) refuse('invalid', 'give either a debit or a credit, above zero.');
      return {
        account_id: accountOn(books, one, call, flags).id,
        amount: (one.debit ?? 0) - (one.credit ?? 0),
      };
    });
    const [debits, credits] = [
      sum(args.lines, ({ debit }) => debit ?? 0),
      sum(args.lines, ({ credit }) => credit ?? 0),
    ];
    if (debits !== credits)
      refuse(
        'does-not-add-up',
        `The entry does not balance: debits are ${money(debits, code)} and credits ${money(credits, code)}. Gap ${money(debits - credits, code)}.`,
        { field: 'lines' },
      );
    const id = idOf(
      'entry',
      postEntry(books, { kind: 'manual', date: args.date, memo: args.memo }, code, legs),
    );
    const entry = requireById<Entry>(books, 'entry', id);
    if (args.reverse)
      reverseEntry(books, entry, addMonths(monthStart(args.date), 1), `Reversal of ${id}: ${args.memo}`);
    return {
      result: { ...shownEntry(books, entry, call), entry_id: id },
      summary: `Recorded the entry "${args.memo}" for ${money(debits, code)}, on ${args.date}.`,
      subject: id,
      flags,
    };
  },
});

export const voidEntry = defineTool({
  name: 'gl_void_entry',
  title: 'Void a journal entry',
  module: 'gl',
  kind: 'destroy',
  description: 'Cancel a journal entry with its opposite, on the same day or the first that is not locked.',
  input: { entry_id: text, reason: text },
  output: { id: string, voided_on: string },
  run(books, args) {
    const entry = requireById<Entry>(books, 'entry', args.entry_id);
    const id = idOf('entry', entry.id);
    if (entry.kind !== 'manual')
      refuse(
        'wrong-state',
        `${id} was not made by hand. It belongs to ${entry.subject ?? 'another entry'}.`,
        { field: 'entry_id' },
      );
    const reversals = books.all<Entry>('SELECT * FROM entry WHERE reverses_id = ?', entry.id);
    if (reversals.some(({ kind }) => kind === 'void'))
      refuse('already-done', `${id} is already void.`, { field: 'entry_id' });
    // An entry that reverses itself next month is voided together with that reversal.
    for (const one of [entry, ...reversals])
      reverseEntry(
        books,
        one,
        firstOpenDay(books, one.date),
        `Void of ${idOf('entry', one.id)}: ${args.reason}`,
        'void',
      );
    return {
      result: { id, voided_on: firstOpenDay(books, entry.date) },
      summary: `Voided the entry "${entry.memo}".`,
      subject: id,
    };
  },
});

export const entries = defineTool({
  name: 'gl_entries',
  title: 'List journal entries',
  module: 'gl',
  kind: 'read',
  description: 'The entries made by hand, newest first.',
  input: { ...period, ...paging },
  output: paged(ENTRY),
  run(books, args, call) {
    const all = books.all<Entry>(
      "SELECT * FROM entry WHERE kind = 'manual' AND date BETWEEN @from AND @to ORDER BY date DESC, id DESC",
      bounds(args),
    );
    return {
      result: pageOf(
        call,
        args,
        all.map((entry) => shownEntry(books, entry, call)),
      ),
      summary: `Read ${counted(all.length, 'entry', 'entries')}.`,
    };
  },
});

export const getEntry = defineTool({
  name: 'gl_entry',
  title: 'Read a journal entry',
  module: 'gl',
  kind: 'read',
  description: 'One entry with its lines.',
  input: { entry_id: text },
  output: ENTRY,
  run(books, args, call) {
    const result = shownEntry(books, requireById<Entry>(books, 'entry', args.entry_id), call);
    return { result, summary: `Read the entry ${result.id}.` };
  },
});
