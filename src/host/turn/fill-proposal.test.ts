import { expect, test } from 'vitest';
import { ProposalView } from '../../contract/views.ts';
import { PLENTY, type Setup, startHost } from '../testing/harness.ts';

const space = 'Acme';
const VENDORS = 'abcdefghijklmnopqrstuvwxyz'
  .split('')
  .map((letter) => `Shop ${letter.toUpperCase()}${letter}o`);

const guesses = (vendors: string[]) => ({
  verbatim: true,
  text: JSON.stringify({
    // The business lacks its article, as from a runtime that enforces no pattern.
    vendors: vendors.map((vendor) => [vendor, 'lunch', 'Meals']),
  }),
});

async function withVendors(setup: Setup = {}) {
  const { host, ollama } = await startHost({ connect: { space }, ...setup });
  const rows = VENDORS.map((vendor, index) => ({
    date: '2026-01-05',
    amount: index - 900,
    description: vendor.toUpperCase(),
  }));
  await host.run('call', { space, tool: 'purch_import_statement', arguments: { rows } });
  const fill = () =>
    host.run('fill-proposal', { space, tool: 'purch_propose_review', model: 'scripted:26b' });
  async function proposed() {
    const { view } = await host.run('call', { space, tool: 'purch_proposal' });
    return ProposalView.parse(view).lines.filter(({ category }) => category).length;
  }
  return { ollama, fill, proposed };
}

test('vendors go in short prompts, and a bad reply loses no earlier batch', async () => {
  const { ollama, fill, proposed } = await withVendors();
  ollama.reply(guesses(VENDORS.slice(0, 25)), guesses(['Somebody Else']));
  await expect(fill()).rejects.toThrow('did not have the form asked for');
  expect(await proposed()).toBe(25);

  ollama.reply(guesses(VENDORS.slice(25)));
  expect(await fill()).toBe('finished');
  expect(await proposed()).toBe(26);
  expect(ollama.requests.map(({ messages, tools = [] }) => [messages.length, tools.length])).toEqual(
    Array.from({ length: 3 }, () => [2, 0]),
  );
});

test('the watchdog stops and unloads a model that is filling a proposal', async () => {
  let pressure: 'normal' | 'critical' = 'normal';
  const { ollama, fill } = await withVendors({ sampleMemory: async () => ({ ...PLENTY, pressure }) });
  ollama.reply({ hang: true });
  pressure = 'critical';
  await expect(fill()).rejects.toThrow('running out of memory');
  await expect.poll(() => ollama.asides.at(-1)?.keep_alive).toBe(0);
});

test('a small model is asked about one vendor at a time, after the same examples', async () => {
  const { ollama, fill, proposed } = await withVendors({ script: { parameters: 3e9 } });
  ollama.reply(...VENDORS.map(() => ({ verbatim: true, text: '{"sector":"restaurant"}' })));
  expect(await fill()).toBe('finished');
  expect(await proposed()).toBe(26);
  expect(ollama.requests.map(({ messages }) => messages.at(-1).content)).toEqual(VENDORS);
  expect(new Set(ollama.requests.map(({ messages }) => JSON.stringify(messages.slice(0, -1)))).size).toBe(1);
});
