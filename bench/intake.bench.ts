// Finding a statement's client among many, beside starting each client's books in turn.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHost, type Host } from '../src/host/host.ts';
import { spaceFile } from '../src/host/spaces.ts';
import { monthCsv, openAccounts } from '../src/host/testing/two-clients.ts';
import { timed } from './timed.ts';

const CLIENTS = 60;

const home = mkdtempSync(join(tmpdir(), 'hostel-bench-'));
const built = (file: string) => join(import.meta.dirname, '../out/main', file);
const programs = { books: built('books.js'), worker: built('worker.js') };

async function inNewHost(work: (host: Host) => Promise<unknown>): Promise<number> {
  const host = createHost({ home, programs, emit() {} });
  return timed(() => work(host)).finally(() => host.close());
}

const importOne = (digits: string) =>
  inNewHost(async (host) => {
    const files = [{ name: `${digits}.csv`, base64: btoa(monthCsv(digits, 1)) }];
    const [outcome] = await host.run('finish-import', { files: await host.run('import-files', { files }) });
    if (outcome?.state !== 'imported') throw new Error(outcome?.text);
  });

try {
  await inNewHost((host) => openAccounts(host, { Acme: ['1101'], Birch: ['2201', '2202'] }));
  const copies = Array.from({ length: CLIENTS - 2 }, (_, at) => `Client ${at}`);
  for (const space of copies) copyFileSync(spaceFile(home, 'Acme'), spaceFile(home, space));
  const baseline = await inNewHost(async (host) => {
    for (const space of ['Acme', 'Birch', ...copies])
      await host.run('call', { space, tool: 'purch_accounts' });
  });
  const [first, second] = [await importOne('2201'), await importOne('2202')];
  console.log(
    `One statement among ${CLIENTS} clients: ${first.toFixed(0)} ms at first, and ${second.toFixed(0)} ms for one of another account; ` +
      `starting each client's books in turn: ${baseline.toFixed(0)} ms.`,
  );
} finally {
  rmSync(home, { recursive: true, force: true });
}
