// The books as a stdio MCP server. README.md lists the environment that it reads.
import { basename, extname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { backUpDaily } from './backups/backups.ts';
import { openBooksFile } from './backups/damaged.ts';
import { survey } from './client/survey.ts';
import { isChart } from './ledger/charts.ts';
import { today } from './ledger/dates.ts';
import { booksServer } from './mcp.ts';
import { chooseModules } from './registry/modules.ts';
import { BooksTransport } from './stdio.ts';
import { isDiskFull, openBooks } from './store/open.ts';

const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function open(file: string, chart: string) {
  if (!isChart(chart)) throw new Error(`There is no chart "${chart}". The charts are: business, household.`);
  try {
    return openBooksFile(resolve(file), () => {
      const books = openBooks(resolve(file), chart);
      process.once('exit', () => books.db.close());
      backUpDaily(books);
      return books;
    });
  } catch (error) {
    const reason = isDiskFull(error) ? 'the disk is full' : reasonOf(error);
    throw new Error(`The books in ${file} cannot be opened: ${reason}.`, { cause: error });
  }
}

async function serve() {
  const { SAYBOOKS_FILE: file, SAYBOOKS_WORKSPACE, SAYBOOKS_CHART, SAYBOOKS_MODULES } = process.env;
  if (!file) throw new Error('Set SAYBOOKS_FILE to the path of the file that holds the books.');
  if (!z.iso.date().safeParse(today()).success)
    throw new Error('SAYBOOKS_TODAY must be a day, as YYYY-MM-DD.');
  const modules = chooseModules(SAYBOOKS_MODULES);
  const books = open(file, SAYBOOKS_CHART || 'business');
  // Nothing but stdin keeps the process alive, so it ends once stdin has and every answer is written.
  process.stdout.once('error', () => process.exit());
  const workspace = SAYBOOKS_WORKSPACE || basename(file, extname(file));
  await booksServer(books, modules, workspace).connect(new BooksTransport());
}

try {
  if (!process.argv.includes('--survey')) await serve();
  else await pipeline(survey(await text(process.stdin)), process.stdout);
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
