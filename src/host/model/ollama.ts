import { Ollama } from 'ollama';
import { z } from 'zod';
import { sameModel } from '../../contract/model-name.ts';
import { parseJson } from '../json.ts';
import { isLoopback } from '../loopback.ts';
import { patientFetch } from '../patient-fetch.ts';
import { messageOf } from '../sentences.ts';
import { notUnderstood, reportedFault, unlessPage, wordsIn } from './error-reply.ts';
import { hidesLayers, Show, toModelInfo } from './ollama-model-info.ts';
import { ollamaUrl } from './ollama-url.ts';
import { fromWireChunk, toWireRequest } from './ollama-wire.ts';
import type { PullLine } from './pull-meter.ts';
import { RuntimeFault, type ModelInfo, type Runtime } from './runtime.ts';

const LOOKUP_MS = 20_000;

const Listing = z.object({
  name: z.string(),
  size: z.number().catch(0),
  digest: z.string().optional(),
  remote_host: z.string().optional(),
  context_length: z.number().catch(0),
});
type Listing = z.infer<typeof Listing>;

/** The reply of /api/tags, and of /api/ps. */
const modelsIn = (reply: unknown): Listing[] =>
  z.object({ models: z.array(Listing).nullable() }).parse(reply).models ?? [];

/** Ollama passes a cloud model's requests on to another host. */
function hostOf(url: string, name: string, listing?: Listing): string | undefined {
  if (listing?.remote_host) return URL.parse(listing.remote_host)?.host || listing.remote_host;
  if (/[:-]cloud$/.test(name)) return 'ollama.com';
  return isLoopback(url) ? undefined : new URL(url).host;
}

function toFault(error: unknown, url: string, model = ''): RuntimeFault {
  if (error instanceof RuntimeFault) return error;
  const text = messageOf(error);
  const fault = (sentence: string) => new RuntimeFault('failed', sentence);
  if (/exceeds? the (available )?context|context (length|size)/i.test(text))
    return new RuntimeFault('too-long', text);
  if (/failed to parse|XML syntax error|error parsing tool call|invalid character/i.test(text))
    return new RuntimeFault('garbled', text);
  if (text === 'fetch failed' || /timeout/i.test(text))
    return fault(
      `Ollama is not answering at ${url}. Open the Ollama app, or install it from ollama.com, and try again.`,
    );
  if (text === 'terminated')
    return fault('Ollama stopped in the middle of an answer. Open it again, then continue.');
  if (/model .*not found/i.test(text))
    return fault(
      `The model ${model} is not installed. Download it on the Models page (or with "ollama pull ${model}"), or choose another.`,
    );
  if (
    [TypeError, SyntaxError, z.ZodError].some((kind) => error instanceof kind) ||
    text === '[object Object]'
  )
    return notUnderstood(url);
  const status = error instanceof Error && 'status_code' in error ? Number(error.status_code) : undefined;
  // The package passes on a proxy's page, and Ollama the JSON of the engine behind it.
  const isProse = !/^\s*<|\{"|^null$/.test(text);
  return reportedFault('Ollama', isProse ? text : wordsIn(parseJson(text)), status);
}

function toPullFault(error: unknown, url: string, model: string): Error {
  const text = messageOf(error);
  const fault = (sentence: string) => new Error(sentence, { cause: error });
  if (/\b412:|newer version/i.test(text))
    return fault(`${model} needs a newer Ollama. Update it from ollama.com/download, and try again.`);
  if (/file does not exist|not found|invalid model name/i.test(text))
    return fault(`Ollama’s library has no model named ${model}. Check the name at ollama.com/library.`);
  if (/no space left|not enough space/i.test(text))
    return fault(`The disk has no room for ${model}. Free some space, and try again.`);
  if (/dial tcp|max retries|connection re|timeout|\bEOF\b/i.test(text))
    return fault('Ollama could not reach its library. Check the internet connection, and try again.');
  if (text === 'terminated' || text.startsWith('Did not receive done'))
    return fault('Ollama stopped in the middle of the download. Try again once it is running.');
  return toFault(error, url, model);
}

export interface OllamaRuntime extends Runtime {
  unload(model: string): Promise<void>;
  /** Ends without a fault only when Ollama has reported success. */
  pull(model: string, signal: AbortSignal): AsyncIterable<PullLine>;
  remove(model: string): Promise<void>;
}

export function createOllama(setting?: string): OllamaRuntime {
  const url = ollamaUrl(setting);

  // One client a request: the package's own abort does nothing until headers arrive, so not during load or prefill.
  const client = (signal: AbortSignal, send = patientFetch) =>
    new Ollama({
      host: url,
      fetch: async (input, init) => unlessPage(await send(input, { ...init, signal }), url),
    });

  async function lookUp<Value>(
    ask: (ollama: Ollama) => Promise<Value>,
    signal?: AbortSignal,
    model?: string,
  ) {
    const timeout = AbortSignal.timeout(LOOKUP_MS);
    try {
      return await ask(client(signal ? AbortSignal.any([signal, timeout]) : timeout, fetch));
    } catch (error) {
      signal?.throwIfAborted();
      throw toFault(error, url, model);
    }
  }

  const known = new Map<string, { info: ModelInfo; sized: boolean }>();
  /** `sized`: the size of its cache is wanted too, for which the layers may have to be asked for. */
  async function infoOf(ollama: Ollama, name: string, listing: Listing | undefined, sized: boolean) {
    const key = listing?.digest && `${name} ${listing.digest}`;
    async function ask(verbose: boolean) {
      const asked = { model: name, verbose };
      const show = Show.parse(await ollama.show(asked));
      return { info: toModelInfo(name, listing?.size ?? 0, show), sized: verbose || !hidesLayers(show) };
    }
    let found = (key && known.get(key)) || (await ask(false));
    if (sized && !found.sized) found = await ask(true);
    if (key) known.set(key, found);
    return { ...found.info, host: hostOf(url, name, listing) };
  }

  return {
    kind: 'ollama',
    url,
    version: () => lookUp(async (ollama) => z.string().parse((await ollama.version()).version)),
    installed: () =>
      lookUp(async (ollama) => {
        const found = await Promise.allSettled(
          modelsIn(await ollama.list()).map((model) => infoOf(ollama, model.name, model, false)),
        );
        return found
          .filter((result) => result.status === 'fulfilled')
          .map(({ value: { name, bytes, callsTools, host } }) => ({ name, bytes, callsTools, host }))
          .sort((a, b) => Number(Boolean(a.host)) - Number(Boolean(b.host)));
      }),
    describe: (name, signal) =>
      lookUp(
        async (ollama) => {
          const listing = modelsIn(await ollama.list()).find((model) => sameModel(model.name, name));
          return infoOf(ollama, listing?.name ?? name, listing, true);
        },
        signal,
        name,
      ),
    loaded: (signal) =>
      lookUp(
        async (ollama) =>
          modelsIn(await ollama.ps()).map(({ name, size, context_length }) => ({
            name,
            bytes: size,
            contextSize: context_length,
          })),
        signal,
      ),
    async *chat(request, signal) {
      const over = new AbortController();
      try {
        const ollama = client(AbortSignal.any([signal, over.signal]));
        for await (const line of await ollama.chat({ ...toWireRequest(request), stream: true }))
          yield fromWireChunk(line);
      } catch (error) {
        signal.throwIfAborted();
        if (!messageOf(error).startsWith('Did not receive done')) throw toFault(error, url, request.model);
      } finally {
        // A reader that walks away must end the generation too.
        over.abort();
      }
    },
    unload: (model) =>
      lookUp(
        async (ollama) => {
          await ollama.chat({ model, messages: [], keep_alive: 0 });
        },
        undefined,
        model,
      ),
    async *pull(model, signal) {
      try {
        yield* await client(signal).pull({ model, stream: true });
      } catch (error) {
        throw toPullFault(error, url, model);
      }
    },
    async remove(model) {
      await lookUp((ollama) => ollama.delete({ model }), undefined, model);
    },
  };
}
