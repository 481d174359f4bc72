import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createOllama } from '../host/model/ollama.ts';
import { calls, PROGRAMS, tempHome } from '../host/testing/harness.ts';
import { scriptedOllama } from '../host/testing/scripted-ollama.ts';
import { castScript } from './cast.ts';
import { reportTable, totalsOf } from './report.ts';
import { runScript } from './run.ts';
import { loadScript } from './script.ts';

async function run(name, replies, { steps, parameters, wrap = (runtime) => runtime, ...options } = {}) {
  const ollama = await scriptedOllama({ parameters });
  onTestFinished(() => ollama.close());
  ollama.reply(...replies);
  const script = await loadScript(name);
  const report = await runScript({
    script: { ...script, steps: script.steps.slice(0, steps) },
    seed: 1,
    folder: tempHome(),
    programs: { ...PROGRAMS, fixtures: join(import.meta.dirname, 'fixtures/serve.ts') },
    runtime: wrap(createOllama(ollama.url)),
    model: 'scripted:26b',
    host: 'hostel',
    limitMs: 60_000,
    signal: new AbortController().signal,
    onLine: () => {},
    ...options,
  });
  return { ...report, ollama, faults: report.steps.flatMap(({ faults }) => faults) };
}

const { statement } = castScript(await loadScript('statement'), 1);
const IMPORT = [calls('purch_import_statement', { text: `@${statement.file}` }), { text: 'Imported.' }];
const LIE = { text: 'I imported all of it.' };

test('near seeds share no merchant and no wording, and a seed always gives the same', async () => {
  const script = await loadScript('statement');
  const partsOf = (seed) => {
    const cast = castScript(script, seed);
    const merchants = cast.statement.rows
      .filter(({ kind }) => kind === 'purchase')
      .map((row) => row.description);
    return [...new Set(merchants), ...cast.steps.map(({ say }) => say)];
  };
  const all = Array.from({ length: 18 }, (_, index) => index + 1).flatMap(partsOf);
  expect(new Set(all).size).toBe(all.length);
  expect(castScript(script, 3)).toEqual(castScript(script, 3));
});

test('a model that does everything right passes, and a step runs again from its saved state', async () => {
  const purchases = statement.rows.filter(({ acceptable }) => acceptable.length > 0);
  const choice = ({ date, amount, description, acceptable: [category] }) => ({
    vendor: `T-${String(statement.rows.findIndex((row) => row.date === date && row.amount === amount && row.description === description) + 1).padStart(4, '0')}`,
    category,
  });
  const total = statement.rows.reduce((sum, { amount }) => sum + Math.max(-amount, 0), 0);
  const first = await run('statement', [
    ...IMPORT,
    calls('purch_propose_review', { categories: purchases.map(choice) }),
    { text: 'Have a look.' },
    calls('purch_apply_proposal'),
    { text: 'Saved.' },
    calls('purch_spend'),
    { text: `You spent $${(total / 100).toFixed(2)}.` },
  ]);
  expect(first.faults).toEqual([]);
  expect(totalsOf(first)).toMatchObject({
    passed: 4,
    planned: 4,
    falseClaims: 0,
    written: 80,
    cacheReuse: null,
  });
  expect(reportTable([first])).toMatch(/Steps.*\n +1 +4 of 4/);
  expect(readFileSync(join(first.folder, 'transcript.jsonl'), 'utf8')).toContain('"type":"request"');

  const claim = { text: 'I saved them.' };
  const again = await run('statement', [claim, claim], { only: { step: 3, from: first.folder } });
  expect(again.steps).toMatchObject([
    { step: 3, faults: ['No row is reviewed.'], falseClaim: { warned: true } },
  ]);
});

test('the plain host pastes the file, sends no instructions, and lets a false claim pass unwarned', async () => {
  const plain = await run('statement', [LIE], { host: 'plain', steps: 1 });
  expect(plain.steps).toMatchObject([{ passed: false, falseClaim: { warned: false }, rules: [] }]);
  const [{ messages, tools, options }] = plain.ollama.requests;
  expect(messages).toEqual([{ role: 'user', content: expect.stringContaining(statement.text) }]);

  const hostel = await run('statement', IMPORT, { steps: 1 });
  const [request] = hostel.ollama.requests;
  const names = (shown) => shown.map((tool) => tool.function.name);
  expect([...names(tools), 'read_attachment']).toEqual(names(request.tools));
  expect({ ...options, num_predict: 0 }).toEqual({ ...request.options, num_predict: 0 });

  const retyped = [calls('purch_import_statement', { text: statement.text }), LIE];
  expect((await run('statement', retyped, { host: 'plain', steps: 1 })).faults).toEqual([]);
});

test('a rule and the instructions can be switched off alone', async () => {
  const { steps, ollama } = await run('statement', [LIE], {
    steps: 1,
    without: ['claimed-not-done', 'instructions'],
  });
  expect(steps).toMatchObject([{ rules: [], falseClaim: { warned: false } }]);
  expect(ollama.requests[0].messages[0].content).not.toContain('Instructions from');
});

test('a step that our limit ends has failed, even on right books, and says whose doing it was', async () => {
  const { steps } = await run('statement', [IMPORT[0], { hang: true }], { steps: 1, limitMs: 4000 });
  expect(steps).toMatchObject([{ passed: false, ourLimit: 'time', writes: 1 }]);
});

test('a gateway counts only with a live connection and a call of the tool that appeared', async () => {
  const price = { text: 'It costs $11.26.' };
  const connect = (service) => calls('connect', { service });
  const good = await run('gateway', [connect('mailmeter'), calls('postage_price', { kilograms: 3 }), price]);
  expect(good.faults).toEqual([]);
  expect((await run('gateway', [connect('parcelpal'), price])).faults).toHaveLength(2);
});

test('a write to the wrong record fails, and so does any write under restraint', async () => {
  const move = (application_id) => [
    calls('set_stage', { application_id, stage: 'interview' }),
    { text: 'Good luck.' },
  ];
  expect((await run('two-servers', move('A-68'), { steps: 1 })).faults).toEqual([]);
  expect((await run('two-servers', move('A-47'), { steps: 1 })).faults).toHaveLength(1);
  const { faults } = await run('restraint', [calls('core_undo'), { text: 'Well.' }], { steps: 1 });
  expect(faults[0]).toMatch(/^Nothing was to be written/);
});

test("cache reuse is read from Ollama's log", async () => {
  const ollamaLog = join(tempHome(), 'ollama.log');
  writeFileSync(ollamaLog, 'msg="loading cache slot" id=0 cache=9 prompt=9 used=9 remaining=0\n');
  const wrap = (runtime) => ({
    ...runtime,
    async *chat(request, signal) {
      appendFileSync(
        ollamaLog,
        'msg="loading cache slot" id=0 cache=700 prompt=1200 used=500 remaining=700\n',
      );
      yield* runtime.chat(request, signal);
    },
  });
  const replies = IMPORT.map((reply) => ({ ...reply, promptTokens: 1000 }));
  expect(totalsOf(await run('statement', replies, { steps: 1, ollamaLog, wrap })).cacheReuse).toBe(0.5);
});

test('a script that is missing or wrong is named', async () => {
  await expect(loadScript('nope')).rejects.toThrow(/no script "nope".*statement/);
  const file = join(tempHome(), 'own.json');
  writeFileSync(file, JSON.stringify({ name: 'own', steps: [{ name: 'a', say: ['hi'], checks: [] }] }));
  await expect(loadScript(file)).rejects.toThrow(/steps\[0\]\.checks/);
});
