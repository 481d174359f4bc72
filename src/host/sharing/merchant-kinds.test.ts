import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { callBooks } from '../testing/frozen-folder.ts';
import { hostOn, tempHome } from '../testing/harness.ts';

const PAID = { 'POS PURCHASE ZORVEX #12': 'Meals', 'ZELLE TO QUILLBY': 'Repairs', 'MARA THORNE': 'Repairs' };

test('a merchant’s kind reaches other clients, in their own chart, until that is turned off', async () => {
  const home = tempHome();
  const host = hostOn(home, '127.0.0.1:1');
  onTestFinished(() => host.close());
  const rows = Object.keys(PAID).map((description, at) => ({
    date: '2026-01-05',
    description,
    amount: -9876 + at,
  }));
  for (const space of ['Ash', 'Birch'])
    await callBooks(host, 'purch_import_statement', { account: 'Checking', rows }, space);
  await callBooks(
    host,
    'purch_rename_category',
    { from: 'Meals', to: 'Subsistence', reason: 'ours' },
    'Birch',
  );
  const proposed = async () =>
    (await callBooks(host, 'purch_review_queue', {}, 'Birch')).lines.map(({ category }) => category);
  expect(await proposed()).toEqual([null, null, null]);

  const coded = Object.values(PAID).map((category, at) => ({ transaction_id: `T-${at + 1}`, category }));
  await callBooks(host, 'purch_review_batch', { rows: coded }, 'Ash');
  expect(await proposed()).toEqual(['Subsistence', null, null]);
  const kept = JSON.parse(readFileSync(join(home, 'merchant-kinds', 'Ash.json'), 'utf8'));
  expect(Object.entries(kept)).toEqual([[expect.stringMatching(/^[\da-f]{12}$/), 'restaurant']]);

  await host.run('configure', { shareKinds: false });
  expect(await proposed()).toEqual([null, null, null]);
  expect(readdirSync(home)).not.toContain('merchant-kinds');
});
