import { Command } from 'commander';
import type { FileKind } from '../contract/attachment.ts';
import type { Chart } from '../contract/conversation.ts';
import type { FileOutcome } from '../contract/intake.ts';
import { counted } from '../host/sentences.ts';
import { chartFlag, spaceFlag } from './flags.ts';
import { answerFlag, kindFlag } from './read-flags.ts';
import { printJson, type Programs, withHost } from './with-host.ts';

interface Flags {
  space?: string;
  chart?: Chart;
  password?: string;
  kind?: FileKind;
  answer?: Record<string, string>;
  json?: boolean;
}

function printOutcomes(files: FileOutcome[]): void {
  const { imported = [], duplicate = [], waiting = [] } = Object.groupBy(files, ({ state }) => state);
  const namesakes = Map.groupBy(files, ({ name }) => name);
  const lines = [...imported, ...duplicate, ...waiting].map(({ name, path = name, space, state, text }) => {
    const file = namesakes.get(name)!.length > 1 ? path : name;
    return `${state.padEnd(9)}  ${file}${space ? ` (${space})` : ''}: ${text}`.replace(/\p{Cc}/gu, ' ');
  });
  lines.push(
    `${counted(files.length, 'file')}: ${imported.length} imported, ${counted(duplicate.length, 'duplicate')}, ${waiting.length} waiting.`,
  );
  process.stdout.write(`${lines.join('\n')}\n`);
}

export const importCommand = (programs: Programs): Command =>
  new Command('import')
    .description('import files for --space, or statements for the clients that have their accounts')
    .argument('<path...>', 'files or folders')
    .addOption(spaceFlag())
    .addOption(chartFlag())
    .option('--password <password>', 'a password to try on every locked PDF')
    .addOption(kindFlag())
    .addOption(answerFlag())
    .option('--json', 'print one JSON object')
    .action((paths: string[], { space, chart, password, kind, answer: answers, json }: Flags) =>
      withHost({ programs, emit() {} }, async (host) => {
        const options = (kind ?? answers) && { kind, answers };
        const ids = await host.run('import-files', { space, chart, paths, options, openAccounts: true });
        if (password !== undefined) {
          await host.run('finish-import', { files: ids });
          await host.run('unlock-files', { space, password });
        }
        // Also what an earlier run left half done, and what waited for an account that has now been opened.
        while ((await host.run('finish-import', {})).length > 0);
        const files = await host.run('finish-import', { files: ids });
        if (json) printJson({ files });
        else printOutcomes(files);
      }),
    );
