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
/** Starting a server and reading every row are slow, so they are timed less often. */
const FEW_RUNS = 3;
const IMPORTED = 200;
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

/** A day's rows, from before all the others. */
const smallText = (number: number) =>
  statementText(
    Array.from({ length: IMPORTED }, (_, row): Line => [
      addDays('2023-01-01', number),
      -100 - ((row * 7919 + number) % 20_011),
      `CHECKCARD ${payeeOf((row * 13 + number) % PAYEES)} #${number * IMPORTED + row} PORTLAND OR`,
    ]),
    { opening: null },
  );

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
const CASES = {
  unchanged: 'with nothing changed',
  decided: 'after a decision',
  written: 'after a write to no row',
  imported: `after an import of ${IMPORTED} rows`,
  whole: `after another process’s write, which has every row read (of ${FEW_RUNS})`,
  first: `as a new server’s first call (of ${FEW_RUNS})`,
};
let [customers, imports] = [0, 0];

async function measure(title: string): Promise<void> {
  const db = new Database(file, { readonly: true });
  const bare = await timed(() => db.prepare('SELECT * FROM txn').all());
  db.close();
  console.log(`${title}, median of ${RUNS}; a bare read of the rows takes ${bare.toFixed(0)} ms:`);
  const decisions: number[] = [];
  for (const [listing, args] of LISTINGS) {
    const times = { unchanged: [], decided: [], written: [], imported: [], whole: [], first: [] } as Record<
      keyof typeof CASES,
      number[]
    >;
    let lines: Queue['lines'] = [];
    const open = () => timed(async () => ({ lines } = await queue(args)));
    for (let run = 0; run < RUNS; run++) {
      await books.call('core_create_customer', { name: `Customer ${++customers}` });
      times.written.push(await open());
      times.unchanged.push(await open());
      const made = { decisions: [decision(lines[0]!, 'Training')] };
      decisions.push(await timed(() => books.call('purch_decide_review', made)));
      times.decided.push(await open());
    }
    for (let run = 0; run < RUNS; run++) {
      await books.call('purch_import_statement', { text: smallText(imports++) });
      times.imported.push(await open());
    }
    for (let run = 0; run < FEW_RUNS; run++) {
      const other = await startBooks(file);
      times.first.push(await timed(() => other.call('purch_review_queue', args)));
      await other.call('core_create_customer', { name: `Customer ${++customers}` });
      await other.close();
      times.whole.push(await open());
    }
    console.log(`  open ${listing}`);
    for (const [name, said] of Object.entries(CASES))
      console.log(`    ${said} ${shown(median(times[name as keyof typeof CASES]), 500)}`);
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
