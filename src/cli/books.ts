import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import type { Chart } from '../contract/conversation.ts';
import { findHome } from '../host/home.ts';
import { booksLaunch } from '../host/mcp/books-launch.ts';
import { chartFlag, modulesFlag, spaceFlag } from './flags.ts';
import type { Programs } from './with-host.ts';

export const booksCommand = (programs: Programs): Command =>
  new Command('books')
    .description('serve the books over stdio, to any MCP client')
    .addOption(spaceFlag().makeOptionMandatory())
    .addOption(chartFlag())
    .addOption(modulesFlag())
    .action(async ({ modules, ...flags }: { space: string; chart?: Chart; modules?: string[] }) => {
      const { env } = booksLaunch(findHome(), programs.books, { ...flags, modules: modules?.join(',') });
      // This process becomes the server, so a client that ends it leaves nothing behind.
      Object.assign(process.env, env);
      await import(pathToFileURL(programs.books).href);
    });
