import { expect, test } from 'vitest';
import { calls, startHost } from '../testing/harness.ts';
import { isPicked } from './policy.ts';
import { bareHost, during } from './testing/bare-host.ts';
import { searchStandIn } from './testing/web-servers.ts';

const KEY = 'key-0123456789';
const search = (query: string) => calls('web_search_exa', { query });

test('the presets name their services, and none is there until it is added', async () => {
  const { host, saved } = bareHost();
  expect(await host.run('servers', {})).toEqual({ servers: [] });
  await host.run('add-preset', { server: 'web', preset: 'search' });
  await host.run('add-preset', { server: 'acme', preset: 'saybooks' });
  expect(JSON.parse(saved()).mcpServers).toEqual({
    web: { url: 'https://mcp.exa.ai/mcp', preset: 'search' },
    acme: { url: 'https://saybooks.io/mcp', preset: 'saybooks' },
  });
});

test('hosted books that are added by their address also start without the reset', () => {
  const entry = { url: 'https://saybooks.io/mcp/books' };
  expect([isPicked(entry, 'purch_spend'), isPicked(entry, 'core_reset_workspace')]).toEqual([true, false]);
});

test.each(['status', 'result'] as const)(
  'each query is shown first, and a rate limit by %s says how to add a key',
  async (limit) => {
    const service = await during(searchStandIn(KEY, limit));
    const entry = { preset: 'search', url: service.url };
    const answers = [true, false, true, true, true];
    const app = await startHost({
      servers: { web: entry },
      connect: { servers: ['web'] },
      allow: () => answers.shift(),
    });
    await app.say('Who are these?', ...['one', 'private', 'two', 'three'].map(search), { text: 'Bakeries.' });

    expect(app.ollama.requests[0].tools.map((tool) => tool.function.name)).toEqual([
      'web_search_exa',
      'read_attachment',
    ]);
    expect(app.events.filter(({ type }) => type === 'approval')).toMatchObject(
      ['one', 'private', 'two', 'three'].map((query) => ({
        arguments: { query },
        always: false,
        question: expect.stringContaining(service.host),
      })),
    );
    expect(service.queries).toEqual(['one', 'two']);
    expect(app.events.findLast(({ type }) => type === 'notice').text).toMatch(
      /too many requests.*get a key.*x-api-key/,
    );

    await app.host.run('save-server', {
      server: 'web',
      entry: { ...entry, headers: { 'x-api-key': KEY } },
      replace: true,
    });
    await app.say('Try again.', search('three'), { text: 'A bakery.' });
    expect(service.queries).toEqual(['one', 'two', 'three']);
    expect(JSON.stringify([app.events, app.ollama.requests])).not.toContain(KEY);
  },
);
