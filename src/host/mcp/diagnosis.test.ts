import express from 'express';
import { expect, test } from 'vitest';
import { connect } from './connection.ts';
import { asksForKey } from './diagnosis.ts';
import { bareHost, during } from './testing/bare-host.ts';
import { dying, MISSING, odd } from './testing/entries.ts';
import { listen, searchStandIn } from './testing/web-servers.ts';

async function diagnose(entry) {
  const report = await bareHost().host.run('test-server', { server: 'it', entry });
  return report.diagnosis;
}

test.each([
  ['a missing command', MISSING, 'not-found', 'the command "no-such-program-for-hostel" was not found'],
  ['a command with its arguments in it', { command: 'npx -y some-server' }, 'not-found', 'belong in "args"'],
  ['a missing folder', { ...odd(), cwd: '/no/such/folder' }, 'not-found', 'the folder "/no/such/folder"'],
  ['a file that is no program', { command: import.meta.filename }, 'failed', 'not a program'],
  [
    'an exit',
    dying('Cannot find module "left-pad"', 7),
    'exited',
    'code 7. Its last words:\nCannot find module "left-pad"',
  ],
  ['a missing key', dying('Error: WEATHER_API_KEY is required'), 'needs-key', 'WEATHER_API_KEY is required'],
  ['a newer protocol', odd('newer'), 'newer-protocol', 'speaks only a newer protocol'],
  ['an entry with neither', { args: [] }, 'mistake', 'either a "command" or a "url"'],
  [
    'an address that is not on the web',
    { url: 'file:///etc/hosts' },
    'mistake',
    'url: It must start with http',
  ],
])('%s is named', async (_, entry, kind, words) => {
  expect(await diagnose(entry)).toEqual({ kind, step: 'start', text: expect.stringContaining(words) });
});

test('the cause survives a flood of output and a stack trace, and a key in it is hidden', async () => {
  const flood = `console.error('x'.repeat(300000)); console.error('No account has ' + process.env.ACME_TOKEN + '\\n    at frame (file.js:1:1)'.repeat(60)); process.exitCode = 1`;
  const { text } = await diagnose({
    command: process.execPath,
    args: ['-e', flood],
    env: { ACME_TOKEN: 'sk-0123456789' },
  });
  expect(text).toMatch(/No account has ••••$/);
  expect(text.length).toBeLessThan(1000);
});

test('a timeout names its step', async () => {
  expect(await diagnose({ ...odd('initialize'), timeoutSeconds: 0.3 })).toMatchObject({
    kind: 'timed-out',
    step: 'start',
    text: expect.stringContaining('timed out after 0.3 s while starting'),
  });
  // Over HTTP nothing has to be launched, so a busy machine cannot make it fail a step early.
  const mute = (method) =>
    express().post('/', express.json(), ({ body }, response) => {
      const result = {
        protocolVersion: '2025-06-18',
        capabilities: { tools: {} },
        serverInfo: { name: 'mute', version: '1' },
        tools: [],
      };
      if (body.id === undefined) response.sendStatus(202);
      else if (body.method !== method) response.json({ jsonrpc: '2.0', id: body.id, result });
    });
  const steps = await Promise.all(
    ['tools/list', 'ping'].map(async (method) =>
      diagnose({ url: (await during(listen(mute(method)))).origin, timeoutSeconds: 3 }),
    ),
  );
  expect(steps).toMatchObject([
    { kind: 'timed-out', step: 'list', text: expect.stringContaining('while listing its tools') },
    { kind: 'timed-out', step: 'answer' },
  ]);
});

test.each([
  [401, { error: 'no key' }, 'needs-key', 'needs a key, sent as a header'],
  [404, '<html></html>', 'failed', 'HTTP 404. Check its address.'],
  [429, '', 'rate-limited', 'too many requests'],
  [503, 'Down for repairs', 'failed', 'HTTP 503. It said: Down for repairs'],
  [
    400,
    { error: { message: 'Unsupported protocol version', data: { supported: ['2027-06-01'] } } },
    'newer-protocol',
    'newer',
  ],
])('HTTP %i is explained', async (status, body, kind, words) => {
  const { origin } = await during(
    listen(express().all('/mcp', (_, response) => response.status(status).send(body))),
  );
  expect(await diagnose({ url: `${origin}/mcp` })).toMatchObject({
    kind,
    text: expect.stringContaining(words),
  });
});

test('an address where nothing listens, a wrong key and a header with a line break', async () => {
  const search = await during(searchStandIn('the-right-key'));
  const wrong = await diagnose({ url: search.url, headers: { 'x-api-key': 'the-wrong-key' } });
  expect(wrong).toMatchObject({ kind: 'needs-key', text: expect.stringContaining('did not accept its key') });
  const broken = await diagnose({ url: search.url, headers: { 'x-api-key': 'the-wrong\nkey: x' } });
  expect(broken.kind).toBe('mistake');
  expect(wrong.text + broken.text).not.toContain('the-wrong');
  await search.close();
  expect(await diagnose({ url: search.url })).toMatchObject({
    kind: 'unreachable',
    text: expect.stringContaining(search.host),
  });
});

test('a start that hangs can be given up at once', async () => {
  const stop = new AbortController();
  const starting = connect('It', odd('initialize'), { signal: stop.signal });
  stop.abort();
  await expect(starting).rejects.toThrow('It ');
});

test('a parser’s "token" is not a key', () => {
  expect(asksForKey('SyntaxError: Invalid or unexpected token')).toBe(false);
  expect(asksForKey("KeyError: 'GITHUB_TOKEN'")).toBe(true);
});
