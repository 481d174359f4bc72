import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { COMMIT_NOTIFICATION, ListMeta, ToolMeta } from '../../src/contract/meta.ts';
import { connect, SERVER, space, temporaryFolder } from './testing/space.ts';
import { statementText } from './testing/statements.ts';

const newFile = () => join(temporaryFolder(), 'new folder', 'books.db');

const run = (env: Record<string, string>, input = '') =>
  spawnSync(process.execPath, [SERVER], { env, input, encoding: 'utf8' });

test('it lists the mounted modules with their tools and instructions', async () => {
  const { client } = await connect(newFile(), 'purchases,invoices');
  const { tools, _meta } = await client.listTools();
  const { instructions, modules } = ListMeta.parse(_meta?.hostel);
  expect(modules.map(({ name, use }) => [name, use])).toEqual([
    ['core', 'always'],
    ['purchases', 'default'],
    ['solo', 'optional'],
  ]);
  expect(new Set(tools.map((tool) => ToolMeta.parse(tool._meta?.hostel).module))).toEqual(
    new Set(['core', 'purchases', 'solo']),
  );
  for (const words of [instructions, ...modules.map((module) => module.instructions)])
    expect(client.getInstructions()).toContain(words);
  expect(client.getServerVersion()?.name).toContain('independent');
  expect(await client.callTool({ name: 'purch_review_batch' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(/^unknown tool/) }],
  });
});

test('it answers what it was sent and exits when its input ends', () => {
  const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'purch_vocabulary' } };
  const { status, stdout } = run(
    { SAYBOOKS_FILE: newFile(), SAYBOOKS_CHART: 'household' },
    `${JSON.stringify(request)}\n`,
  );
  expect(status).toBe(0);
  expect(stdout).toContain('Pets');
});

test('an unknown module ends it with a sentence', () => {
  expect(run({ SAYBOOKS_FILE: newFile(), SAYBOOKS_MODULES: 'core,stock' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^There is no module "stock"/),
  });
});

test('a newer file is refused and left as it was', () => {
  const file = newFile();
  space('business', file).books.db.close();
  new Database(file).exec('PRAGMA user_version = 999').close();
  const before = readFileSync(file);
  expect(run({ SAYBOOKS_FILE: file })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer version'),
  });
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('two processes that start on one new space lose no write, and hear of each commit', async () => {
  const file = newFile();
  const both = await Promise.all([connect(file), connect(file)]);
  await Promise.all(
    both.flatMap(({ call }, side) =>
      Array.from({ length: 30 }, (_, index) =>
        call('purch_import_statement', {
          text: statementText([[`${2000 + index}-0${side + 1}-05`, -100, 'FERN CAFE']]),
        }),
      ),
    ),
  );
  for (const { call } of both) expect((await call('purch_transactions')).count).toBe(60);
  expect((await both[0].call('purch_accounts')).count).toBe(1);

  const [listener, writer] = [await connect(file), both[1]];
  const heard: string[] = [];
  listener.client.fallbackNotificationHandler = async ({ method }) => void heard.push(method);
  await writer.call('core_undo');
  await vi.waitFor(() => expect(heard).toEqual([COMMIT_NOTIFICATION]), 20_000);
  await listener.call('core_undo');
  expect(heard).toHaveLength(2);
});
