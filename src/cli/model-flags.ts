// The flags that choose a model and say how far it may go, for every command that takes a turn.
import type { Command } from 'commander';
import type { Guide } from '../contract/conversation.ts';
import { modelAt } from '../contract/model-name.ts';
import { findHome } from '../host/home.ts';
import { count, guideFlag } from './flags.ts';

export interface ModelFlags {
  model?: string;
  endpoint?: string;
  guide?: Guide;
  maxHops?: number;
  maxRefusals?: number;
}

export const modelChoiceFlags = (command: Command): Command =>
  command
    .option(
      '--model <name>',
      "a model (default: the one in the app's settings, or the first that uses tools)",
    )
    .option(
      '--endpoint <url>',
      'an OpenAI-compatible server, in place of Ollama; its key goes in HOSTEL_ENDPOINT_KEY',
    );

export const modelFlags = (command: Command): Command =>
  modelChoiceFlags(command)
    .addOption(guideFlag())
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
