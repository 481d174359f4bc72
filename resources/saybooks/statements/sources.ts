import { z } from 'zod';
import { SAID, saidOfRow, shownSaid } from '../questions/said.ts';
import { dropOrVoid } from '../balances/void.ts';
import type { Place } from '../../../src/statements/statement.ts';
import { accountById, BANK_KINDS, type BankAccount, requireBankAccount } from '../ledger/accounts.ts';
import { day, paging, text } from '../registry/fields.ts';
import { page, pageOf, pageWindow } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import {
  boolean,
  forPerson,
  int,
  objects,
  optional,
  PAGE,
  paged,
  string,
  strings,
} from '../registry/shapes.ts';
import { type Caller, defineTool } from '../registry/tool.ts';
import { counted, money } from '../registry/wording.ts';
import { requireTxn, ROW, rowLister, type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { keptPath } from '../store/originals.ts';
import { regroup } from './regroup.ts';
import { removeStatement, requireStatement, type StoredStatement } from './stored.ts';

const STATEMENT = {
  id: string,
  name: string,
  account: string,
  kind: z.enum(BANK_KINDS),
  currency: string,
  period_start: string,
  period_end: string,
  opening_balance: int.nullable(),
  closing_balance: int.nullable(),
  closing_balance_display: string.optional(),
  reconciled: boolean,
  row_count: int,
  ...forPerson({ account_id: string, hash: string, original: string.nullable() }),
};

function shownStatement(books: Books, statement: StoredStatement, { actor }: Caller) {
  const account = accountById(books, statement.account_id) as BankAccount;
  return {
    id: idOf('statement', statement.id),
    name: statement.name,
    account: account.name,
    kind: account.kind,
    currency: account.currency,
    period_start: statement.period_start,
    period_end: statement.period_end,
    opening_balance: statement.opening,
    closing_balance: statement.closing,
    closing_balance_display:
      statement.closing === null ? undefined : money(statement.closing, account.currency),
    reconciled: statement.reconciled === 1,
    row_count: books.number('SELECT count(*) FROM listing WHERE statement_id = ?', statement.id),
    ...(actor === 'person' && {
      account_id: idOf('account', account.id),
      hash: statement.hash,
      original: statement.original && keptPath(books, statement.original),
    }),
  };
}

export const sources = defineTool({
  name: 'purch_sources',
  title: 'List statements',
  module: 'statements',
  kind: 'read',
  description: 'The imported statements, newest first.',
  input: { account_id: text.optional(), ...paging },
  output: paged(STATEMENT),
  run(books, args, call) {
    const account = args.account_id ? requireBankAccount(books, args.account_id).id : null;
    const all = books.all<StoredStatement>(
      'SELECT * FROM statement WHERE account_id = coalesce(?, account_id) ORDER BY period_end DESC, id DESC',
      account,
    );
    return {
      result: pageOf(
        call,
        args,
        all.map((one) => shownStatement(books, one, call)),
      ),
      summary: `Read ${counted(all.length, 'statement')}.`,
    };
  },
});

export const source = defineTool({
  name: 'purch_source',
  title: 'Read a statement',
  module: 'statements',
  kind: 'read',
  description: 'One statement with its rows.',
  input: { source_id: text, ...paging },
  output: { ...STATEMENT, ...PAGE, transactions: objects(ROW) },
  run(books, args, call) {
    const statement = requireStatement(books, args.source_id);
    const shown = shownStatement(books, statement, call);
    const rows = books.all<Txn>(
      'SELECT txn.* FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = @id ORDER BY row_index LIMIT @limit OFFSET @offset',
      {
        id: statement.id,
        ...pageWindow(call, args),
      },
    );
    const { items, ...paged } = page(call, args, shown.row_count, rows.map(rowLister(books, call)));
    return {
      result: { ...shown, ...paged, transactions: items },
      summary: `Read the statement ${statement.name}.`,
    };
  },
});

export const getTransaction = defineTool({
  name: 'purch_get_transaction',
  title: 'Read a transaction',
  module: 'review',
  kind: 'read',
  description: 'One row, with the statements that list it, its receipt and its payments.',
  input: { transaction_id: text },
  output: {
    ...ROW,
    ...optional({ bank_id: string, memo: string, check_number: string, cardholder: string, receipt: string }),
    payments: strings,
    client_answers: objects(SAID)
      .optional()
      .describe('For a person: what the client said of it, the latest first.'),
    sources: objects({
      id: string,
      name: string,
      row_index: int,
      ...forPerson({
        original: string.nullable(),
        place: z
          .object({ page: int, x: z.number(), y: z.number(), width: z.number(), height: z.number() })
          .nullable(),
        line: int.nullable(),
        pages: int,
      }),
    }),
  },
  run(books, args, call) {
    const row = requireTxn(books, args.transaction_id);
    const listings = books.all<
      StoredStatement & { row_index: number; place: string | null; line: number | null }
    >(
      'SELECT statement.*, row_index, place, line FROM listing JOIN statement ON statement.id = statement_id WHERE txn_id = ? ORDER BY reconciled DESC, statement.id',
      row.id,
    );
    const said = call.actor === 'person' ? saidOfRow(books, row.id) : [];
    const linked = (table: 'receipt' | 'payment') =>
      books
        .all<{ id: number }>(`SELECT id FROM ${table} WHERE txn_id = ?`, row.id)
        .map(({ id }) => idOf(table, id));
    return {
      result: {
        ...rowLister(books, { ...call, actor: 'person' })(row),
        bank_id: row.bank_id ?? undefined,
        memo: row.memo ?? undefined,
        check_number: row.check_number ?? undefined,
        cardholder: row.cardholder ?? undefined,
        receipt: linked('receipt')[0],
        payments: linked('payment'),
        client_answers: said.length > 0 ? said.map((one) => shownSaid(books, one)) : undefined,
        sources: listings.map(({ id, name, row_index, place, line, original }) => ({
          id: idOf('statement', id),
          name,
          row_index,
          ...(call.actor === 'person' && {
            original: original && keptPath(books, original),
            place: JSON.parse(place ?? 'null') as Place | null,
            line,
            pages: books.number("SELECT max(place ->> 'page') FROM listing WHERE statement_id = ?", id),
          }),
        })),
      },
      summary: `Read the transaction ${idOf('txn', row.id)}.`,
    };
  },
});

export const discardSource = defineTool({
  name: 'purch_discard_source',
  title: 'Discard a statement',
  module: 'statements',
  kind: 'destroy',
  description:
    'Remove a statement and its rows, only when the person asks. Rows that another statement also lists stay.',
  input: { source_id: text, reason: text },
  output: { source: string, rows_removed: int },
  run(books, args) {
    const statement = requireStatement(books, args.source_id);
    claim(books, 'statements of', statement.account_id);
    const removed = removeStatement(books, statement.id);
    const { flags } = regroup(books, accountById(books, statement.account_id) as BankAccount);
    const id = idOf('statement', statement.id);
    return {
      result: { source: id, rows_removed: removed },
      flags,
      summary: `Discarded ${statement.name} and ${counted(removed, 'row')}.`,
      subject: id,
    };
  },
});

export const discardTransaction = defineTool({
  name: 'purch_discard_transaction',
  title: 'Discard a left-over row',
  module: 'statements',
  kind: 'destroy',
  description:
    'Remove a row that is on no reconciled statement, such as a pending charge left over from an export, or an outstanding check that was voided.',
  input: { transaction_id: text, reason: text },
  unlisted: { date: day.optional() },
  output: { id: string },
  run(books, args) {
    const row = requireTxn(books, args.transaction_id);
    const id = idOf('txn', row.id);
    const needed = books.get<StoredStatement>(
      'SELECT statement.* FROM listing JOIN statement ON statement.id = statement_id WHERE txn_id = ? AND reconciled',
      row.id,
    );
    if (needed)
      refuse(
        'wrong-state',
        `${id} is part of the balance of ${idOf('statement', needed.id)}. Review it as ignored, or replace the statement.`,
        { field: 'transaction_id' },
      );
    const flags = dropOrVoid(books, accountById(books, row.account_id) as BankAccount, row, args.date);
    return {
      flags,
      result: { id },
      summary: `Discarded ${row.vendor}, ${money(row.amount, row.currency)} on ${row.date}.`,
      subject: id,
    };
  },
});
