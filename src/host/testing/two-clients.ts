// A year of statements for two invented clients with five accounts each, and what their books then hold.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Host } from '../host.ts';
import { spaceFile } from '../spaces.ts';

export const CLIENTS = {
  Acme: ['1101', '1102', '1103', '1104', '1105'],
  Birch: ['2201', '2202', '2203', '2204', '2205'],
};

/** A month of 2025, from 1, that follows on from the one before. With `misprint` it does not add up. */
export function monthCsv(digits: string, month: number, misprint = 0): string {
  const day = (number: number) => new Date(Date.UTC(2025, month - 1, number)).toISOString().slice(0, 10);
  const end = new Date(Date.UTC(2025, month, 0)).toISOString().slice(0, 10);
  const fee = Number(digits.slice(-2));
  const balance = (months: number) => (5000 + months * (300 - fee)).toFixed(2);
  return [
    'Fernbank Business Checking Account Statement',
    `Account number,XXXXXX${digits}`,
    'Currency,USD',
    `Statement period,${day(1)} to ${end}`,
    `Opening balance,${balance(month - 1)}`,
    `Closing balance,${balance(month)}`,
    'Date,Description,Amount',
    `${day(3)},HILLTOP CATERING,${(700 + month).toFixed(2)}`,
    `${day(14)},MILLRACE FLOUR,${(misprint - 400 - month).toFixed(2)}`,
    `${day(27)},SERVICE FEE,${(-fee).toFixed(2)}`,
  ].join('\n');
}

/** Writes files, by their paths in the folder, and returns the folder. */
export function writeFolder(folder: string, files: [path: string, content: string | Uint8Array][]): string {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** 120 files, filed by month, so that the clients' are mixed. */
export const writeYear = (folder: string): string =>
  writeFolder(
    folder,
    Object.values(CLIENTS)
      .flat()
      .flatMap((digits) =>
        Array.from({ length: 12 }, (_, at): [string, string] => [
          `${at + 1}/${digits}-${at + 1}.csv`,
          monthCsv(digits, at + 1),
        ]),
      ),
  );

export async function openAccounts(host: Host, clients: Record<string, string[]> = CLIENTS): Promise<void> {
  for (const [space, accounts] of Object.entries(clients))
    for (const digits of accounts) {
      const account = { name: `Checking ${digits}`, kind: 'bank', currency: 'USD' };
      await host.run('call', { space, tool: 'purch_add_account', arguments: account });
    }
}

/** Read from the file, with every id. */
export function booksHeld(home: string, space: string) {
  const db = new Sqlite(spaceFile(home, space), { readonly: true });
  const all = (sql: string) => db.prepare(sql).all();
  try {
    return {
      statements: all('SELECT id, account_id, name, period_end, closing FROM statement ORDER BY id'),
      rows: all('SELECT id, account_id, date, amount, description FROM txn ORDER BY id'),
      postings: all('SELECT account_id, date, amount FROM posting ORDER BY 1, 2, 3'),
    };
  } finally {
    db.close();
  }
}

export const bothBooks = (home: string) => Object.keys(CLIENTS).map((space) => booksHeld(home, space));
export const statementsIn = (home: string): number =>
  bothBooks(home).flatMap(({ statements }) => statements).length;
