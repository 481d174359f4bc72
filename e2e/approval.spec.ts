import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryIn } from '../src/host/mcp/testing/entries.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  button,
  expectAccessible,
  newConversation,
  send,
  startOnNewBooks,
  turnAfter,
} from './testing/person.ts';

test('a write to another server waits for the person', async ({ home, ollama, open }) => {
  const kept = join(home, 'notes.jsonl');
  writeFileSync(join(home, 'servers.json'), JSON.stringify({ mcpServers: { notes: memoryIn(kept) } }));
  const { page } = await open(ollama.url);
  await newConversation(page);
  await page.getByText('Advanced').click();
  await expect(page.getByLabel('Statements and spending')).toBeChecked();
  await page.getByLabel('notes').check();
  await startOnNewBooks(page);

  const entities = [{ name: 'Pat', entityType: 'client', observations: ['Pays late'] }];
  const note = { calls: [{ name: 'create_entities', arguments: { entities } }] };
  const approval = page.getByRole('region', { name: 'Approval' });

  ollama.reply(note, { text: 'Very well.' });
  await send(page, 'Note that Pat pays late.');
  await expect(approval).toContainText('Pays late');
  await expect(page.getByRole('article')).toContainText('Waiting for you');
  await expectAccessible(page);
  const refused = await turnAfter(page, () => button(approval, 'Don’t allow').click());
  await expect(refused).toContainText('Nothing was written');
  await expect(refused.getByRole('note', { name: 'Notice' })).toHaveCount(0);
  expect(existsSync(kept)).toBe(false);

  ollama.reply(note, { text: 'Noted.' });
  await send(page, 'Do note it after all.');
  const allowed = await turnAfter(page, () => button(approval, 'Allow').click());
  await expect(allowed.getByRole('list', { name: 'Receipt' })).toContainText('notes accepted');
  expect(readFileSync(kept, 'utf8')).toContain('Pays late');
});
