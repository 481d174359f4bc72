import express from 'express';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from './connection.ts';
import { during } from './testing/bare-host.ts';
import { newOverStdio, odd } from './testing/entries.ts';
import { newHandler, newOnTheWeb } from './testing/new-revision.ts';
import { listen, serveStateless } from './testing/web-servers.ts';

const PERSON = { actor: 'person' } as const;

async function open(entry, options?) {
  const connection = await connect('It', entry, options);
  onTestFinished(() => connection.close());
  const call = (tool, args = {}, hooks?, signal?) => connection.call(tool, args, PERSON, signal, hooks);
  const names = async () => (await connection.catalogue()).tools.map(({ name }) => name);
  return { connection, call, names };
}

async function openNew(transport, legacy, options?) {
  const web = transport === 'http' && (await during(newOnTheWeb(legacy)));
  const opened = await open(web ? { url: web.url } : newOverStdio(legacy), options);
  const pid = web ? 0 : Number((await opened.call('pid')).text);
  return {
    ...opened,
    addTool: () => (web ? web.addTool('added') : process.kill(pid, 'SIGHUP')),
    die: () => (web ? web.close() : process.kill(pid)),
  };
}

describe.each([
  ['stdio', 'reject', 'modern'],
  ['stdio', 'serve', 'legacy'],
  ['http', 'reject', 'modern'],
  ['http', 'stateless', 'modern'],
])('over %s, a version 2 server set to %s old clients', (transport, legacy, era) => {
  test('lists, answers, asks, announces and can be stopped', async () => {
    const onCommit = vi.fn();
    const { connection, call, names, addTool } = await openNew(transport, legacy, { onCommit });
    expect((await connection.catalogue()).instructions).toBe(`Speaking the ${era} way.`);
    await connection.ping();
    expect(await connection.offerings.prompt('close', {})).toBe('Close the month.');
    expect(await call('rate', { region: 'Québec' })).toMatchObject({ status: 'done', text: '5% in Québec' });
    expect(await call('nothing')).toEqual({
      status: 'refused',
      text: expect.stringContaining('nothing'),
      meta: {},
    });

    expect((await call('write')).meta.summary).toBe(JSON.stringify(PERSON));
    await expect.poll(() => onCommit).toHaveBeenCalledOnce();

    const onForm = vi.fn(async () => ({ action: 'accept', content: { name: 'Juniper Cafe' } }));
    expect((await call('greet', {}, { onForm })).text).toBe('Hello, Juniper Cafe.');
    expect(onForm.mock.calls[0][0]).toMatchObject({ message: 'Who is it for?', fields: [{ kind: 'text' }] });

    const stop = new AbortController();
    const stopped = await call('work', {}, { onProgress: () => stop.abort() }, stop.signal);
    expect(stopped).toMatchObject({ status: 'unknown', text: expect.stringContaining('stopped') });

    expect(await names()).not.toContain('added');
    addTool();
    await expect.poll(names, { timeout: 10_000 }).toContain('added');
  });

  test('is known to be gone without waiting out the clock', async () => {
    const { connection, call, die } = await openNew(transport, legacy);
    const result = await call('work', {}, { onProgress: () => void die() });
    expect(result).toMatchObject({ status: 'unknown', text: expect.stringContaining('stopped before') });
    expect(connection.isOpen()).toBe(false);
  });
});

test('an old stdio server that exits on a probe is never probed', async () => {
  const { call } = await open(odd('exits-on-probe'));
  expect((await call('heard')).text).toBe('initialize,notifications/initialized,tools/list,tools/call');
});

const TOOL = { name: 'total', inputSchema: { type: 'object' } };
const oldHandler =
  (tools = [TOOL]) =>
  (request, response) =>
    serveStateless(request, response, { tools, call: () => ({ text: '12' }) });
const serving = async (...handlers) => ({
  url: (await during(listen(express().post('/', express.json(), ...handlers)))).origin,
});

test.each([
  ['fails', (response) => response.sendStatus(500)],
  ['sends a page', (response) => response.send('<html></html>')],
  ['is silent', () => {}],
])('an old HTTP server that %s on a probe connects', async (_, onProbe) => {
  const touchy = ({ body }, response, next) =>
    body.method === 'server/discover' ? onProbe(response) : next();
  const { call } = await open({ ...(await serving(touchy, oldHandler())), timeoutSeconds: 2 });
  expect((await call('total')).text).toBe('12');
});

test('a new HTTP server that sleeps through the probe connects', async () => {
  let requests = 0;
  const sleepy = (_, __, next) => requests++ > 0 && next();
  const { names } = await open({ ...(await serving(sleepy, newHandler('reject').serve)), timeoutSeconds: 2 });
  expect(await names()).toContain('rate');
});

test('output schemas are never compiled: one that cannot be costs no call', async () => {
  const outputSchema = { type: 'object', properties: { total: { $ref: '#/nowhere' } } };
  const { call } = await open(await serving(oldHandler([{ ...TOOL, outputSchema }])));
  expect(await call('total')).toMatchObject({ status: 'done', text: '12' });
});
