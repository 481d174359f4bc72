import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Argument, Command, Option } from 'commander';
import type { Chart } from '../contract/conversation.ts';
import { EXPORT_FORMATS } from '../contract/exports.ts';
import type { Json } from '../contract/meta.ts';
import { FileView } from '../contract/views.ts';
import type { Host } from '../host/host.ts';
import { chartFlag, spaceFlag } from './flags.ts';
import { type Programs, withHost } from './with-host.ts';

type Books = { space: string; chart?: Chart };

/** Warnings go to stderr, and a refusal fails with its sentence. */
async function callBooks(host: Host, books: Books, tool: string, input: Json) {
  const result = await host.run('call', { ...books, tool, arguments: input });
  if (result.status !== 'done') throw new Error(result.summary ?? result.text);
  for (const flag of result.flags ?? []) console.error(flag);
  return result;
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
      new Option('--basis <basis>', 'when invoices count (default: accrual)').choices(['accrual', 'cash']),
    )
    .option('--tax-rate <name>', 'your Xero organisation\'s name for no tax (default: "Tax Exempt")')
    .option('--pdf', 'print a report as a PDF, in place of CSV')
    .action(
      async (
        format: string,
        { space, chart, taxRate, ...scope }: Books & { taxRate?: string; pdf?: boolean },
      ) => {
        if (process.stdout.isTTY && (scope.pdf || format === 'archive'))
          throw new Error('This export is not text. Send it to a file, with > FILE.');
        await withHost({ programs, emit() {} }, async (host) => {
          const input = { format, ...scope, tax_rate: taxRate, owner: space };
          const { path } = FileView.parse((await callBooks(host, { space, chart }, 'gl_export', input)).view);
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
        const input = { backup, archive: archive && resolve(archive) };
        const { summary } = await callBooks(host, { space }, 'core_restore', input);
        process.stdout.write(`${summary}\n`);
      }),
    );
