// The flags that choose a model and say how far it may go, for every command that takes a turn.
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Guide } from '../contract/conversation.ts';
import { modelAt } from '../contract/model-name.ts';
import { findHome } from '../host/home.ts';

export interface ModelFlags {
  model?: string;
  endpoint?: string;
  guide?: Guide;
  maxHops?: number;
  maxRefusals?: number;
}

function count(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999.');
  return Number(text);
}

export const modelFlags = (command: Command): Command =>
  command
    .option(
      '--model <name>',
      "a model (default: the one in the app's settings, or the first that uses tools)",
    )
    .option(
      '--endpoint <url>',
      'an OpenAI-compatible server, in place of Ollama; its key goes in HOSTEL_ENDPOINT_KEY',
    )
    .addOption(
      new Option('--guide <when>', 'lead the model one choice at a time').choices(['auto', 'always', 'off']),
    )
    .option(
      '--max-hops <n>',
      'the hops that a turn may take without writing anything new (default: 10)',
      count,
    )
    .option('--max-refusals <n>', 'the refusals in a row of one tool that end a turn (default: 3)', count);

/** The model's full name. An endpoint's first model stands in where none is named. */
export async function modelOf({ model, endpoint }: ModelFlags): Promise<string | undefined> {
  if (endpoint === undefined) return model;
  const { endpointRuntime, endpointUrl } = await import('../host/model/endpoints.ts');
  const url = endpointUrl(endpoint);
  if (model) return modelAt(model, url);
  const { fileSecrets } = await import('../host/sign-in/secret-store.ts');
  const first = (await endpointRuntime(url, fileSecrets(findHome())).installed()).find(
    ({ callsTools }) => callsTools,
  );
  if (!first) throw new Error(`The model server at ${url} has no model.`);
  return first.name;
}
