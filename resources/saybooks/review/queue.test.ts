import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { backUp } from '../backups/backups.ts';
import { addDays } from '../ledger/dates.ts';
import { callTool } from '../registry/call.ts';
import { Caller } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { openToRead } from '../store/open.ts';
import { reviewing, times } from '../testing/queue.ts';
import { space } from '../testing/space.ts';
import { reviewQueue } from './by-hand.ts';
import { currentRows } from './kept-rows.ts';
import type { Txn } from './rows.ts';
import { codedRows, waitingRows } from './waiting.ts';

const PAYEES = [
  'CORNER OVEN',
  'QUAYSIDE LOFTS',
  'ZORVEX',
  'CHECK 1042',
  'TRANSFER TO SAVINGS 4410',
  'CORNER OVENS',
];
const CATEGORIES = ['Meals', 'Rent', 'Ask client', 'Savings'];

function busyBooks() {
  const books = reviewing();
  books.call('purch_add_account', { name: 'Savings', kind: 'bank', currency: 'USD' });
  books.pay(
    times(30, (at) => [PAYEES[at % PAYEES.length]!, -500 - (at % 4) * 700, at < 12 ? 'Meals' : undefined]),
  );
  return books;
}

const queueIn = (books: Books) => callTool(books, reviewQueue, {}, Caller.parse({ actor: 'person' })).content;

function expectCurrent(books: Books): void {
  const fresh = openToRead(books.file);
  expect(queueIn(books)).toEqual(queueIn(fresh));
  expect(currentRows(books)).toEqual({ waiting: waitingRows(fresh), coded: codedRows(fresh) });
  fresh.db.close();
}

/** Each is given a number, by which it picks its row and its category. */
function writesOn({ books, call, code, decide, queue }: ReturnType<typeof busyBooks>) {
  const other = space('business', books.file);
  const pick = <One>(some: One[], n: number) => some[n % some.length]!;
  const row = (n: number) => pick(books.all<Txn>('SELECT * FROM txn'), n);
  const id = (n: number) => idOf('txn', row(n).id);
  const category = (n: number) => pick(CATEGORIES, n >> 5);
  const reason = 'A test';
  const backup = backUp(books, 'manual');
  return {
    decide: (n: number) => decide({ rows: pick(queue(), n).rows.slice(0, 3) }, category(n)),
    code: (n: number) => code(id(n), category(n)),
    codeElsewhere: (n: number) => other.code(id(n), category(n)),
    unreview: (n: number) =>
      call('purch_review_transaction', { transaction_id: id(n), status: 'unreviewed' }),
    split: (n: number) =>
      call('purch_split_transaction', {
        transaction_id: id(n),
        parts: [
          { amount: -100, category: 'Travel' },
          { amount: row(n).amount + 100, category: category(n) },
        ],
      }),
    import: (n: number) =>
      call('purch_import_statement', {
        account: 'Checking',
        rows: [{ date: addDays('2026-01-01', n % 40), description: pick(PAYEES, n), amount: -200 - n }],
      }),
    discard: (n: number) => call('purch_discard_transaction', { transaction_id: id(n), reason }),
    rename: (n: number) => call('gl_update_payee', { payee: row(n).vendor, name: `Payee ${n}` }),
    merge: (n: number) => call('gl_merge_payees', { from: row(n).vendor, into: row(n + 1).vendor }),
    forget: (n: number) => call('purch_forget_vendor', { vendor: row(n).vendor }),
    rule: (n: number) =>
      call('purch_add_rule', { label: `Rule ${n}`, match: pick(PAYEES, n), category: 'Rent' }),
    propose: (n: number) =>
      call('purch_propose_review', { categories: [{ vendor: row(n).vendor, category: category(n) }] }),
    payBill(n: number) {
      const { vendor, date, amount } = row(n);
      const { id: bill_id } = call('purch_add_bill', { vendor, date, amount: -amount, category: 'Rent' });
      call('purch_pay_bill', { transaction_id: id(n), bills: [{ bill_id }] });
    },
    lock: (n: number) => call('gl_close_period', { through: addDays('2026-01-01', n % 20), reason }),
    reopen: () => call('gl_reopen_period', { reason }),
    undo: () => call('core_undo'),
    restore: () => call('core_restore', { backup }),
  };
}

test('after any writes, the queue is what a whole new reading gives', async () => {
  const done = new Set<string>();
  const step = fc.record({ write: fc.nat(999), n: fc.nat(999), reads: fc.boolean() });
  let names: string[] = [];
  const property = fc.property(fc.noBias(fc.array(step, { minLength: 30, maxLength: 30 })), (steps) => {
    const busy = busyBooks();
    const writes: Record<string, (n: number) => unknown> = writesOn(busy);
    names = Object.keys(writes);
    for (const { write, n, reads } of steps) {
      const name = names[write % names.length]!;
      try {
        writes[name]!(n);
        done.add(name);
      } catch (error) {
        expect(String(error)).toContain('REFUSED');
      }
      if (reads) expectCurrent(busy.books);
    }
    expectCurrent(busy.books);
  });
  await fc.assert(property, { seed: 3, numRuns: 6 });
  expect(done).toEqual(new Set(names));
});

test.each([
  "UPDATE posting SET account_id = (SELECT id FROM account WHERE name = 'Rent') WHERE txn_id = 1 AND amount = 100",
  "UPDATE account SET role = 'asked' WHERE name = 'Meals'",
  'INSERT INTO forgotten (txn_id) VALUES (2)',
  'INSERT INTO bill_payment (txn_id, bill_id, amount) VALUES (2, 1, 100)',
])('the queue follows a write that leaves the row itself alone: %s', (sql) => {
  const busy = busyBooks();
  writesOn(busy).split(0);
  writesOn(busy).payBill(20);
  busy.queue();
  const before = codedRows(busy.books);
  busy.books.run(sql);
  expect(codedRows(busy.books)).not.toEqual(before);
  expectCurrent(busy.books);
});

test('rows that were read in a write that was rolled back are not kept', () => {
  const { books, queue } = busyBooks();
  queue();
  books.db.exec("BEGIN; UPDATE txn SET description = 'NEVER SAVED'");
  currentRows(books);
  books.db.exec('ROLLBACK');
  expectCurrent(books);
});

test('a write has only its own rows read again', () => {
  const { books, queue, code } = busyBooks();
  queue();
  const before = new Set(currentRows(books).coded);
  code('T-0020', 'Rent');
  expect(currentRows(books).coded.filter((row) => !before.has(row))).toMatchObject([{ id: 20 }]);
});
