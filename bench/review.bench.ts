// The review queue on large books, through the built server over stdio, beside a bare read of the same rows.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { addDays } from '../resources/saybooks/ledger/dates.ts';
import { type Line, statementText } from '../resources/saybooks/testing/statements.ts';
import { startBooks } from './books-server.ts';
import { timed } from './timed.ts';

const [ROWS, PAYEES, RULES, RUNS] = [50_000, 3000, 200, 7];
const CATEGORIES = ['Meals', 'Travel', 'Office supplies', 'Rent', 'Vehicle', 'Shipping', 'Repairs'];
const SOUNDS = 'ba ke li mo nu ra se ti vo zu da fe gi ho ju'.split(' ');

const payeeOf = (number: number) =>
  [1, 15, 225]
    .map((place) => SOUNDS[Math.floor(number / place) % 15])
    .join('')
    .toUpperCase() + ['', ' WORKS', ' CAFE', ' AND SONS'][number % 4];

function textsOf(year: number): string[] {
  const lines = Array.from({ length: ROWS }, (_, row): Line => [
    addDays(`${year}-01-01`, Math.floor((row * 365) / ROWS)),
    -100 - ((row * 7919 + year * 31) % 20_011),
    `CHECKCARD ${payeeOf((row * 13) % PAYEES)} #${10_000 + row} PORTLAND OR`,
  ]);
  return [0, 1, 2, 3, 4].map((part) =>
    statementText(lines.slice(part * 10_000, (part + 1) * 10_000), { opening: null }),
  );
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]!;
const shown = (took: number, target: number) =>
  `${took.toFixed(0)} ms (target ${target}: ${took <= target ? 'met' : 'MISSED'})`;

const folder = mkdtempSync(join(tmpdir(), 'review-bench-'));
const file = join(folder, 'books.db');
const books = await startBooks(file);
type Queue = { lines: { rows: { id: string }[]; count: number; category: string | null }[] };
const queue = (args = {}) => books.call<Queue>('purch_review_queue', args);
const decision = ({ rows, count }: Queue['lines'][number], category: string) => ({
  rows: rows.map(({ id }) => id),
  count,
  category,
});

const LISTINGS = [
  ['as the window does', { most_rows: 5000 }],
  ['with 20,000 rows listed', {}],
] as const;
let customers = 0;

async function measure(title: string): Promise<void> {
  const db = new Database(file, { readonly: true });
  const bare = await timed(() => db.prepare('SELECT * FROM txn').all());
  db.close();
  console.log(`${title}, median of ${RUNS}; a bare read of the rows takes ${bare.toFixed(0)} ms:`);
  const decisions: number[] = [];
  for (const [listing, args] of LISTINGS) {
    const [wholes, unchanged, decided]: [number[], number[], number[]] = [[], [], []];
    let lines: Queue['lines'] = [];
    const open = () => timed(async () => ({ lines } = await queue(args)));
    for (let run = 0; run < RUNS; run++) {
      // After any write but a decision, as after an import, every row is read anew.
      await books.call('core_create_customer', { name: `Customer ${++customers}` });
      wholes.push(await open());
      unchanged.push(await open());
      const made = { decisions: [decision(lines[0]!, 'Training')] };
      decisions.push(await timed(() => books.call('purch_decide_review', made)));
      decided.push(await open());
    }
    console.log(`  open ${listing}`);
    console.log(
      `    reading every row ${shown(median(wholes), 500)}; the first time ${wholes[0]!.toFixed(0)} ms`,
    );
    console.log(`    after a decision ${shown(median(decided), 500)}`);
    console.log(`    with nothing changed ${shown(median(unchanged), 500)}`);
  }
  console.log(`  a decision ${shown(median(decisions), 50)}`);
}

try {
  for (const text of textsOf(2024)) await books.call('purch_import_statement', { text });
  for (let rule = 0; rule < RULES; rule++)
    await books.call('purch_add_rule', {
      label: `Rule ${rule}`,
      match: payeeOf(rule * 15 + 1),
      category: 'Equipment',
    });
  await measure(`${ROWS} unreviewed rows, ${PAYEES} payees and ${RULES} rules`);

  // One payee in five has rows in two categories.
  const decisions = (await queue()).lines.map((line, at) => ({
    line,
    at,
    category: CATEGORIES[at % CATEGORIES.length]!,
  }));
  const mixed = decisions.filter(({ at, line }) => at % 5 === 0 && line.count > 3);
  await books.call('purch_decide_review', {
    decisions: decisions.map(({ line, category }) => decision(line, category)),
  });
  const rows = mixed.flatMap(({ line }) => line.rows.slice(0, 3));
  await books.call('purch_review_batch', {
    rows: rows.map(({ id }) => ({ transaction_id: id, category: 'Utilities' })),
  });
  for (const text of textsOf(2025)) await books.call('purch_import_statement', { text });
  await measure(`The same, with ${ROWS} coded rows to learn from`);
} finally {
  await books.close();
  rmSync(folder, { recursive: true, force: true });
}
