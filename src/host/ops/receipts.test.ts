import { expect, test } from 'vitest';
import { cardText } from '../testing/card-statement.ts';
import { calls, startHost } from '../testing/harness.ts';

const IMPORT = calls('purch_import_statement', { text: '@card.csv' });

async function imported() {
  const app = await startHost({ connect: { space: 'Acme' } });
  const { host, conversation } = app;
  await app.attach('card.csv', cardText());
  const { receipt } = await app.say('import this', IMPORT, { text: 'They are in.' });
  return {
    ...app,
    call: receipt[0].call,
    books: async (tool, args = {}, space = 'Acme') =>
      JSON.parse((await host.run('call', { space, tool, arguments: args })).text),
    exported: async () => (await host.run('export-conversation', { conversation, format: 'markdown' })).text,
  };
}

test('a receipt from before the books were replaced undoes nothing, and says that its write is gone', async () => {
  const { host, conversation, call, books, exported } = await imported();
  await books('core_create_customer', { name: 'Cedar Books' }, 'Other');
  const { path: archive } = await books('gl_export', { format: 'archive' }, 'Other');
  const { id } = await books('core_back_up');
  await books('core_restore', { archive });

  await expect(host.run('undo', { conversation, call })).rejects.toThrow('no longer in the books');
  expect((await books('core_search', { q: 'Cedar' })).count).toBe(1);
  expect(await exported()).toContain('- Written, but no longer in the books: Imported 20 rows');

  await books('core_restore', { backup: id });
  await host.run('undo', { conversation, call });
  expect((await books('purch_transactions')).count).toBe(0);
});

test('a write undone in the audit log shows as undone, and may be made again', async () => {
  const { host, conversation, call, books, exported, say } = await imported();
  await books('core_undo');
  expect((await host.run('connect', { conversation })).entries[call - 1]).toMatchObject({ undo: 'done' });
  expect(await exported()).toContain('- Written, then undone: Imported 20 rows');
  expect((await say('import it again', IMPORT, { text: 'They are in.' })).writes).toMatchObject([
    { status: 'done' },
  ]);
});

test("the person's own Apply stays on the receipt of the turn that proposed", async () => {
  const { books, exported, say } = await imported();
  await say(
    'propose categories',
    calls('purch_propose_review'),
    { text: 'Here.' },
    { text: 'Here.' },
    { text: 'Here.' },
  );
  expect(await exported()).toContain('Nothing was written');

  const [{ vendor }] = (await books('purch_review_queue')).lines;
  await books('purch_apply_proposal', { corrections: [{ vendor, category: 'Meals' }] });
  expect(await exported()).toMatch(/- Applied by you: Saved categories for \d+ rows?/);
  expect(await exported()).not.toContain('Nothing was written');
  await books('core_undo');
  expect(await exported()).toContain('- Applied by you, then undone: Saved');
});
