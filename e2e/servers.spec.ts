import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { dying, EVERYTHING, filesystemIn, memoryIn } from '../src/host/mcp/testing/entries.ts';
import { scriptedEndpoint } from '../src/host/model/testing/scripted-endpoint.ts';
import { hostedBooks } from '../src/host/sign-in/testing/hosted-books.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  button,
  card,
  expectAccessible,
  messageBox,
  newConversation,
  say,
  send,
  startOnNewBooks,
  turnAfter,
} from './testing/person.ts';

const calls = (name: string, args = {}) => ({ calls: [{ name, arguments: args }] });
const savedIn = (home: string) => readFileSync(join(home, 'servers.json'), 'utf8');

async function openAddServer(page: Page) {
  await button(page, 'Settings').click();
  await button(page, 'Add server').click();
}

async function startWith(page: Page, ...servers: string[]) {
  await newConversation(page);
  await page.getByText('Advanced').click();
  for (const server of servers) await page.getByLabel(server, { exact: true }).check();
  await startOnNewBooks(page);
}

test('a failed start says why; two pasted servers then work beside the books, and ask before they write', async ({
  home,
  ollama,
  open,
}) => {
  const { page } = await open(ollama.url);
  await openAddServer(page);
  const broken = dying('No such database');
  await page.getByLabel('Name', { exact: true }).fill('broken');
  await page
    .getByLabel('Command')
    .fill([broken.command, ...broken.args].map((word) => `'${word}'`).join(' '));
  await button(page, 'Test and show tools').click();
  await expect(page.getByRole('alert')).toContainText(/"broken" exited with code 1.*No such database/s);
  await expectAccessible(page);
  expect(existsSync(join(home, 'servers.json'))).toBe(false);

  const folder = join(home, 'files');
  mkdirSync(folder);
  const memory = memoryIn(join(home, 'memory.jsonl'));
  const mcpServers = {
    files: filesystemIn(folder),
    memory: { ...memory, env: { ...memory.env, API_KEY: 'key-0123456789' } },
  };
  await page.getByText('Paste settings from another app').click();
  await page.getByLabel('Settings from another app').fill(JSON.stringify({ mcpServers }));
  await button(page, 'Fill in the form').click();
  await button(page, 'Test and show tools').click();
  const cost = card(page, 'Tools').getByRole('status');
  await expect(cost).toHaveText(/^(\d+) of \1 tools · about [\d,]+ tokens$/);
  const [whole] = /about [\d,]+/.exec(await cost.innerText())!;
  await page.getByRole('checkbox', { name: /^move_file/ }).uncheck();
  await expect(cost).not.toContainText(whole);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('memory');
  await button(page, 'Test and show tools').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('listitem', { name: 'memory' })).toBeVisible();
  await expectAccessible(page);

  await startWith(page, 'files', 'memory');
  const approval = card(page, 'Approval');
  const write = (name: string) => calls('write_file', { path: join(folder, name), content: 'Bakery: meals' });
  const entities = [{ name: 'Corner Bakery', entityType: 'vendor', observations: [] }];
  ollama.reply(
    calls('purch_spend'),
    write('one.txt'),
    write('two.txt'),
    calls('create_entities', { entities }),
    calls('read_graph'),
    { text: 'There you are.' },
  );
  await send(page, 'Keep a note of the bakery.');
  await expect(approval).toContainText('one.txt');
  await expectAccessible(page);
  expect(readdirSync(folder)).toEqual([]);
  await button(approval, 'Always allow this tool').click();
  await expect(approval).toContainText('Corner Bakery');
  await turnAfter(page, () => button(approval, 'Allow').click());
  expect(readdirSync(folder)).toEqual(['one.txt', 'two.txt']);
  expect(ollama.requests.at(-1)?.messages.at(-1)?.content).toContain('Corner Bakery');
  expect(JSON.stringify(ollama.requests[0]?.tools)).not.toContain('"move_file"');

  await button(page, 'Settings').click();
  const row = page.getByRole('listitem', { name: 'memory' });
  await row.getByLabel('On').click();
  await expect(row.getByLabel('On')).not.toBeChecked();
  expect(JSON.parse(savedIn(home)).mcpServers.memory).toMatchObject({ ...mcpServers.memory, disabled: true });
  await button(row, 'Edit').click();
  await expect(page.getByLabel('Value of variable 2')).toHaveValue('••••');
  await button(page, 'Remove…').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByRole('listitem', { name: 'files' })).toBeVisible();
  expect(savedIn(home)).not.toContain('API_KEY');
});

test('server-everything: a prompt, a resource, a picture, progress and a form', async ({
  home,
  ollama,
  open,
}) => {
  writeFileSync(join(home, 'servers.json'), JSON.stringify({ mcpServers: { everything: EVERYTHING } }));
  const { page } = await open(ollama.url);
  await startWith(page, 'everything');
  await button(page, 'Limits').click();
  await page.getByLabel('Steps in a turn').selectOption('20');
  await expect(page.getByLabel('Steps in a turn')).toHaveValue('20');
  await page.keyboard.press('Escape');

  const menu = card(page, 'Prompts and resources');
  await messageBox(page).fill('/');
  await expect(menu).toContainText('architecture.md');
  await expectAccessible(page);
  await button(menu, /^architecture\.md/).click();
  await expect(card(page, 'architecture.md')).toBeVisible();
  await expect(messageBox(page)).toHaveValue('');
  await messageBox(page).fill('/args');
  await expect(menu.getByRole('button')).toHaveCount(1);
  await messageBox(page).press('Enter');
  await page.getByLabel('city').fill('Leeds');
  await button(page, 'Use prompt').click();
  await expect(messageBox(page)).toHaveValue(/weather in Leeds/);

  ollama.reply(
    calls('get-tiny-image'),
    calls('trigger-elicitation-request'),
    calls('trigger-long-running-operation', { duration: 600, steps: 3000 }),
  );
  await send(page, 'Show me everything.');
  await button(card(page, 'Approval'), 'Allow').click();
  const form = page.getByRole('form', { name: 'A question from everything' });
  await form.getByLabel('String', { exact: true }).fill('Juniper Cafe');
  await expectAccessible(page);
  await button(form, 'Send to everything').click();
  await expect(page.getByRole('contentinfo')).toContainText(/Running a call · \d+%/);
  expect(ollama.requests.at(-1)?.messages.at(-1)?.content).toContain('Juniper Cafe');
  await turnAfter(page, () => button(page, 'Stop').click());
  await page.getByText('Get Tiny Image Tool', { exact: true }).click();
  await expect(page.getByAltText('From the result')).toHaveJSProperty('naturalWidth', 20);
});

test('books on saybooks.io: sign in, see what leaves, compare in About, and sign out', async ({
  home,
  ollama,
  open,
}) => {
  const books = await hostedBooks();
  process.env.HOSTEL_SAYBOOKS_URL = books.url;
  const { page, electron } = await open(ollama.url).finally(() => delete process.env.HOSTEL_SAYBOOKS_URL);
  await electron.evaluate(({ shell, safeStorage }) => {
    // A machine without a keyring then still takes the way through safeStorage.
    if (process.platform === 'linux') safeStorage.setUsePlainTextEncryption(true);
    shell.openExternal = async (url) => void (process.env.OPENED = url);
  });
  const opened = () => electron.evaluate(() => process.env.OPENED ?? '');
  const banner = card(page, 'Sign-in to Acme on saybooks.io');

  await newConversation(page);
  await page.getByLabel('Books', { exact: true }).selectOption({ label: 'Books on saybooks.io…' });
  await page.getByLabel('Name').fill('Acme');
  await button(page, 'Start conversation').click();
  await expect.poll(opened).toContain(books.host);
  const abandoned = await opened();
  await button(banner, 'Cancel').click();
  await expect(messageBox(page)).toBeVisible();
  await expectAccessible(page);
  await button(banner, 'Sign in').click();
  await expect.poll(opened).not.toBe(abandoned);
  await fetch(await opened());
  await expect(banner).toBeHidden();

  const [kept = ''] = readdirSync(join(home, 'sign-ins')).filter((name) => name.endsWith('.sealed'));
  expect(readFileSync(join(home, 'sign-ins', kept), 'latin1')).not.toContain('access_token');
  ollama.reply(calls('core_search', { text: 'bakery' }), { text: 'It is there.' });
  await send(page, 'Find the bakery.');
  await expect(card(page, 'Approval')).toContainText(`This goes to ${books.host}.`);
  await turnAfter(page, () => button(card(page, 'Approval'), 'Allow').click());
  expect(ollama.requests.at(-1)?.messages.at(-1)?.content).toBe('core_search in Acme');
  await expect(card(page, 'Acme on saybooks.io')).toContainText('Find the bakery.');

  await button(page, 'Settings').click();
  await button(page, 'About hostel').click();
  await expect(page.getByRole('main')).toContainText(
    /built from commit ([\da-f]{40}|unknown).*own books lack.*loan_report_1/s,
  );
  await expectAccessible(page);
  await button(page, 'Settings').click();
  await button(page, 'Sign out').click();
  await expect(button(page, 'Sign in')).toBeVisible();
  await expect.poll(() => books.live.size).toBe(0);
  await books.close();
});

test('a model on another server does without Ollama', async ({ ollama, open }) => {
  const endpoint = await scriptedEndpoint();
  await ollama.close();
  const { page } = await open(ollama.url);
  await button(page, 'Settings').click();
  await page.getByLabel('Another model server').fill(endpoint.url);
  await button(page, 'Connect').click();
  await expect(page.getByRole('contentinfo')).toContainText('local-30b on 127.0.0.1');
  await startWith(page);
  endpoint.reply({ text: 'I cannot look that up.' });
  await expect(await say(page, 'What did I spend?')).toContainText('tool calling may be off');
  await endpoint.close();
});
