// A model behind an OpenAI-compatible endpoint: vLLM, LM Studio or llama.cpp's llama-server.
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { z } from 'zod';
import { modelAt, splitModel } from '../../contract/model-name.ts';
import { isObject, parseJson } from '../json.ts';
import { isLoopback } from '../loopback.ts';
import { hide } from '../mcp/secrecy.ts';
import { patientFetch } from '../patient-fetch.ts';
import { listed } from '../sentences.ts';
import { reportedFault, unlessPage, wordsIn } from './error-reply.ts';
import { fromWireLines, toWireRequest } from './openai-wire.ts';
import { type ModelInfo, type Runtime, RuntimeFault, UNKNOWN_CONTEXT_LIMIT } from './runtime.ts';

const LOOKUP_MS = 10_000;

const Count = z.number().positive().optional().catch(undefined);
/** Beyond `id`, each server says what it likes: `meta` is llama-server's, and `max_model_len` vLLM's. */
const Listing = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      max_model_len: Count,
      meta: z.object({ n_params: Count, size: Count, n_ctx: Count }).catch({}),
    }),
  ),
});

/** Where the server does not count them, a name such as `qwen3-4b` does. */
function parametersIn(name: string): number | null {
  const figure = /(?<![\d.])(\d+(?:\.\d+)?)b(?![a-z])/i.exec(name)?.[1];
  return figure ? Number(figure) * 1e9 : null;
}

const bodyOf = (response: Response) => response.text().then(parseJson, () => undefined);

/** Where llama-server and vLLM give their versions, beside `/v1`. LM Studio gives none. */
const VERSION_AT = { '../props': 'build_info', '../version': 'version' };

function toFault(words: string, host: string, status?: number): RuntimeFault {
  const fault = (sentence: string) => new RuntimeFault('failed', sentence);
  if (status === 401 || status === 403)
    return fault(`The model server at ${host} needs a key, or did not accept the one that it was given.`);
  if (/context (length|size|window)|maximum context|max_model_len/i.test(words))
    return new RuntimeFault('too-long', words);
  if (/failed to parse|does not match the expected/i.test(words)) return new RuntimeFault('garbled', words);
  if (/enable-auto-tool-choice|tool-call-parser|--jinja/.test(words))
    return fault(
      `Tool calling is off on the model server at ${host}. vLLM needs --enable-auto-tool-choice and --tool-call-parser, and llama-server needs --jinja.`,
    );
  return reportedFault(`The model server at ${host}`, words, status);
}

/** A key that is given as a function is looked up at each request. */
export function createOpenAi(
  url: string,
  given?: string | (() => Promise<string | undefined>),
  fetch = patientFetch,
): Runtime {
  let key: string | undefined;
  const { host } = new URL(url);
  const local = isLoopback(url);
  const said = (body: unknown) => hide(wordsIn(body), [key ?? '']);

  async function send(path: string, signal: AbortSignal, body?: unknown): Promise<Response> {
    key = typeof given === 'function' ? await given() : given;
    const response = await fetch(new URL(path, `${url}/`), {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: body ? JSON.stringify(body) : undefined,
      // The person agreed to this host, and to no other.
      redirect: 'manual',
      signal,
    }).catch(() => {
      throw new RuntimeFault('failed', `No model server is answering at ${url}. Start it, and try again.`);
    });
    if (response.ok) return response;
    throw toFault(said(await bodyOf(response)), host, response.status);
  }

  async function models(stop?: AbortSignal): Promise<ModelInfo[]> {
    const response = await send(
      'models',
      AbortSignal.any([AbortSignal.timeout(LOOKUP_MS), ...(stop ? [stop] : [])]),
    );
    const listing = Listing.safeParse(await bodyOf(response)).data;
    if (!listing)
      throw new RuntimeFault(
        'failed',
        `${url} is not an OpenAI-compatible endpoint. Its address usually ends in /v1.`,
      );
    return listing.data.map(({ id, max_model_len, meta }) => ({
      name: modelAt(id, url),
      host: local ? undefined : host,
      bytes: meta.size ?? 0,
      callsTools: !/embed/i.test(id),
      parameters: meta.n_params ?? parametersIn(id),
      contextLimit: max_model_len ?? meta.n_ctx ?? UNKNOWN_CONTEXT_LIMIT,
      cacheBytesPerToken: 0,
      cacheBytesFixed: 0,
      logprobs: 'needless',
      thinkingSwitch: 'top',
      hidesNames: /gemma/i.test(id),
    }));
  }

  async function* lines({ body }: Response): AsyncIterable<unknown> {
    if (!body) return;
    for await (const { data } of body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())) {
      const line = parseJson(data);
      if (isObject(line) && line.error) throw toFault(said(line), host);
      if (isObject(line)) yield line;
    }
  }

  return {
    kind: 'endpoint',
    url,
    async version() {
      for (const [path, field] of Object.entries(VERSION_AT)) {
        const body = await send(path, AbortSignal.timeout(LOOKUP_MS)).then(bodyOf, () => undefined);
        if (isObject(body) && typeof body[field] === 'string') return body[field];
      }
      return '';
    },
    installed: async () =>
      (await models()).map(({ name, bytes, callsTools, host }) => ({ name, bytes, callsTools, host })),
    async describe(name, signal) {
      const all = await models(signal);
      const found = all.find((model) => model.name === name);
      if (found) return found;
      const names = listed(all.map((model) => splitModel(model.name).name)) || 'none';
      throw new RuntimeFault(
        'failed',
        `The model server at ${host} has no model ${splitModel(name).name}. It has ${names}.`,
      );
    },
    // The server loads its models itself, with a context of its own choosing.
    loaded: async (signal) =>
      (await models(signal)).map(({ name, bytes }) => ({ name, bytes, contextSize: 0 })),
    async *chat(request, signal) {
      const over = new AbortController();
      try {
        const body = toWireRequest(splitModel(request.model).name, request);
        yield* fromWireLines(
          lines(
            unlessPage(await send('chat/completions', AbortSignal.any([signal, over.signal]), body), url),
          ),
        );
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof RuntimeFault) throw error;
        throw new RuntimeFault('failed', `The model server at ${host} stopped in the middle of an answer.`);
      } finally {
        // A reader that walks away must end the generation too.
        over.abort();
      }
    },
  };
}
