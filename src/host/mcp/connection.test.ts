import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from './connection.ts';
import { bareHost, during } from './testing/bare-host.ts';
import { EVERYTHING, odd } from './testing/entries.ts';
import { everythingOnTheWeb } from './testing/web-servers.ts';

const PERSON = { actor: 'person' } as const;
const LONG = 'trigger-long-running-operation';

async function open(entry, options?) {
  const connection = await connect('It', entry, options);
  onTestFinished(() => connection.close());
  return connection;
}

test.each(['stdio', 'http', 'sse'])('server-everything works over %s', async (transport) => {
  const url = async (path) => ({ url: `${(await during(everythingOnTheWeb())).origin}${path}` });
  const connection = await open(
    transport === 'stdio' ? EVERYTHING : await url(transport === 'http' ? '/mcp' : '/sse'),
  );
  const call = (tool, args = {}, hooks?) => connection.call(tool, args, PERSON, undefined, hooks);
  expect(connection.transport).toBe(transport);
  expect((await connection.catalogue()).instructions).toContain('Everything');

  expect(await call('get-sum', { a: 2, b: 3 })).toMatchObject({
    status: 'done',
    text: expect.stringContaining('5'),
  });
  expect(await call('get-tiny-image')).toMatchObject({
    text: expect.stringContaining('[image: image/png]'),
    media: [{ mimeType: 'image/png' }],
  });
  expect((await call('get-resource-links', { count: 1 })).text).toMatch(/\[link: .* demo:/);
  expect((await call('get-resource-reference')).text).toContain('Resource 1');
  expect((await call('get-sum', { a: 'two' })).status).toBe('refused');

  const onProgress = vi.fn();
  await call(LONG, { duration: 0.2, steps: 4 }, { onProgress });
  expect(onProgress).toHaveBeenCalledWith({ done: 1, total: 4 });

  const onForm = vi.fn(async () => ({ action: 'accept', content: { name: 'Juniper Cafe' } }));
  expect((await call('trigger-elicitation-request', {}, { onForm })).text).toContain('Juniper Cafe');
  const kinds = onForm.mock.calls[0][0].fields.map(({ kind }) => kind);
  expect(new Set(kinds)).toEqual(
    new Set(['text', 'boolean', 'email', 'url', 'date', 'integer', 'number', 'one', 'many']),
  );
});

test('a call’s clock is wound by progress and by a form, and by nothing else', async () => {
  const setUp = async () => {
    const connection = await open(
      { url: `${(await during(everythingOnTheWeb())).origin}/mcp` },
      { timeoutMs: 1500 },
    );
    return (tool, args, hooks?) => connection.call(tool, args, PERSON, undefined, hooks);
  };

  const [first, second, third] = await Promise.all([setUp(), setUp(), setUp()]);
  const slowly = () => new Promise((resolve) => setTimeout(resolve, 2500, { action: 'decline' }));
  const results = await Promise.all([
    first(LONG, { duration: 2.5, steps: 50 }),
    second('trigger-elicitation-request', {}, { onForm: slowly }),
    third(LONG, { duration: 30, steps: 1 }),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['done', 'done', 'unknown']);
  expect(results[2].text).toBe('The server did not answer in time.');
});

test('Stop cancels a call that is running, and none that has ended', async () => {
  const connection = await open(odd());
  const stop = new AbortController();
  await connection.call('pid', {}, PERSON, stop.signal);
  const waiting = connection.call('never', {}, PERSON, stop.signal);
  stop.abort();
  expect(await waiting).toMatchObject({ status: 'unknown', text: expect.stringContaining('stopped') });
  expect((await connection.call('heard', {}, PERSON)).text.match(/notifications\/cancelled/g)).toHaveLength(
    1,
  );
});

test('a banner, a tool without a name and content of an unknown kind cost nothing else', async () => {
  const connection = await open(odd());
  const reply = (result) => connection.call('reply', result, PERSON);
  expect((await connection.catalogue()).tools).toHaveLength(6);
  const content = [
    { type: 'hologram' },
    { type: 'audio', mimeType: 'audio/wav', data: 'AAAA' },
    { type: 'resource', resource: { uri: 'a:b', mimeType: 'text/csv', blob: btoa('a,b') } },
    { type: 'resource', resource: { uri: 'a:c', mimeType: 'application/zip', blob: 'AAAA' } },
  ];
  expect(await reply({ content })).toMatchObject({
    status: 'done',
    text: '[content of a kind that hostel cannot read]\n[audio: audio/wav]\na,b\n[file: a:c]',
    media: [{ mimeType: 'audio/wav', base64: 'AAAA' }],
  });
  expect((await reply({ structuredContent: { total: 3 } })).text).toBe('{"total":3}');
});

test('a session that the server forgot is opened again, and a session is ended on leaving', async () => {
  const web = await during(everythingOnTheWeb());
  const { call, host } = bareHost({ web: { url: `${web.origin}/mcp` } });
  await call('web', 'echo', { message: 'one' });
  web.sessions.clear();
  expect(await call('web', 'echo', { message: 'two' })).toMatchObject({ status: 'done', text: 'Echo: two' });
  expect(web.sessions.size).toBe(1);
  await host.run('remove-server', { server: 'web' });
  await expect.poll(() => web.sessions.size, { timeout: 20_000 }).toBe(0);
});

test.each(['/mcp', '/sse'])(
  'a call to %s does not wait out its clock when the server goes away',
  async (path) => {
    const web = await during(everythingOnTheWeb());
    const connection = await open({ url: web.origin + path, timeoutSeconds: 3600 });
    const onProgress = () => void web.close();
    const result = await connection.call(LONG, { duration: 5, steps: 100 }, PERSON, undefined, {
      onProgress,
    });
    expect(result).toMatchObject({ status: 'unknown', text: 'The server stopped before it answered.' });
  },
);
