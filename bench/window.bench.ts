// The window in real Electron: its start and idle memory beside a bare window's, and a long conversation.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { environment, launch, ROOT } from '../e2e/testing/app.ts';
import { storeConversation } from '../e2e/testing/conversations.ts';
import { openLatestConversation, send } from '../e2e/testing/person.ts';
import { hostOn } from '../src/host/testing/harness.ts';
import { scriptedOllama } from '../src/host/testing/scripted-ollama.ts';
import { median } from '../src/statements/counting.ts';
import { MEMORY_MEASURE } from './window/family.ts';
import { start } from './window/start.ts';
import { describeTasks, tasksDuring } from './window/tasks.ts';

const MODEL = 'scripted:26b';
const STARTS = 5;
const IDLE_MS = 10_000;
const MESSAGES = 2000;
const TOKENS = 800;
const TOKEN_MS = 10;
const PATIENT = { timeout: 60_000 };

const scratch = mkdtempSync(join(tmpdir(), 'hostel-bench-'));
const ollama = await scriptedOllama({ models: [MODEL] });
const home = join(scratch, 'hostel');

const beside = (ours: number, bare: number, unit: string, target: number) =>
  `${ours.toFixed(0)} ${unit}; a bare window ${bare.toFixed(0)} ${unit}; ${(ours / bare).toFixed(2)}× (target ${target}×)`;

async function starting() {
  const ours = (idleMs?: number) => start(ROOT, environment(home, ollama.url), idleMs);
  const bare = (idleMs?: number) =>
    start(join(import.meta.dirname, 'window/bare.js'), environment(join(scratch, 'bare'), undefined), idleMs);
  // The first start of each makes its folders and caches.
  await bare();
  await ours();
  const runs = [];
  for (let run = 1; run <= STARTS; run++) {
    const idleMs = run === STARTS ? IDLE_MS : undefined;
    runs.push({ bare: await bare(idleMs), ours: await ours(idleMs) });
  }
  const times = [median(runs.map((run) => run.ours.ms))!, median(runs.map((run) => run.bare.ms))!] as const;
  console.log(`Ready to use: ${beside(...times, 'ms', 2)}. Median of ${STARTS}, in turns.`);
  const [used, least] = [runs.at(-1)!.ours.memory!, runs.at(-1)!.bare.memory!];
  console.log(
    `Idle memory, on the board: ${beside(used.megabytes, least.megabytes, 'MB', 1.6)}. ` +
      `The ${MEMORY_MEASURE} of ${used.processes} and ${least.processes} processes after ${IDLE_MS / 1000} s.`,
  );
}

/** Runs in the page: the time from a click on a conversation until a frame has been drawn with its last answer. */
async function timeOpening(link: HTMLElement, last: string) {
  const began = performance.now();
  link.click();
  while (!document.querySelector('article:last-of-type')?.textContent.includes(last))
    await new Promise(requestAnimationFrame);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - began;
}

async function opening(page: Page) {
  const last = `week ${MESSAGES / 2} of Long`;
  const ms = await page
    .getByRole('navigation')
    .getByText('Long', { exact: true })
    .evaluate(timeOpening, last);
  await expect(page.getByText(last)).toBeInViewport();
  console.log(`Opening ${MESSAGES} messages for the first time: ${ms.toFixed(0)} ms (target 300 ms).`);
}

async function streaming(page: Page) {
  // A word is a token: paragraphs, lists and tables of them.
  const block = (at: number) =>
    `Part ${'abcdefghij'[at % 10]} has **some words** in it, and then more words that run on.\n\n- one thing\n- another thing\n\n| Kind | Count |\n|---|---|\n| Meals | four |\n| Travel | two |\n\n`;
  const blocks = Math.ceil(TOKENS / block(0).match(/\S+/g)!.length);
  const text = `${Array.from({ length: blocks }, (_, at) => block(at)).join('')}The end.`;
  ollama.reply({ text, tokenMs: TOKEN_MS });
  const tasks = await tasksDuring(page, async () => {
    await send(page, 'And the whole year?');
    await page.waitForFunction(
      () => document.querySelector('article:last-of-type')?.textContent.includes('The end.'),
      null,
      { ...PATIENT, polling: 250 },
    );
  });
  await expect(page.getByText('The end.')).toBeInViewport();
  const cpu = tasks.reduce((sum, task) => sum + task.cpu, 0);
  console.log(
    `Streaming ${TOKENS} tokens into it, ${1000 / TOKEN_MS} a second: ${describeTasks(tasks)}; ${cpu.toFixed(0)} ms of the page's CPU in all.`,
  );
}

async function longConversation() {
  const { electron, page } = await launch(home, ollama.url);
  try {
    await openLatestConversation(page);
    await expect(page.getByText('week 10 of Short')).toBeVisible(PATIENT);
    await opening(page);
    await streaming(page);
  } finally {
    await electron.close();
  }
}

try {
  storeConversation(home, 'Long', MESSAGES, MODEL);
  storeConversation(home, 'Short', 20, MODEL);
  const host = hostOn(home, ollama.url);
  await host.run('add-client', { space: 'Acme' }).finally(() => host.close());
  await starting();
  await longConversation();
} finally {
  await ollama.close();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
