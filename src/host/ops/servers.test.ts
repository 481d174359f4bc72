import { statSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { bareHost } from '../mcp/testing/bare-host.ts';
import { EVERYTHING } from '../mcp/testing/entries.ts';

const SECRET = 'a1b2c3d4e5f6g7h8i9';

test('a test shows tools, instructions and their cost, and saves nothing', async () => {
  const { host } = bareHost();
  const entry = { ...EVERYTHING, hiddenTools: ['get-env'] };
  const report = await host.run('test-server', { server: 'new', entry });
  expect(report.tools.find(({ name }) => name === 'echo')).toMatchObject({ write: false, picked: true });
  expect(report.instructionTokens).toBe(Math.ceil(report.instructions.length / 3));
  const all = report.tools.reduce((sum, { tokens }) => sum + tokens, report.instructionTokens);
  expect(report.tokens).toBe(all - report.tools.find(({ name }) => name === 'get-env').tokens);
  expect((await host.run('servers', {})).servers).toEqual([]);
});

test('saving keeps what the person wrote by hand, and only they can read the file', async () => {
  const { host, file, saved } = bareHost();
  const broken = { command: 7 };
  writeFileSync(
    file,
    `\uFEFF${JSON.stringify({ theme: 'dark', mcpServers: { broken, notes: { command: 'old', args: ['x'], note: 'mine' } } })}`,
  );
  await host.run('save-server', { server: 'notes', entry: { command: 'new' }, replace: true });
  await host.run('save-server', {
    server: 'pasted',
    entry: { command: 'c', env: { PORT: 80 }, alwaysAllow: ['erase'] },
  });
  expect(JSON.parse(saved())).toEqual({
    theme: 'dark',
    mcpServers: {
      broken,
      notes: { command: 'new', note: 'mine' },
      pasted: { command: 'c', env: { PORT: '80' } },
    },
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await host.run('servers', {})).servers[0].problem).toMatch(
    /"broken" in servers.json has a mistake: command: /,
  );

  await expect(host.run('save-server', { server: 'broken', entry: { command: 'c' } })).rejects.toThrow(
    'already',
  );
  await expect(host.run('save-server', { server: '__proto__', entry: { command: 'c' } })).rejects.toThrow(
    'cannot have that name',
  );
  await host.run('remove-server', { server: 'notes' });
  expect(Object.keys(JSON.parse(saved()).mcpServers)).toEqual(['broken', 'pasted']);
});

test.each([
  ['{\n"mcpServers": {"a": {"command": "c"},}\n}', /line 2/],
  [`{"mcpServers": {"a": {"env": {"KEY": ${SECRET}}}}}`, /not valid JSON \(Unexpected token 'a'\)\.$/],
  ['{"mcpServers": []}', /"mcpServers" must be an object/],
])('a mistake in the file is named, and never overwritten', async (text, named) => {
  const { host, file, saved } = bareHost();
  writeFileSync(file, text);
  expect((await host.run('servers', {})).problem).toMatch(named);
  await expect(host.run('save-server', { server: 'b', entry: { command: 'c' } })).rejects.toThrow(named);
  await expect(host.run('remove-server', { server: 'a' })).rejects.toThrow(named);
  expect(saved()).toBe(text);
});

test('no secret is shown, an edit keeps each, and none follows a server to another host', async () => {
  const entries = {
    web: {
      url: `https://a.example/mcp/m-${SECRET}1?apiKey=${SECRET}2`,
      headers: { Authorization: `Bearer ${SECRET}3`, 'X-Team': 'short' },
    },
    local: {
      command: 'npx',
      args: [
        '--api-key',
        `${SECRET}4`,
        '--token',
        `${SECRET}5`,
        '--header',
        `Authorization: Bearer ${SECRET}6`,
      ],
      env: { API_KEY: 'tiny', DATABASE: `postgres://me:${SECRET}7@db.example/books`, FOLDER: '/data' },
    },
  };
  const { host, saved } = bareHost(entries);
  const { servers } = await host.run('servers', {});
  expect(JSON.stringify(servers)).not.toMatch(new RegExp(`${SECRET}|tiny|short`));
  expect(servers[1].entry.env.FOLDER).toBe('/data');

  for (const { name, entry } of servers)
    await host.run('save-server', { server: name, entry, replace: true });
  expect(JSON.parse(saved()).mcpServers).toEqual(entries);
  const moved = { ...servers[0].entry, url: 'https://b.example/mcp' };
  await expect(host.run('save-server', { server: 'web', entry: moved, replace: true })).rejects.toThrow(
    'headers Authorization',
  );
});

test('a server gets its own variables and no others, and cannot echo its key', async () => {
  vi.stubEnv('HOSTEL_TEST_PRIVATE', 'private');
  const { call } = bareHost({ everything: { ...EVERYTHING, env: { SERVICE_KEY: SECRET } } });
  const env = JSON.parse((await call('everything', 'get-env')).text);
  expect(env.SERVICE_KEY).toBe('••••');
  expect(env).not.toHaveProperty('HOSTEL_TEST_PRIVATE');
});
