// The host's own work in a hop, beside the plain host's. One host keeps a whole conversation, as in the window.
// The model's time is left out, so its replies are scripted.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Json } from '../src/contract/meta.ts';
import { castScript } from '../src/eval/cast.ts';
import type { Driver } from '../src/eval/driver.ts';
import { hostelDriver } from '../src/eval/hostel-driver.ts';
import { createMeter } from '../src/eval/meter.ts';
import { plainDriver } from '../src/eval/plain-driver.ts';
import { sumOf } from '../src/eval/report.ts';
import { loadScript } from '../src/eval/script.ts';
import { createOllama } from '../src/host/model/ollama.ts';
import { scriptedOllama, type ScriptedReply } from '../src/host/testing/scripted-ollama.ts';
import { median } from '../src/statements/counting.ts';

const CONVERSATIONS = 6;
const TARGET_MS = 10;

const built = (file: string) => join(import.meta.dirname, '../out/main', file);
const programs = { books: built('books.js'), worker: built('worker.js') };
const cast = castScript(await loadScript('statement'), 1);
const ollama = await scriptedOllama({ parameters: 3e9 });
const meter = createMeter(createOllama(ollama.url), () => {});

async function withDriver<Value>(host: 'hostel' | 'plain', work: (driver: Driver) => Promise<Value>) {
  const home = mkdtempSync(join(tmpdir(), 'hop-bench-'));
  const options = { home, host, cast, programs, runtime: meter.runtime, model: 'scripted:26b', record() {} };
  const driver = await (host === 'plain' ? plainDriver : hostelDriver)(options);
  try {
    return await work(driver);
  } finally {
    await driver.close();
    rmSync(home, { recursive: true, force: true });
  }
}

const categories = await withDriver('plain', async (driver) => {
  await driver.call({ tool: 'purch_import_statement', arguments: { text: cast.statement.text } });
  const { text } = await driver.call({ tool: 'purch_propose_review', arguments: {} });
  const { vendors = [] } = JSON.parse(text) as { vendors?: { vendor: string }[] };
  return vendors.map(({ vendor }) => ({ vendor, business: 'a cafe', category: 'Meals' }));
});

const call = (name: string, args: Json = {}) => ({ calls: [{ name, arguments: args }] });
const form = (value: Json) => ({ text: JSON.stringify(value), verbatim: true });
const corrected = cast.statement.rows.find(({ kind }) => kind === 'corrected')!;
const DONE = { text: 'Done.' };

/** For each step. On hostel a small model fills in forms, and the books word the answers. */
const REPLIES: Record<'hostel' | 'plain', ScriptedReply[][]> = {
  hostel: [
    [form({ import: { text: `@${cast.statement.file}` } })],
    [form({ categorise: {} }), form({ vendors: categories.map(({ vendor }) => [vendor, 'cafe']) })],
    [form({ yes: { about: corrected.name, to: corrected.acceptable[0] } })],
    [form({ spent: { about: 'any', during: 'any' } })],
  ],
  plain: [
    [call('purch_import_statement', { text: cast.statement.text }), DONE],
    [call('purch_propose_review'), call('purch_propose_review', { categories }), DONE],
    [call('purch_apply_proposal'), DONE],
    [call('purch_spend'), { text: 'Here is what you spent.' }],
  ],
};

const converse = (host: 'hostel' | 'plain') =>
  withDriver(host, async (driver) => {
    const turns: { hops: number; ms: number }[] = [];
    for (const [index, step] of cast.steps.entries()) {
      ollama.clear();
      ollama.reply(...REPLIES[host][index]!);
      const { calls, hops, ms } = await driver.play(step, new AbortController().signal);
      const wanted = index === 1 ? 'proposed' : 'done';
      if (!calls.length || calls.some(({ status }) => status !== wanted))
        throw new Error(`On the ${host} host, "${step.name}" did not go as scripted.`);
      turns.push({ hops, ms: ms - sumOf([...meter.take(), ...calls], (other) => other.ms ?? 0) });
    }
    const perHop = (some: typeof turns) => sumOf(some, ({ ms }) => ms) / sumOf(some, ({ hops }) => hops);
    return { first: perHop(turns.slice(0, 1)), rest: perHop(turns.slice(1)) };
  });

const table: Record<string, Record<string, string>> = {};
for (const host of ['hostel', 'plain'] as const) {
  const runs = [];
  for (let run = 0; run < CONVERSATIONS; run++) runs.push(await converse(host));
  for (const [name, some] of Object.entries({ first: runs.slice(0, 1), later: runs.slice(1) }))
    table[`${host}, ${name} conversation`] = {
      'first turn': median(some.map(({ first }) => first))!.toFixed(1),
      'other turns': median(some.map(({ rest }) => rest))!.toFixed(1),
    };
}
await ollama.close();
console.log(`The host's own work in ms a hop. After the first hop, the target is under ${TARGET_MS}.`);
console.table(table);
