import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { readCommand } from './read.ts';

const workerPath = fileURLToPath(new URL('./worker.js', import.meta.url));

try {
  await new Command('hostel').addCommand(readCommand(workerPath)).parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
