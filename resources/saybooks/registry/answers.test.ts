import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conforming } from '../testing/conforming.ts';
import { connect, space, temporaryFolder } from '../testing/space.ts';
import { statementText } from '../testing/statements.ts';
import { TOOLS } from '../tools.ts';

const MAY = [['2026-05-04', -450, 'FERN CAFE']];

test('a refusal gives each fault a code, its field and who can mend it', () => {
  const { answer, call, importRows } = space();
  const faults = (...request) =>
    answer(...request)._meta.hostel.faults.map(({ code, field, mend }) => [code, field, mend]);
  importRows(MAY);

  expect(
    faults('gl_record_entry', { date: 'May', lines: [{ debit: 1 }, { account: 'Rent', x: 1 }] }),
  ).toEqual([
    ['invalid', 'date', 'caller'],
    ['missing', 'memo', 'caller'],
    ['missing', 'lines.0.account', 'caller'],
    ['unknown-argument', 'lines.1.x', 'caller'],
  ]);
  expect(faults('purch_move_source', { source_id: 'SRC-1', account_id: ' Zebra ' })).toEqual([
    ['not-found', 'account_id', 'caller'],
  ]);
  const rows = [
    { transaction_id: 'T-1', category: 'Zebra' },
    { transaction_id: 'T-9', category: 'Meals' },
  ];
  expect(faults('purch_review_batch', { rows })).toEqual([
    ['not-found', 'rows.0.category', 'caller'],
    ['not-found', 'rows.1.transaction_id', 'caller'],
  ]);
  expect(faults('gl_reopen_period', { reason: 'x' }, { actor: 'model' })).toEqual([
    ['person-only', undefined, 'person'],
  ]);
  expect(answer('purch_import_statement', { text: statementText(MAY) })._meta.hostel.faults).toMatchObject([
    { code: 'already-imported', field: 'text', mend: 'nobody', data: { source: 'SRC-0001' } },
  ]);

  const { flags, flagged } = call('gl_close_period', { through: '2026-05-31', reason: 'Filed' }).meta;
  expect(flagged).toEqual(
    ['unreviewed', 'wrong-side'].map((kind, at) => ({
      code: 'unsettled',
      text: flags[at],
      mend: 'person',
      data: { kind },
    })),
  );
  expect(faults('purch_review_transaction', { transaction_id: 'T-1', category: 'Meals' })).toEqual([
    ['locked', undefined, 'person'],
  ]);
});

test('the tests refuse a result with a field that is undeclared, wrong, or owed to a person', () => {
  const { call, importRows } = space();
  importRows(MAY);
  const { meta: _meta, ...result } = call('purch_transactions');
  const tool = TOOLS.find(({ name }) => name === 'purch_transactions');
  const check = (change, actor) => () => {
    const text = JSON.stringify({ ...result, items: [{ ...result.items[0], ...change }] });
    conforming(tool, actor, { content: [{ text }] });
  };
  expect(check({ colour: 'red' }, 'person')).toThrow('colour');
  expect(check({ amount: '4.50' }, 'person')).toThrow('amount');
  expect(check({ vendor: undefined }, 'person')).toThrow('vendor');
  expect(check({ vendor: undefined }, 'model')).not.toThrow();
});

test('a client that checks results gets them as structure too, even where two copies overfill a message', async () => {
  const file = join(temporaryFolder(), 'books.db');
  const { books, importRows } = space('business', file);
  importRows(Array.from({ length: 70 }, (_, row) => ['2026-05-04', -1 - row, 'FERN CAFE']));
  books.run('UPDATE txn SET description = ?', 'x'.repeat(100_000));
  const { client } = await connect(file, 'purchases');
  await client.listTools();
  const read = async (args) => {
    const _meta = { hostel: { actor: 'person' } };
    const result = await client.callTool({ name: 'purch_transactions', arguments: args, _meta });
    return [JSON.parse(result.content[0].text), result.structuredContent];
  };

  const [text, structure] = await read({ limit: 2 });
  expect(structure).toEqual(text);
  const [whole, shorter] = await read({ offset: 10 });
  expect(whole.items).toHaveLength(60);
  expect(shorter.next_offset).toBe(10 + shorter.items.length);
});
