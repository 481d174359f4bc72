// The board of a large practice, in real Electron and from the command, beside asking each client's own books.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../e2e/testing/app.ts';
import { hostel } from '../e2e/testing/command.ts';
import { button } from '../e2e/testing/person.ts';
import { keepUpTo, NAMES } from '../e2e/testing/three-clients.ts';
import { spaceFile } from '../src/host/spaces.ts';
import { hostOn } from '../src/host/testing/harness.ts';
import { scriptedOllama } from '../src/host/testing/scripted-ollama.ts';
import { median } from '../src/statements/counting.ts';
import { timed } from './timed.ts';
import { megabytesUnder } from './window/family.ts';

const CLIENTS = 200;
const RUNS = 5;

const home = mkdtempSync(join(tmpdir(), 'hostel-bench-'));
const ollama = await scriptedOllama();

async function medianOf(measure: (run: number) => Promise<number>) {
  const times = [];
  for (let run = 1; run <= RUNS; run++) times.push(await measure(run));
  return median(times)!;
}
const ms = (time: number) => `${time.toFixed(0)} ms`;

async function fillPractice() {
  const host = hostOn(home, ollama.url);
  await keepUpTo(host, NAMES[0]!, 11, 'Client 0').finally(() => host.close());
  for (let client = 1; client < CLIENTS; client++)
    copyFileSync(spaceFile(home, 'Client 0'), spaceFile(home, `Client ${client}`));
}

async function withoutABoard() {
  const host = hostOn(home, ollama.url);
  const one = await medianOf((run) => timed(() => host.run('client', { space: `Client ${run}` })));
  await host.close();
  console.log(
    `A process for each of ${CLIENTS} clients would take ${ms(one * CLIENTS)}, at ${ms(one)} for one.`,
  );
}

async function fromTheCommand() {
  const command = (...words: string[]) => timed(() => hostel(home, ollama.url, ...words));
  console.log(`hostel clients, with every line to read again: ${ms(await command('clients', '--json'))}.`);
  const [warm, bare] = [
    await medianOf(() => command('clients', '--json')),
    await medianOf(() => command('--version')),
  ];
  console.log(`hostel clients, with none: ${ms(warm)}; hostel --version ${ms(bare)}.`);
}

/** Runs in the page: the time from a click until a frame has been drawn with every line, and none of them stale. */
async function timeOpening(link: HTMLElement, clients: number) {
  const began = performance.now();
  link.click();
  await window.hostel.ask('clients', {});
  while (document.querySelectorAll('.board tbody tr:not([aria-busy])').length < clients)
    await new Promise(requestAnimationFrame);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - began;
}

async function inTheWindow() {
  const { electron, page } = await launch(home, ollama.url);
  try {
    const opening = await medianOf(async () => {
      await button(page, 'Settings').click();
      await page.getByLabel('Guiding').waitFor();
      return button(page, 'All clients').evaluate(timeOpening, CLIENTS);
    });
    const { processes } = await megabytesUnder(electron.process().pid!);
    console.log(
      `Opening the board: ${ms(opening)} (target 300 ms), with ${processes} processes in the whole app.`,
    );
  } finally {
    await electron.close();
  }
}

try {
  await fillPractice();
  await withoutABoard();
  await fromTheCommand();
  await inTheWindow();
} finally {
  await ollama.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
