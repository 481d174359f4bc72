// The `hostel` command: the same host without a window.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../host/sentences.ts';
import { askCommand } from './ask.ts';
import { booksCommand } from './books.ts';
import { callCommand } from './call.ts';
import { clientsCommand } from './clients.ts';
import { doctorCommand } from './doctor.ts';
import { evalCommand } from './eval.ts';
import { exportCommand, restoreCommand } from './export.ts';
import { importCommand } from './import.ts';
import { pipeCommand } from './pipe.ts';
import { probeCommand } from './probe.ts';
import { questionsCommand } from './questions.ts';
import { readCommand } from './read.ts';
import { signInCommand, signOutCommand } from './sign-in.ts';

const beside = (file: string) => `${import.meta.dirname}/${file}`;
const programs = { books: beside('books.js'), worker: beside('worker.js') };

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE') process.exit(0);
  console.error(messageOf(error));
  process.exit(1);
});

try {
  await new Command('hostel')
    .description(manifest.description)
    .version(manifest.version)
    .addCommand(readCommand(programs.worker))
    .addCommand(importCommand(programs))
    .addCommand(clientsCommand(programs))
    .addCommand(questionsCommand(programs))
    .addCommand(askCommand(programs))
    .addCommand(callCommand(programs))
    .addCommand(booksCommand(programs))
    .addCommand(exportCommand(programs))
    .addCommand(restoreCommand(programs))
    .addCommand(pipeCommand(programs))
    .addCommand(doctorCommand(programs))
    .addCommand(probeCommand(programs))
    .addCommand(evalCommand({ ...programs, fixtures: beside('fixtures.js') }))
    .addCommand(signInCommand(programs))
    .addCommand(signOutCommand(programs))
    // Left to guess, Commander takes the packaged app's binary for a program with no script argument.
    .parseAsync(process.argv, { from: 'node' });
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
