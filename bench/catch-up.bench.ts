// The window's speed, in real Electron: a folder from drop to grid beside pdftotext, and scrolling 100,000 rows.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { launch } from '../e2e/testing/app.ts';
import { callTool, dropPaths, goTo, months, openNewBooks } from '../e2e/testing/books-pages.ts';
import { KINDS, linesOf, type Month, MONTHS, nameOf, writeFolder } from '../e2e/testing/client-year.ts';
import { pdfOf } from '../e2e/testing/printed.ts';
import { addDays } from '../resources/saybooks/ledger/dates.ts';
import { type Line, statementText } from '../resources/saybooks/testing/statements.ts';
import { scriptedOllama } from '../src/host/testing/scripted-ollama.ts';
import { timed } from './timed.ts';
import { describeTasks, tasksDuring } from './window/tasks.ts';

const RUNS = 3;
const ROWS_A_PAGE = 24;
const YEARS = 10;
const ROWS_A_YEAR = 10_000;
const FRAMES = 600;
const PATIENT = { timeout: 40_000 };

const scratch = mkdtempSync(join(tmpdir(), 'hostel-bench-'));
const noModel = await scriptedOllama({ models: [] });

async function inNewBooks<Value>(work: (page: Page) => Promise<Value>) {
  const { electron, page } = await launch(mkdtempSync(join(scratch, 'home-')), noModel.url);
  try {
    await openNewBooks(page);
    return await work(page);
  } finally {
    await electron.close();
  }
}

/** Fills the page with purchases that are refunded, so that the balances still follow on. */
function fullPage(month: Month): Month {
  const pairs = Array.from({ length: Math.floor((ROWS_A_PAGE - month.rows.length) / 2) }, (_, pair) =>
    [-1, 1].map((sign) => ({
      date: month.to,
      description: `${sign > 0 ? 'REFUND ' : ''}MARKET STALL ${pair}`,
      amount: sign * (1013 + pair * 271 + month.month),
    })),
  );
  return { ...month, rows: [...month.rows, ...pairs.flat()] };
}

async function dropToGrid() {
  const files: [string, Uint8Array][] = [];
  for (const month of MONTHS) files.push([`${nameOf(month)}.pdf`, await pdfOf(linesOf(fullPage(month)))]);
  const folder = writeFolder(join(scratch, 'client'), files);

  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    theirs.push(
      await timed(() =>
        files.map(([name]) => execFileSync('pdftotext', ['-layout', join(folder, name), '-'])),
      ),
    );
    ours.push(
      await inNewBooks(async (page) => {
        // Known accounts, so that no question waits for a person.
        for (const [name, kind] of Object.entries(KINDS))
          await callTool(page, 'purch_add_account', { name, kind, currency: 'USD' });
        const ms = await timed(async () => {
          await dropPaths(page, folder);
          const full = (count: number) =>
            document.querySelectorAll('button.month.reconciled').length === count;
          await page.waitForFunction(full, files.length, { ...PATIENT, polling: 50 });
        });
        await expect(months(page, 'Reconciles')).toHaveCount(files.length);
        return ms;
      }),
    );
  }
  const [best, baseline] = [Math.min(...ours), Math.min(...theirs)];
  console.log(
    `${files.length} one-page PDFs from drop to grid: ${best.toFixed(0)} ms; pdftotext ${baseline.toFixed(0)} ms; ` +
      `${(best / baseline).toFixed(1)}× (target 5×). Best of ${RUNS}, each in a newly started app.`,
  );
}

/** Runs in the page: a steady scroll, then a drag down the whole list. */
async function scroll(frames: number) {
  const scroller = document.querySelector('[role=grid]')!.parentElement!;
  for (const step of [90, scroller.scrollHeight / frames])
    for (let frame = 0; frame < frames; frame++) {
      scroller.scrollTop += step;
      await new Promise(requestAnimationFrame);
    }
}

const scrolling = () =>
  inNewBooks(async (page) => {
    for (let year = 2016; year < 2016 + YEARS; year++) {
      const lines = Array.from({ length: ROWS_A_YEAR }, (_, row): Line => [
        addDays(`${year}-01-01`, Math.floor((row * 365) / ROWS_A_YEAR)),
        -100 - ((row * 7919) % 20_000),
        `MARKET STALL ${row % 600} PORTLAND OR`,
      ]);
      await callTool(page, 'purch_import_statement', { text: statementText(lines, { opening: null }) });
    }
    await goTo(page, 'Transactions');
    const rows = (YEARS * ROWS_A_YEAR).toLocaleString('en-US');
    await expect(page.getByRole('main').getByText(`${rows} rows`)).toBeVisible(PATIENT);
    const tasks = await tasksDuring(page, () => page.evaluate(scroll, FRAMES / 2));
    await expect(page.getByRole('row').last()).toContainText('Jan 1, 2016', PATIENT);
    expect(tasks.length).toBeGreaterThanOrEqual(FRAMES);
    console.log(`Scrolling ${rows} rows for ${FRAMES} frames: ${describeTasks(tasks)}.`);
  });

try {
  await dropToGrid();
  await scrolling();
} finally {
  await noModel.close();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
