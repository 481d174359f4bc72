// The reader's speed in the built worker, warm: beside pdftotext and tesseract, and at ten times the size.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createReader } from '../src/host/documents/reader.ts';
import { dice } from '../src/statements/testing/dice.ts';
import { pdfOf, pictureOf } from '../src/statements/testing/files.ts';
import { type Ledger, ledgerOf } from '../src/statements/testing/ledger.ts';
import { outcomeOf } from '../src/statements/testing/outcome.ts';
import { printPages } from '../src/statements/testing/printed-pages.ts';
import { printCsv } from '../src/statements/testing/printed-table.ts';

const reader = createReader(fileURLToPath(new URL('../out/main/worker.js', import.meta.url)));
const folder = mkdtempSync(join(tmpdir(), 'hostel-bench-'));
const SCANNING = { degrees: 0.6, format: 'jpeg' } as const;

function save(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** The longest ledger that fits on so many pages. */
function filling(pages: number): Ledger {
  for (let rows = pages * 46; ; rows -= pages) {
    const ledger = ledgerOf(dice(1), 'bank', rows);
    if (printPages([ledger]).length <= pages) return ledger;
  }
}

/** A read that counts only if it is exactly right. */
const reading = (path: string, ledger: Ledger) => async () => {
  const result = await reader.read(path, {});
  return () => {
    const outcome = outcomeOf(result, [ledger]);
    if (outcome !== 'right') throw new Error(`The reading of ${path} is not right (${outcome}).`);
  };
};

type Job = () => Promise<() => void> | void;

/** The best of `runs` for each job, taken in turns so that both meet the same load. */
async function compare(
  title: string,
  target: number,
  runs: number,
  jobs: Record<string, Job>,
): Promise<void> {
  const best = new Map<string, number>();
  for (let run = 0; run < runs; run++) {
    for (const [name, job] of Object.entries(jobs)) {
      const start = performance.now();
      const verify = await job();
      best.set(name, Math.min(best.get(name) ?? Infinity, performance.now() - start));
      verify?.();
    }
  }
  const [ours, baseline] = [...best.values()] as [number, number];
  const times = [...best].map(([name, ms]) => `${name} ${ms.toFixed(0)} ms`).join(', ');
  console.log(
    `${title}: ${times}; ${(ours / baseline).toFixed(2)}× (target ${target}×, ${ours / baseline <= target ? 'met' : 'MISSED'})`,
  );
}

function has(program: string): boolean {
  const missing = spawnSync(program, ['-v']).error;
  if (missing) console.log(`${program} is not installed, so its comparison is left out.`);
  return !missing;
}

const run = (program: string, ...args: string[]) =>
  void execFileSync(program, args, { stdio: 'ignore', env: { ...process.env, OMP_THREAD_LIMIT: '1' } });
const textPdf = async (ledger: Ledger) =>
  save(`${ledger.rows.length}.pdf`, await pdfOf(printPages([ledger])));

try {
  const [four, six, sixty] = [4, 6, 60].map(filling) as [Ledger, Ledger, Ledger];
  const [short, long] = [await textPdf(six), await textPdf(sixty)];
  if (has('pdftotext'))
    await compare(`Six pages of text, ${six.rows.length} rows`, 2, 40, {
      hostel: reading(short, six),
      'pdftotext -layout': () => run('pdftotext', '-layout', short, '-'),
    });
  await compare('Ten times the pages', 12, 8, {
    '60 pages': reading(long, sixty),
    '6 pages': reading(short, six),
  });

  const [few, many] = [10_000, 100_000]
    .map((rows) => ledgerOf(dice(1), 'bank', rows))
    .map((ledger) => reading(save(`${ledger.rows.length}.csv`, printCsv(ledger)), ledger));
  await compare('Ten times the rows', 12, 5, { '100,000 rows': many!, '10,000 rows': few! });

  if (has('tesseract')) {
    const pages = printPages([four]);
    const scan = save('scan.pdf', await pdfOf(pages, { scanned: () => SCANNING }));
    const list = save(
      'pages.txt',
      pages.map((page, index) => save(`page-${index}.jpg`, pictureOf(page, SCANNING))).join('\n'),
    );
    await compare(`Four scanned pages, ${four.rows.length} rows`, 1.6, 2, {
      hostel: reading(scan, four),
      'tesseract, one thread': () => run('tesseract', list, '-', '--dpi', '200'),
    });
  }
} finally {
  await reader.close();
  rmSync(folder, { recursive: true });
}
