import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { expect, test } from 'vitest';
import { bareHost, during } from '../mcp/testing/bare-host.ts';
import { newHandler } from '../mcp/testing/new-revision.ts';
import { listen } from '../mcp/testing/web-servers.ts';
import { tempHome } from '../testing/harness.ts';
import { fileSecrets } from './secret-store.ts';
import { hostedBooks } from './testing/hosted-books.ts';

/** The stand-in asks nothing, so a fetch that follows redirects does for the browser. */
async function setUp({ browse = (url: string): unknown => fetch(url), serve, ...options } = {}) {
  const books = await during(hostedBooks(serve));
  const entry = { preset: 'saybooks', url: books.url };
  const app = bareHost(
    { acme: entry, birch: entry },
    { emit: (event) => event.type === 'authorize' && browse(event.url), ...options },
  );
  const stateOf = async () => (await app.host.run('servers', {})).servers.map(({ signIn }) => signIn);
  return { ...app, books, stateOf, signIn: (server = 'acme') => app.host.run('signin', { server }) };
}

test('each space has its own sign-in, which lasts, is shown nowhere, and is revoked on signing out', async () => {
  const { host, home, events, books, call, signIn, stateOf } = await setUp();
  expect((await host.run('test-server', { server: 'acme' })).diagnosis.kind).toBe('needs-sign-in');
  expect(await stateOf()).toEqual(['needed', 'none']);
  await signIn();
  books.state.space = 'Birch';
  await signIn('birch');
  expect(await stateOf()).toEqual(['signed-in', 'signed-in']);
  expect(
    new URL(events.find(({ type }) => type === 'authorize').url).searchParams.get('code_challenge_method'),
  ).toBe('S256');
  expect((await call('birch', 'purch_spend')).text).toBe('purch_spend in Birch');
  expect((await bareHost(undefined, { home }).call('acme', 'purch_spend')).text).toBe('purch_spend in Acme');

  const files = readdirSync(home, { recursive: true, encoding: 'utf8' })
    .map((name) => join(home, name))
    .filter((path) => statSync(path).isFile());
  const hasSecret = (text: string) => books.state.issued.some((secret) => text.includes(secret));
  expect(
    files
      .filter((path) => hasSecret(readFileSync(path, 'latin1')))
      .map((path) => statSync(path).mode & 0o777),
  ).toEqual([0o600, 0o600]);
  expect(
    hasSecret(
      JSON.stringify([
        events,
        await host.run('servers', {}),
        await host.run('test-server', { server: 'acme' }),
      ]),
    ),
  ).toBe(false);

  expect(await host.run('signout', { server: 'acme' })).toEqual({ revoked: true });
  expect([...books.live.values()]).toEqual(['Birch', 'Birch']);
  await expect(call('acme', 'purch_spend')).rejects.toThrow('needs you to sign in');
  await host.run('remove-server', { server: 'birch' });
  expect(books.live.size).toBe(0);
  expect(readdirSync(join(home, 'sign-ins'))).toEqual([]);
});

test('a rotating refresh token is used once, however many calls and hosts meet the expiry', async () => {
  const { home, books, call, signIn } = await setUp();
  await signIn();
  const callers = [call, call, call, bareHost(undefined, { home }).call];
  const callAll = async () =>
    (await Promise.all(callers.map((each) => each('acme', 'purch_spend')))).map(({ status }) => status);
  await callAll();
  for (const refreshes of [1, 2]) {
    books.expire('at');
    expect(await callAll()).toEqual(['done', 'done', 'done', 'done']);
    expect(books.state.refreshes).toBe(refreshes);
  }
});

test('a dead refresh token asks for a new sign-in, and the write is known not to have run', async () => {
  const { books, call, signIn, stateOf } = await setUp();
  await signIn();
  await call('acme', 'purch_spend');
  books.expire('at');
  books.expire('rt');
  expect(await call('acme', 'purch_review_batch')).toMatchObject({
    status: 'refused',
    text: 'The server needs you to sign in.',
  });
  expect((await stateOf())[0]).toBe('needed');
  await signIn();
  expect((await call('acme', 'purch_review_batch')).status).toBe('done');
});

test('a redirect without the right state neither completes nor ends the sign-in', async () => {
  const statuses: number[] = [];
  const { signIn, call } = await setUp({
    async browse(url) {
      const back = new URL(url).searchParams.get('redirect_uri');
      for (const query of ['code=forged&state=wrong', 'code=forged', 'error=access_denied'])
        statuses.push((await fetch(`${back}?${query}`)).status);
      await fetch(url);
    },
  });
  await signIn();
  expect(statuses).toEqual([400, 400, 400]);
  expect((await call('acme', 'purch_spend')).status).toBe('done');
});

test('a sign-in can be declined, cancelled or left too long', async () => {
  const declined = await setUp();
  declined.books.state.consent = false;
  await expect(declined.signIn()).rejects.toThrow('it was declined');

  const cancelled = await setUp({ browse: () => cancelled.host.run('cancel-signin', { server: 'acme' }) });
  await expect(cancelled.signIn()).rejects.toThrow('it was cancelled');
  expect((await cancelled.stateOf())[0]).toBe('needed');
  const { url } = cancelled.events.find(({ type }) => type === 'authorize');
  await expect(fetch(new URL(url).searchParams.get('redirect_uri'))).rejects.toThrow('fetch failed');

  const late = await setUp({ browse() {}, patience: { signInMs: 200 } });
  await expect(late.signIn()).rejects.toThrow('not finished in time');
});

test.each([
  [
    'an address that is not secure',
    { authorization_endpoint: 'file:///Applications/Calculator.app' },
    'not a secure address',
  ],
  ['a server that speaks for another', { issuer: 'https://elsewhere.example' }, 'names another server'],
])('the browser is never sent to %s', async (_, metadata, words) => {
  const app = express();
  const { origin } = await during(listen(app));
  app.post('/mcp', (_, response) => response.sendStatus(401));
  app.get('/.well-known/oauth-authorization-server', (_, response) =>
    response.json({
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      response_types_supported: ['code'],
      ...metadata,
    }),
  );
  const { host, events } = bareHost({ odd: { url: `${origin}/mcp`, oauth: { clientId: 'known' } } });
  await expect(host.run('signin', { server: 'odd' })).rejects.toThrow(words);
  expect(events.map(({ type }) => type)).not.toContain('authorize');
});

test('nor to a tenant that speaks for another', async () => {
  const app = express();
  const { origin } = await during(listen(app));
  app.post('/mcp', (_, response) => response.sendStatus(401));
  app.get('/.well-known/oauth-protected-resource/mcp', (_, response) =>
    response.json({ resource: `${origin}/mcp`, authorization_servers: [`${origin}/ours`] }),
  );
  app.get('/.well-known/oauth-authorization-server/ours', (_, response) =>
    response.json({
      issuer: `${origin}/theirs`,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      response_types_supported: ['code'],
    }),
  );
  const { host } = bareHost({ odd: { url: `${origin}/mcp`, oauth: { clientId: 'known' } } });
  await expect(host.run('signin', { server: 'odd' })).rejects.toThrow('names another server');
});

test('connect can sign in; the model gets a small set of tools; About says which ours lack', async () => {
  const { host, events } = await setUp();
  expect((await host.run('about', {})).hosted).toEqual([]);
  const { details } = await host.run('connect', { servers: ['acme'], model: 'any', signIn: true });
  expect(details.hostedBooks).toBe('acme');
  const { tools } = events.find(({ type }) => type === 'ready');
  expect(tools).toHaveLength(7);
  expect(tools).not.toContain('core_reset_workspace');
  expect((await host.run('test-server', { server: 'acme' })).tools).toHaveLength(135);

  const [{ lacking }] = (await host.run('about', {})).hosted;
  expect(lacking).toContain('loan_report_1');
  expect(lacking).not.toContain('purch_spend');
});

test('a server that speaks only the new revision is signed in to, and its token renewed', async () => {
  const { host, books, call, signIn } = await setUp({ serve: newHandler('reject').serve });
  expect((await host.run('test-server', { server: 'acme' })).diagnosis.kind).toBe('needs-sign-in');
  await signIn();
  expect((await call('acme', 'rate', { region: 'Kent' })).text).toBe('5% in Kent');
  books.expire('at');
  expect((await call('acme', 'rate', { region: 'Fife' })).text).toBe('5% in Fife');
  expect(books.state.refreshes).toBe(1);
});

test('a code from another issuer is not used', async () => {
  const { books, signIn, stateOf } = await setUp();
  books.state.issuer = 'https://elsewhere.example';
  await expect(signIn()).rejects.toThrow(/did not go through.*issuer/i);
  expect((await stateOf())[0]).toBe('needed');
});

test('the host keeps its tokens in the store that it is handed', async () => {
  const folder = tempHome();
  const seal = {
    close: async (text) => Buffer.from(text).reverse(),
    open: async (bytes) => ({ text: bytes.reverse().toString() }),
  };
  const { home, signIn, call } = await setUp({ secrets: fileSecrets(folder, seal) });
  await signIn();
  expect((await call('acme', 'purch_spend')).status).toBe('done');
  expect(readdirSync(join(home, 'sign-ins'))).toEqual([]);
  const [name] = readdirSync(join(folder, 'sign-ins'));
  expect(readFileSync(join(folder, 'sign-ins', name), 'utf8')).not.toContain('access_token');
});
