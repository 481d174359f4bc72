import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callBooks } from '../host/testing/frozen-folder.ts';
import { hostOn, tempHome } from '../host/testing/harness.ts';
import { monthCsv, writeFolder } from '../host/testing/two-clients.ts';
import { commandIn } from './testing/command.ts';

test('the form is saved, and its reply finds its client and brings a statement', async () => {
  const [home, desk] = [tempHome(), tempHome()];
  const host = hostOn(home, 'http://127.0.0.1:1');
  await callBooks(host, 'purch_import_statement', { text: monthCsv('1101', 1) }, 'Acme');
  await callBooks(
    host,
    'purch_review_transaction',
    { transaction_id: 'T-2', category: 'Ask client' },
    'Acme',
  );
  await callBooks(host, 'gl_chart', {}, 'Birch').finally(() => host.close());
  const hostel = commandIn({ ...process.env, HOSTEL_HOME: home });

  const saved = await hostel(['questions', '--space', 'Acme', '--save', join(desk, 'form.html')]);
  expect(saved.stdout).toMatch(/^Subject: .*1 transaction.*The statement for /s);
  const form = readFileSync(join(desk, 'form.html'), 'utf8');
  const [{ books, client }, row, statement] = [...form.matchAll(/data-\w+="(.*?)"/g)].map(([, json]) =>
    JSON.parse(json.replaceAll('&#34;', '"')),
  );
  const answers = [
    { ...row, text: 'Team lunch <OFX> \u001b[2J', files: [] },
    { ...statement, text: '', files: [{ name: 'feb.csv', base64: btoa(monthCsv('1101', 2)) }] },
  ];
  const reply = { hostel: 'answers', version: 1, books, client, saved_at: new Date().toISOString(), answers };
  writeFolder(desk, [['reply.json', JSON.stringify(reply)]]);
  const imported = async (...args) =>
    JSON.parse((await hostel(['import', '--json', join(desk, 'reply.json'), ...args])).stdout).files;

  expect(await imported('--space', 'Birch')).toMatchObject([
    { kind: 'answers', state: 'waiting', text: expect.stringContaining('the questions for Acme') },
  ]);
  expect(await imported()).toMatchObject([
    { space: 'Acme', state: 'imported' },
    { name: 'feb.csv', space: 'Acme', state: 'imported' },
  ]);
  expect(await imported()).toMatchObject([{ state: 'duplicate' }]);
  expect((await hostel(['questions', '--space', 'Acme'])).stdout).toMatch(
    /^answered {2}T-0002 .*\n {2}Client: Team lunch <OFX> {2}\[2J\n {2}Proposed: Millrace Flour, Meals/,
  );
});
