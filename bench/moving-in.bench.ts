// A long journal, from the file to the proof, beside parsing the same file and inserting its lines bare.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import Papa from 'papaparse';
import { createHost } from '../src/host/host.ts';
import { classicJournal } from '../src/statements/testing/old-books.ts';
import { ENTRIES, type Entry } from '../src/statements/testing/old-firm.ts';
import { timed } from './timed.ts';

const LINES = 100_000;
const TARGET_MS = 10_000;

const kinds = ENTRIES.filter((entry) => entry.length === 7);
const text = classicJournal(
  Array.from({ length: LINES / 2 }, (_, at): Entry => {
    const [, type, , name, memo, ...lines] = kinds[at % kinds.length]!;
    const day = new Date(Date.UTC(2022, 0, 1 + Math.floor(at / 30))).toISOString().slice(0, 10);
    const cents = 100 + ((at * 7919) % 90_000);
    const sized = lines.map(([account, amount]): [string, number] => [account, Math.sign(amount) * cents]);
    return [day, type, String(at), name && `${name} ${at % 251}`, memo && `${memo} ${at}`, ...sized];
  }),
);

const home = mkdtempSync(join(tmpdir(), 'hostel-bench-'));
const built = (file: string) => join(import.meta.dirname, '../out/main', file);
const host = createHost({
  home,
  programs: { books: built('books.js'), worker: built('worker.js') },
  emit() {},
});
try {
  const path = join(home, 'Journal.csv');
  writeFileSync(path, text);
  const baseline = await timed(() => {
    const db = new Database(join(home, 'bare.db'));
    db.exec('CREATE TABLE line (a, b, c, d, e, f, g, h, i)');
    const insert = db.prepare('INSERT INTO line VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)');
    db.transaction(() => {
      for (const cells of Papa.parse<string[]>(text).data) if (cells[6]) insert.run(cells);
    })();
    db.close();
  });
  const moving = await timed(async () => {
    const files = await host.run('import-files', { space: 'Acme', paths: [path], openAccounts: true });
    const [outcome] = await host.run('finish-import', { files });
    if (outcome?.state !== 'imported' || !outcome.text.includes('to the cent'))
      throw new Error(outcome?.text);
  });
  const undoing = await timed(() => host.run('call', { space: 'Acme', tool: 'core_undo' }));
  console.log(
    `${LINES.toLocaleString('en-US')} journal lines move in in ${moving.toFixed(0)} ms (target ${TARGET_MS} ms): ` +
      `${(moving / baseline).toFixed(1)}× parsing them and inserting them bare (${baseline.toFixed(0)} ms). Undo takes ${undoing.toFixed(0)} ms.`,
  );
} finally {
  await host.close();
  rmSync(home, { recursive: true, force: true });
}
