import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { calls, PLENTY, startHost } from '../testing/harness.ts';
import { withoutPrivate } from './report.ts';
import { SAMPLE_SPENT } from './sample.ts';

const statesOf = ({ checks }) => Object.fromEntries(checks.map(({ name, state }) => [name, state]));
const textOf = ({ checks }, name) => checks.find((check) => check.name === name).text;
const TRIALS = [{ text: 'Hello.' }, { text: '1 2 3 4 5', tokenMs: 5 }];
const IMPORT = [calls('purch_import_statement', { text: '@march.pdf' }), { text: 'Imported.' }];

test('every check passes or says why it did not run, and nothing is left behind', async () => {
  const app = await startHost({ connect: {}, script: { refusesLogprobs: true, schema: 'refuses' } });
  app.ollama.reply(...TRIALS, ...IMPORT, calls('purch_spend'), { text: `$${SAMPLE_SPENT}.` });
  const found = await app.host.run('doctor', {});
  expect(found.checks.filter(({ state }) => state !== 'passed')).toMatchObject([
    { name: 'keyring', state: 'skipped', text: expect.stringContaining('No keyring is in use') },
  ]);
  expect([found.ok, textOf(found, 'schemas'), textOf(found, 'logprobs')]).toEqual([
    true,
    expect.stringContaining('refuses a schema'),
    expect.stringContaining('gives no logprobs'),
  ]);
  expect(readdirSync(app.home).filter((name) => /scratch|books/.test(name))).toEqual([]);
  expect(await app.host.run('conversations', {})).toHaveLength(1);

  // What it found out serves the person's own conversations.
  const refused = app.ollama.refused.length;
  await app.host.run('connect', { conversation: 'own', servers: ['notes'] });
  await app.host.run('say', { conversation: 'own', text: 'hello' });
  expect(app.ollama.refused).toHaveLength(refused);
});

test('a wrong total fails, and so does memory under pressure', async () => {
  const app = await startHost({
    connect: {},
    sampleMemory: async () => ({ ...PLENTY, pressure: 'warning' }),
  });
  app.ollama.reply(...TRIALS, ...IMPORT, calls('purch_spend'), { text: 'You spent $12.00.' });
  const found = await app.host.run('doctor', {});
  expect(statesOf(found)).toMatchObject({ memory: 'failed', import: 'passed', question: 'failed' });
  expect([found.ok, found.report]).toEqual([false, expect.stringContaining(`The total is $${SAMPLE_SPENT}`)]);
});

test('a stop skips the checks that are left', async () => {
  const app = await startHost({ connect: {} });
  const running = app.host.run('doctor', {});
  await expect(app.host.run('doctor', {})).rejects.toThrow('being checked already');
  await vi.waitUntil(() => app.events.some(({ type }) => type === 'doctor'));
  await app.host.run('stop-doctor', {});
  expect((await running).checks.at(-1)).toMatchObject({ state: 'skipped', text: 'The check was stopped.' });
});

test('the report names no folder and no other computer', () => {
  const url = 'http://office:8080/v1';
  const model = `/Users/Pat Smith/Client Files/tiny.gguf@${url}`;
  const scrubbed = (said) => withoutPrivate(said, { url, model });
  expect(scrubbed(`${model} at office:8080 is version 0.40.1. See ollama.com/download.`)).toBe(
    'tiny.gguf at …:8080 is version 0.40.1. See ollama.com/download.',
  );
  expect(
    scrubbed('pat@example.com on pats-mac.local (192.168.1.20): /Users/Pat Smith/Acme Ltd/a.sqlite'),
  ).toBe('… on … (…): …/a.sqlite');
});
