import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { space, temporaryFolder } from '../../testing/space.ts';

/** An export that the second format took to repeat the latest row, though on no fact. */
const JOINED = `
  INSERT INTO statement (id, account_id, name, hash, fingerprint, period_start, period_end, reconciled)
    SELECT 900, account_id, 'export.csv', 'x', 'x', '2031-01-01', '2031-01-31', 0 FROM txn ORDER BY id DESC LIMIT 1;
  INSERT INTO listing (statement_id, txn_id, row_index, date, description)
    SELECT 900, max(id), 1, '2031-01-04', 'POS 7731' FROM txn;`;

test('rows that an older format joined on a likeness stay one through later imports', () => {
  const file = join(temporaryFolder(), 'old.db');
  new Database(file)
    .exec(readFileSync(new URL('../../testing/format-2.sql', import.meta.url), 'utf8'))
    .exec(JOINED)
    .close();
  const { call, rows } = space('business', file);
  const before = rows();
  const { account_id } = call('purch_sources').items[0]!;
  call('purch_import_statement', {
    account_id,
    rows: [{ date: '2026-12-01', amount: -7, description: 'STAMP' }],
  });
  expect(rows().filter(({ description }) => description !== 'STAMP')).toEqual(before);
});
