// The books' speed, through the built server over stdio: an import beside a bare insert, and reports on large books.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { addDays } from '../resources/saybooks/ledger/dates.ts';
import { type Line, statementText } from '../resources/saybooks/testing/statements.ts';
import { startBooks } from './books-server.ts';
import { timed } from './timed.ts';

const ROWS = 10_000;
const YEARS = 10;
const VENDORS = 600;
const RUNS = 5;
const CATEGORIES = [
  'Meals',
  'Travel',
  'Office supplies',
  'Rent',
  'Vehicle',
  'Shipping',
  'Repairs',
  'Advertising',
];
const REPORTS: [tool: string, args?: Record<string, unknown>][] = [
  ['gl_profit_and_loss'],
  ['gl_balance_sheet'],
  ['gl_trial_balance'],
  ['bridge_financials'],
  ['gl_ledger', { account: 'Checking', offset: 50_000 }],
  ['core_journal'],
  ['purch_spend'],
  ['purch_purchases'],
  ['purch_subscriptions'],
  ['purch_transactions'],
  ['purch_accounts'],
  ['purch_vocabulary'],
  ['gl_checklist', { through: '2025-12-31' }],
  ['purch_doubts'],
  ['core_search', { q: 'shop b' }],
];

type Listed = { unreviewed?: number; count?: number; items?: { vendor: string }[] };

const letters = (number: number) =>
  number.toString(26).replace(/./g, (digit) => String.fromCharCode(65 + parseInt(digit, 26)));

/** A year of rows: 20 monthly subscriptions, and purchases of varying size from the other vendors. */
function yearOf(year: number): Line[] {
  const lines = Array.from({ length: ROWS }, (_, row): Line => {
    const plan = Math.floor(row / 12);
    if (plan < 20)
      return [
        `${year}-${String((row % 12) + 1).padStart(2, '0')}-05`,
        -999 - plan,
        `PLAN ${letters(plan)} 800-555-0100`,
      ];
    return [
      addDays(`${year}-01-01`, (row * 7) % 365),
      -100 - ((row * 7919 + year * 31) % 20_000),
      `SHOP ${letters(row % VENDORS)} #${row} PORTLAND OR`,
    ];
  });
  return lines.sort(([a], [b]) => a.localeCompare(b));
}

const textOf = (year: number, opening = 0) =>
  statementText(yearOf(year), { opening, periodEnd: `${year}-12-31` });

async function best(measure: (run: number) => Promise<number>): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < RUNS; run++) least = Math.min(least, await measure(run));
  return least;
}

async function bareInsert(file: string, lines: Line[]): Promise<number> {
  const db = new Database(file);
  db.exec(
    'PRAGMA journal_mode = WAL; CREATE TABLE row (id INTEGER PRIMARY KEY, date TEXT, amount INTEGER, description TEXT)',
  );
  const insert = db.prepare('INSERT INTO row (date, amount, description) VALUES (?, ?, ?)');
  const took = await timed(db.transaction(() => lines.forEach((line) => insert.run(...line))));
  db.close();
  return took;
}

const verdict = (met: boolean) => (met ? 'met' : 'MISSED');

async function importing(folder: string): Promise<void> {
  const text = textOf(2025);
  const bare = await best((run) => bareInsert(join(folder, `bare-${run}.db`), yearOf(2025)));
  const ours = await best(async (run) => {
    const books = await startBooks(join(folder, `import-${run}.db`));
    const took = await timed(() => books.call('purch_import_statement', { text }));
    await books.close();
    return took;
  });
  console.log(
    `Import of ${ROWS} rows: ${ours.toFixed(0)} ms; bare insert ${bare.toFixed(0)} ms; ${(ours / bare).toFixed(1)}×. Target 3× or 1000 ms: ${verdict(ours <= Math.max(3 * bare, 1000))}`,
  );
}

/** An export, and then the same rows a day later in other words, as a second export and as a statement. */
async function overlapping(folder: string): Promise<void> {
  const linesOf = (amountOf: (row: number) => number, shift: number, words: string) =>
    Array.from({ length: ROWS }, (_, row): Line => {
      const day = addDays('2025-03-01', shift + Math.floor((row * 28) / ROWS));
      return [day, amountOf(row), `${words} ${letters(row % VENDORS)} #${row}`];
    });
  let files = 0;
  for (const [form, details] of [
    ['export', { opening: null }],
    ['statement', {}],
  ] as const) {
    const time = (amountOf: (row: number) => number) =>
      best(async () => {
        const books = await startBooks(join(folder, `overlap-${files++}.db`));
        const first = statementText(linesOf(amountOf, 0, 'GATE'), { opening: null });
        const text = statementText(linesOf(amountOf, 1, 'Toll road'), details);
        await books.call('purch_import_statement', { text: first });
        const took = await timed(async () => {
          await books.call('purch_import_statement', { text });
          await books.call('purch_doubts');
        });
        await books.close();
        return took;
      });
    const [distinct, equal] = [await time((row) => -100 - row), await time(() => -500)];
    console.log(
      `Overlapping ${form} of ${ROWS} rows, and its doubts: one amount ${equal.toFixed(0)} ms; distinct amounts ${distinct.toFixed(0)} ms; ${(equal / distinct).toFixed(1)}×. Target 3×: ${verdict(equal <= 3 * distinct)}`,
    );
  }
}

async function reporting(folder: string): Promise<void> {
  const books = await startBooks(join(folder, 'large.db'));
  let balance = 0;
  for (let year = 2026 - YEARS; year < 2026; year++) {
    await books.call('purch_import_statement', { text: textOf(year, balance) });
    balance = yearOf(year).reduce((total, [, amount]) => total + amount, balance);
    const vendors = new Set(
      (await books.call<Listed>('purch_transactions', { status: 'unreviewed', limit: ROWS })).items?.map(
        ({ vendor }) => vendor,
      ),
    );
    const categories = [...vendors]
      .sort()
      .map((vendor, index) => ({ vendor, category: CATEGORIES[index % CATEGORIES.length] }));
    await books.call('purch_propose_review', { categories });
    await books.call('purch_apply_proposal');
  }
  const { count, unreviewed } = await books.call<Listed>('purch_transactions');
  console.log(`Reports on ${count} rows (${unreviewed} unreviewed), best of ${RUNS}. Target 200 ms:`);
  for (const [tool, args] of REPORTS) {
    const took = await best(() => timed(() => books.call(tool, args)));
    console.log(
      `  ${tool.padEnd(22)}${took.toFixed(0).padStart(5)} ms  ${(took / 200).toFixed(2)}× the target: ${verdict(took <= 200)}`,
    );
  }
  await books.close();
}

const folder = mkdtempSync(join(tmpdir(), 'books-bench-'));
try {
  await importing(folder);
  await overlapping(folder);
  await reporting(folder);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
