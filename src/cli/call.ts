import { text as readAll } from 'node:stream/consumers';
import { Command } from 'commander';
import type { Chart } from '../contract/conversation.ts';
import type { Json } from '../contract/meta.ts';
import { isObject } from '../host/json.ts';
import { messageOf } from '../host/sentences.ts';
import { chartFlag, spaceFlag } from './flags.ts';
import { withHost, type Programs } from './with-host.ts';

function parseArguments(text: string): Json {
  try {
    const value: unknown = JSON.parse(text);
    if (isObject(value)) return value;
    throw new Error('it is not an object');
  } catch (error) {
    throw new Error(`The arguments must be a JSON object, but ${messageOf(error)}.`, { cause: error });
  }
}

export const callCommand = (programs: Programs): Command =>
  new Command('call')
    .description('make one tool call as a person, with every module')
    .argument('<tool>', "the tool's name")
    .argument('[json]', 'its arguments as a JSON object, or - to read them from stdin', '{}')
    .addOption(spaceFlag())
    .addOption(chartFlag())
    .option('--server <name>', 'a server from servers.json, in place of --space')
    .action(async (tool: string, json: string, flags: { space?: string; chart?: Chart; server?: string }) => {
      if ((flags.space === undefined) === (flags.server === undefined))
        throw new Error('Give either --space or --server.');
      const args = parseArguments(json === '-' ? await readAll(process.stdin) : json);
      await withHost({ programs, emit() {} }, async (host) => {
        const { status, text } = await host.run('call', { ...flags, tool, arguments: args });
        if (status !== 'done') throw new Error(text);
        process.stdout.write(`${text}\n`);
      });
    });
