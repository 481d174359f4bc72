import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Argument, Command, Option } from 'commander';
import { type Given, type ToolInput, type ToolName, typedBooks } from '../contract/books.ts';
import type { Chart } from '../contract/conversation.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../contract/exports.ts';
import { findHome } from '../host/home.ts';
import type { Host } from '../host/host.ts';
import { isNewSpace } from '../host/spaces.ts';
import { chartFlag, spaceFlag } from './flags.ts';
import { type Programs, withHost } from './with-host.ts';

type Books = { space: string; chart?: Chart };
type Scope = Pick<
  ToolInput<'gl_export'>,
  'from' | 'to' | 'account' | 'currency' | 'basis' | 'pdf' | 'xlsx' | 'part'
>;

/** Warnings go to stderr, and a refusal fails with its sentence. */
async function callBooks<Name extends ToolName>(host: Host, books: Books, tool: Name, ...input: Given<Name>) {
  const { call } = typedBooks((name, args) => host.run('call', { ...books, tool: name, arguments: args }));
  const done = await call(tool, ...input);
  for (const { text } of done.flagged) console.error(text);
  return done;
}

async function printForFiling(host: Host, space: string, { from, to }: Scope) {
  const { text, warnings } = await host.run('export-1099', { space, from, to });
  for (const warning of warnings) console.error(warning);
  process.stdout.write(text);
}

export const exportCommand = (programs: Programs): Command =>
  new Command('export')
    .description('print the books for another program, a report, or an archive')
    .addArgument(new Argument('<format>', 'what to print').choices(EXPORT_FORMATS))
    .addOption(spaceFlag().makeOptionMandatory())
    .addOption(chartFlag())
    .option('--from <date>', 'the first day, as YYYY-MM-DD')
    .option('--to <date>', 'the last day, as YYYY-MM-DD')
    .option('--account <name>', 'one account; a bank CSV needs it where there are several')
    .option(
      '--currency <code>',
      'one currency; a journal for QuickBooks or Xero needs it where there are several',
    )
    .addOption(
      new Option('--basis <basis>', 'when invoices count (default: the client’s own)').choices([
        'accrual',
        'cash',
      ]),
    )
    .option(
      '--tax-rate <name>',
      "your Xero organisation's name for no tax (default: by the client's country)",
    )
    .option('--part <number>', 'one of the files that fit the line limit of QuickBooks or Xero', Number)
    .option('--pdf', 'print a report as a PDF, in place of CSV')
    .option('--xlsx', 'print a report as an Excel workbook, in place of CSV')
    .addOption(
      new Option('--tax-ids', 'put whole tax IDs in the CSV of 1099, for filing').conflicts(['pdf', 'xlsx']),
    )
    .action(
      async (
        format: ExportFormat,
        { space, chart, taxRate, taxIds, ...scope }: Books & Scope & { taxRate?: string; taxIds?: true },
      ) => {
        if (taxIds && format !== '1099') throw new Error('Only the export 1099 has tax IDs.');
        if (process.stdout.isTTY && (scope.pdf || scope.xlsx || format === 'archive' || format === 'package'))
          throw new Error('This export is not text. Send it to a file, with > FILE.');
        await withHost({ programs, emit() {} }, async (host) => {
          if (isNewSpace(findHome(), space))
            console.error(`There were no books named "${space}", so these are new and empty.`);
          if (taxIds) return printForFiling(host, space, scope);
          const { path } = (
            await callBooks(host, { space, chart }, 'gl_export', {
              format,
              ...scope,
              tax_rate: taxRate,
              owner: space,
            })
          ).result;
          await pipeline(createReadStream(path), process.stdout, { end: false });
          await rm(dirname(path), { recursive: true });
        });
      },
    );

export const restoreCommand = (programs: Programs): Command =>
  new Command('restore')
    .description('put an archive or a backup in place of the books, after backing up their present state')
    .argument('[archive]', 'a file from `hostel export archive`')
    .addOption(spaceFlag().makeOptionMandatory())
    .option('--backup <id>', 'one that `hostel call core_backups` lists, in place of an archive')
    .action((archive: string | undefined, { space, backup }: Books & { backup?: string }) =>
      withHost({ programs, emit() {} }, async (host) => {
        const { summary } = await callBooks(host, { space }, 'core_restore', {
          backup,
          archive: archive && resolve(archive),
        });
        process.stdout.write(`${summary}\n`);
      }),
    );
