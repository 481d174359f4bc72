// A stand-in for Ollama on loopback, for tests only. It plays queued replies, natively or as guided steps.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Json } from '../../contract/meta.ts';
import { canonicalJson } from '../json.ts';

export interface ScriptedReply {
  text?: string;
  thinking?: string;
  calls?: { name: string; arguments: Json }[];
  /** Tokens that the runtime's parser swallowed. */
  raw?: string;
  /** Before the first token, as a prefill. */
  delayMs?: number;
  /** Nothing is sent until this resolves. */
  after?: Promise<void>;
  /** Between the tokens of the text. */
  tokenMs?: number;
  /** Sends what it has, and then nothing, for ever. */
  hang?: boolean;
  /** `none` ends the stream with no last line. */
  doneReason?: 'stop' | 'length' | 'none';
  error?: { status: number; text: string };
  /** Sent as it is, even to a guided step. */
  verbatim?: boolean;
  /** Each token comes with odds, of 1. */
  isSure?: boolean;
  /** It only picks this tool, in a guided choice. */
  chooses?: string;
  promptTokens?: number;
}

/** The lines of one download, in which a number is a pause in milliseconds. Without `success` or an error, it hangs. */
export type ScriptedPull = (Json | number)[];

export interface ChatBody {
  model: string;
  messages: { role: string; content: string; tool_calls?: unknown[] }[];
  tools?: { function: { name: string; parameters: Json } }[];
  format?: { properties?: Json; anyOf?: { properties: Json }[] };
  think?: boolean;
  logprobs?: boolean;
  keep_alive?: string | number;
  options?: { num_ctx: number; num_predict: number };
}

export interface Script {
  models?: string[];
  /** A large model by default, which `auto` does not guide. */
  parameters?: number;
  family?: string;
  capabilities?: string[];
  contextLimit?: number;
  bytes?: number;
  port?: number;
  version?: string;
  /** Of the weights. */
  format?: string;
  /** More of `model_info`. */
  facts?: Json;
  /** From here on, the ways in which real runtimes fall short. */
  refusesLogprobs?: boolean;
  schema?: 'refuses' | 'ignores';
  sortsKeys?: boolean;
  /** Answers every chat with this, as a proxy in its place might. */
  page?: { type: string; body: string };
}

function refusalOf(body: ChatBody, script: Script): ScriptedReply['error'] {
  if (script.refusesLogprobs && body.logprobs && body.tools?.length)
    return { status: 400, text: 'logprobs is not supported with tools + stream' };
  return script.schema === 'refuses' && body.format
    ? { status: 501, text: 'structured output is unavailable' }
    : undefined;
}

const pieces = (text = '') => text.match(/\s*\S{1,12}|\s+/g) ?? [];

async function play(response: ServerResponse, body: ChatBody, reply: ScriptedReply): Promise<void> {
  await reply.after;
  if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false });
  if (reply.error)
    return void response
      .writeHead(reply.error.status, { 'content-type': 'application/json' })
      .end(JSON.stringify({ error: reply.error.text }));
  const send = (message: Json, token: string, last: Json = {}) =>
    response.write(
      `${JSON.stringify({ model: body.model, message: { role: 'assistant', content: '', ...message }, ...(body.logprobs && { logprobs: [{ token, ...(reply.isSure && { top_logprobs: [{ token, logprob: 0 }] }) }] }), done: false, ...last })}\n`,
    );
  for (const thinking of pieces(reply.thinking)) send({ thinking }, thinking);
  const began = performance.now();
  for (const [at, content] of pieces(reply.text).entries()) {
    if (reply.tokenMs) await sleep(Math.max(0, began + at * reply.tokenMs - performance.now()));
    send({ content }, content);
  }
  if (reply.raw) send({}, reply.raw);
  for (const call of reply.calls ?? [])
    send({ tool_calls: [{ function: call }] }, `<tool_call>${JSON.stringify(call)}</tool_call>`);
  if (reply.hang) return;
  const read = reply.promptTokens ?? Math.ceil(JSON.stringify([body.messages, body.tools]).length / 4);
  if (reply.doneReason !== 'none')
    send({}, '', {
      done: true,
      done_reason: reply.doneReason ?? 'stop',
      prompt_eval_count: read,
      eval_count: 10,
    });
  response.end();
}

/** The tools, and `answer`, that a guided request offers. */
export function offeredIn({ format }: Pick<ChatBody, 'format'>): string[] {
  const [first] = Object.values(format?.properties ?? {}) as ({ enum?: unknown[] } | undefined)[];
  return (first?.enum ?? []).map((value) => String(value).replace(/^.*: /s, ''));
}

export async function scriptedOllama(script: Script = {}) {
  const { models = ['scripted:26b'], parameters = 26e9, family = 'llama', bytes = 1e6 } = script;
  const queue: ScriptedReply[] = [];
  const requests: ChatBody[] = [];
  /** Warm-ups, unloads and the trial of a schema, which take no reply from the queue. */
  const asides: ChatBody[] = [];
  const refused: ChatBody[] = [];
  const pulls: ScriptedPull[] = [];
  let loaded: ChatBody | undefined;

  async function pull(response: ServerResponse, model: string): Promise<void> {
    const lines: ScriptedPull = pulls.shift() ?? [{ error: 'pull model manifest: file does not exist' }];
    for (const line of lines) {
      if (typeof line === 'number') {
        await sleep(line, undefined, { ref: false });
        continue;
      }
      if (line.status === 'success') models.push(model);
      response.write(`${JSON.stringify(line)}\n`);
      if (line.status === 'success' || line.error) response.end();
    }
  }

  /** The call whose tool a guided step has chosen, and whose arguments the next step may ask for. */
  let chosen: ScriptedReply | undefined;

  function replyTo(body: ChatBody): ScriptedReply {
    const properties = (body.format?.properties ?? {}) as Record<string, { enum?: string[] } | undefined>;
    const [key = ''] = Object.keys(properties);
    const values = properties[key]?.enum ?? [];
    const offered = offeredIn(body);
    const isChoice = offered.includes('answer') || offered.includes('other');
    if (!queue[0]?.verbatim) {
      // A script that gives no form of its own goes the long way, by the tool's name.
      const job = (queue[0]?.calls?.[0]?.name ?? '').replaceAll('_', ' ');
      if (body.format?.anyOf) return { text: JSON.stringify({ other: { job } }) };
      if (key === 'reply') return { text: JSON.stringify({ reply: queue.shift()?.text }) };
      if (offered.includes('none')) {
        const given = Object.values(chosen?.calls?.[0]?.arguments ?? {});
        const at = offered.findIndex((name) => given.includes(name));
        return { text: JSON.stringify({ [key]: values.at(at) }) };
      }
    }
    // It passes a second look, unless the script has an answer of its own.
    if (key === 'it_does' && !queue[0]?.text?.includes(key)) return { text: '{"it_does":true}' };
    const choice = (name: string) => ({
      text: JSON.stringify({ [key]: values[offered.indexOf(name)] ?? name }),
    });
    const wanted = queue[0]?.chooses ?? queue[0]?.calls?.[0]?.name ?? 'answer';
    if (offered.includes('other') && !offered.includes(wanted) && !queue[0]?.verbatim) return choice('other');
    if (isChoice && queue[0]?.chooses) return choice(queue.shift()?.chooses ?? '');
    const held = body.format && !isChoice ? chosen : undefined;
    const next = held ?? queue[0] ?? { text: 'The script has run out.' };
    const [call] = next.calls ?? [];
    const asItIs = !body.format || next.verbatim || next.error || next.hang;
    if (!held && (asItIs || !isChoice || call)) queue.shift();
    chosen = !asItIs && isChoice && call ? next : undefined;
    if (asItIs) return next;
    if (isChoice) return choice(call?.name ?? 'answer');
    const asked = Object.entries(call?.arguments ?? {}).filter(
      ([name]) => key === call?.name || name in properties,
    );
    const args = Object.fromEntries(asked);
    return { ...next, calls: [], text: JSON.stringify(key === call?.name ? { [key]: args } : args) };
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const reply = (value: Json, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (request.url === '/api/version') return reply({ version: script.version ?? '0.24.0' });
    if (request.url === '/api/tags')
      return reply({ models: models.map((name) => ({ name, model: name, size: bytes, digest: name })) });
    if (request.url === '/api/ps')
      return reply({
        models: loaded ? [{ name: loaded.model, size: bytes, context_length: loaded.options?.num_ctx }] : [],
      });
    const body = (await json(request)) as ChatBody & { name?: string; verbose?: boolean };
    const { name = '' } = body;
    if (request.url === '/api/pull') return pull(response, name);
    if (request.url === '/api/delete' && models.includes(name))
      return reply({ deleted: models.splice(models.indexOf(name), 1) });
    if (!models.includes(body.model)) return reply({ error: `model '${body.model}' not found` }, 404);
    if (request.url === '/api/show')
      return reply({
        capabilities: script.capabilities ?? ['completion', 'tools'],
        details: { family, format: script.format },
        model_info: {
          'general.architecture': family,
          'general.parameter_count': parameters,
          [`${family}.context_length`]: script.contextLimit ?? 131_072,
          ...Object.fromEntries(
            Object.entries(script.facts ?? {}).map(([key, fact]) => [
              key,
              Array.isArray(fact) && !body.verbose ? null : fact,
            ]),
          ),
        },
      });
    if (script.page)
      return response.writeHead(200, { 'content-type': script.page.type }).end(script.page.body);
    const error = refusalOf(body, script);
    if (error) return (refused.push(body), play(response, body, { error }));
    loaded = body.keep_alive === 0 ? undefined : body;
    const isTrial = Boolean(body.format?.properties?.bird);
    const aside = isTrial || !loaded || body.options?.num_predict === 1;
    (aside ? asides : requests).push(body);
    if (aside)
      return play(response, body, isTrial ? { text: script.schema ? 'Hello.' : '{"bird":"heron"}' } : {});
    if (script.schema) return play(response, body, replyTo({ ...body, format: undefined }));
    return play(response, body, replyTo(script.sortsKeys ? JSON.parse(canonicalJson(body)) : body));
  }

  const server = createServer(
    (request, response) => void serve(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(script.port ?? 0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    asides,
    refused,
    reply: (...replies: ScriptedReply[]) => void queue.push(...replies),
    pull: (...lines: ScriptedPull) => void pulls.push(lines),
    /** Drops the replies that were not played, and gives their number. */
    clear: () => queue.splice(0).length,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
