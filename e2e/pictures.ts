// Takes the manual's pictures from the real window, on invented clients: `npm run pictures`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { hostOn } from '../src/host/testing/harness.ts';
import { scriptedOllama } from '../src/host/testing/scripted-ollama.ts';
import { launch, ROOT } from './testing/app.ts';
import { goTo } from './testing/books-pages.ts';
import { button } from './testing/person.ts';
import {
  booksOn,
  type Client,
  CLIENTS,
  endOf,
  keepUpTo,
  NAMES,
  statementOf,
} from './testing/three-clients.ts';

const SIZE = { width: 1200, height: 720 };
const PATIENT = { timeout: 60_000 };
const [BAKERY, DENTIST, CARPENTER] = NAMES as [Client, Client, Client];

const home = mkdtempSync(join(tmpdir(), 'hostel-pictures-'));
// The pictures show no model's words, so none is installed.
const ollama = await scriptedOllama({ models: [] });

/** A client at each stage of the month. */
async function fillPractice() {
  const host = hostOn(home, ollama.url);
  async function add(
    like: Client,
    space: string,
    stage: 'due' | 'imported' | 'reviewed' | 'asked' | 'closed',
  ) {
    await keepUpTo(host, like, like === BAKERY ? 11 : 3, space);
    const books = booksOn(host, space);
    if (stage === 'due') return;
    await books.call('purch_import_statement', { text: statementOf(like, 1) });
    if (stage === 'imported') return;
    const { items } = await books.read('purch_transactions', { status: 'unreviewed', order: 'oldest' });
    const rows = items.map(({ id }, at) => ({
      transaction_id: id,
      category: stage === 'asked' && at > 1 ? 'Ask client' : CLIENTS[like].rows[at]![3],
    }));
    await books.call('purch_review_batch', { rows });
    if (stage === 'closed')
      await books.call('gl_close_period', { through: endOf(1), reason: 'It was clear' });
  }
  await add(BAKERY, BAKERY, 'imported');
  await add(DENTIST, DENTIST, 'reviewed');
  await add(CARPENTER, CARPENTER, 'asked');
  await add(DENTIST, 'Dogwood Veterinary', 'closed');
  await add(CARPENTER, 'Elm Street Roofing', 'due');
  await add(DENTIST, 'Fir Grove Physiotherapy', 'imported');
  await add(CARPENTER, 'Hawthorn Electric', 'closed');
  await host.close();
}

async function takePictures() {
  const { electron, page } = await launch(home, ollama.url);
  async function take(name: string, shown: string | RegExp) {
    await expect(page.getByRole('main')).toContainText(shown, PATIENT);
    await expect(page.locator('[aria-busy]')).toHaveCount(0, PATIENT);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: join(ROOT, 'docs/pictures', `${name}.png`) });
  }
  const fromTheBoard = async (step: RegExp) => {
    await button(page, 'All clients').click();
    await button(page.getByRole('main'), step).click();
  };
  try {
    await page.setViewportSize(SIZE);
    await take('board', 'Up to date');
    await goTo(page, 'Overview', BAKERY);
    await take('overview', 'Latest rows');
    await goTo(page, 'Import', BAKERY);
    await take('import', 'Checking 7310');
    await goTo(page, 'Review', BAKERY);
    await take('review', 'Millrace Flour');
    await fromTheBoard(/^Ask \d/);
    await take('ask-client', /Kestrel/i);
    await fromTheBoard(/^Close \w+ \d/);
    await take('close', 'Close and save package');
  } finally {
    await electron.close();
  }
}

try {
  await fillPractice();
  await takePictures();
} finally {
  await ollama.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
