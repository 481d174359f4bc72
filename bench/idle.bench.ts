// What the app costs while nobody uses it: the CPU of an idle window, and the memory that visited clients leave behind.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { launch } from '../e2e/testing/app.ts';
import { storeConversation } from '../e2e/testing/conversations.ts';
import { openLatestConversation } from '../e2e/testing/person.ts';
import { hostOn } from '../src/host/testing/harness.ts';
import { scriptedOllama } from '../src/host/testing/scripted-ollama.ts';
import { median } from '../src/statements/counting.ts';
import { cpuSecondsUnder, megabytesUnder, MEMORY_MEASURE } from './window/family.ts';

const MODEL = 'scripted:26b';
const SETTLE_MS = 10_000;
const IDLE_MS = 30_000;
const CLIENTS = 60;

const scratch = mkdtempSync(join(tmpdir(), 'hostel-bench-'));
const ollama = await scriptedOllama({ models: [MODEL] });
const stopped = await scriptedOllama({ models: [] });
await stopped.close();

async function inWindow(home: string, url: string, work: (page: Page, pid: number) => Promise<void>) {
  const { electron, page } = await launch(home, url);
  try {
    await work(page, electron.process().pid!);
  } finally {
    await electron.close();
  }
}

const idling = (what: string, shown: string) => async (page: Page, pid: number) => {
  await page.getByText(shown).waitFor();
  await sleep(SETTLE_MS);
  const [before, began] = [await cpuSecondsUnder(pid), performance.now()];
  await sleep(IDLE_MS);
  const share = ((await cpuSecondsUnder(pid)) - before) / ((performance.now() - began) / 1000);
  console.log(
    `Idle on ${what}: ${(share * 100).toFixed(1)}% of a core, all processes, over ${IDLE_MS / 1000} s (target 2%).`,
  );
};

async function visiting(page: Page, pid: number) {
  async function visit(client: number) {
    const began = performance.now();
    const reply = await page.evaluate(
      (space) => window.hostel.ask('call', { space, tool: 'purch_review_queue', arguments: {} }),
      `Client ${client}`,
    );
    if (!JSON.stringify(reply).includes('"done"')) throw new Error(JSON.stringify(reply));
    return performance.now() - began;
  }
  await visit(1);
  await sleep(SETTLE_MS);
  const one = await megabytesUnder(pid);
  for (let client = 2; client <= CLIENTS; client++) await visit(client);
  const atOnce = await megabytesUnder(pid);
  await sleep(SETTLE_MS);
  const later = await megabytesUnder(pid);
  const beside = ({ megabytes, processes }: typeof one) =>
    `${megabytes.toFixed(0)} MB in ${processes} processes, ${(megabytes / one.megabytes).toFixed(2)}×`;
  console.log(
    `After ${CLIENTS} clients: ${beside(atOnce)} at once; ${beside(later)} after ${SETTLE_MS / 1000} s; ` +
      `with one, ${one.megabytes.toFixed(0)} MB in ${one.processes} (target 1.3×), as ${MEMORY_MEASURE}.`,
  );
  const times = [];
  for (let client = 1; client <= 5; client++) times.push(await visit(client));
  console.log(`Reopening closed books, with a call: ${median(times)!.toFixed(0)} ms, the median of 5.`);
}

try {
  await inWindow(join(scratch, 'first'), stopped.url, idling('the first-run page', 'hostel will notice'));
  storeConversation(join(scratch, 'used'), 'Short', 20, MODEL);
  const host = hostOn(join(scratch, 'used'), ollama.url);
  await host.run('add-client', { space: 'Acme' }).finally(() => host.close());
  await inWindow(join(scratch, 'used'), ollama.url, async (page, pid) => {
    await openLatestConversation(page);
    await idling('a conversation with books', 'week 10 of Short')(page, pid);
  });
  await inWindow(join(scratch, 'practice'), ollama.url, async (page, pid) => {
    await visiting(page, pid);
    await idling(`the board of ${CLIENTS} clients`, `${CLIENTS} clients, ${CLIENTS} with work`)(page, pid);
  });
} finally {
  await ollama.close();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
