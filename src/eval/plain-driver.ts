// The baseline: what an ordinary chat client does with the same model, servers, tools, context and sampling.
// It shows the tools' descriptions and schemas as they come, pastes the file, and has no rules.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outcome } from '../contract/events.ts';
import { createPool } from '../host/mcp/pool.ts';
import type { Finish, Message, ModelCall, ModelRequest, Runtime } from '../host/model/runtime.ts';
import { firstContextSize } from '../host/rules/room-and-memory/room.ts';
import { messageOf } from '../host/sentences.ts';
import { connectionFor, openToolbox, type Tool } from '../host/tools/toolbox.ts';
import { SPACE, type Driver, type DriverOptions, type MadeCall, type Played } from './driver.ts';

/** Both are far more than a step needs. A step that meets one is reported as ended by our limit. */
const MOST_HOPS = 20;
const BUDGET = 8000;

/** The file in `home` that holds the messages so far. */
export const PLAIN_HISTORY = 'plain-history.json';

async function wholeReply(runtime: Runtime, request: ModelRequest, signal: AbortSignal) {
  const reply = {
    content: '',
    thinking: '',
    calls: [] as ModelCall[],
    finish: undefined as Finish | undefined,
  };
  for await (const { text, thinking, calls, finish } of runtime.chat(request, signal)) {
    reply.content += text;
    reply.thinking += thinking;
    reply.calls.push(...calls);
    reply.finish = finish;
  }
  return reply;
}

export async function plainDriver(options: DriverOptions): Promise<Driver> {
  const { home, cast, programs, runtime, record, model, thinking } = options;
  const { contextLimit } = await runtime.describe(model);
  const pool = createPool({ home, booksProgram: programs.books, onCommit: () => {} });
  const setting = { space: cast.modules ? SPACE : null, modules: cast.modules ?? [], servers: cast.servers };
  const saved = join(home, PLAIN_HISTORY);
  const messages = existsSync(saved) ? (JSON.parse(readFileSync(saved, 'utf8')) as Message[]) : [];
  const add = (message: Message) => (messages.push(message), record({ type: 'plain', ...message }));
  const serversTools = async () =>
    (await openToolbox(pool, setting)).tools.filter(({ origin, listed }) => listed && origin !== 'host');

  async function run(call: ModelCall, tool: Tool | undefined, signal: AbortSignal) {
    if (!tool) return { status: 'refused' as const, text: `There is no tool ${call.name}.` };
    const connection = await connectionFor(pool, setting, tool);
    const { status, text, meta } = await connection.call(
      tool.name,
      call.arguments,
      { actor: 'model' },
      signal,
    );
    return { status: status === 'done' && meta.proposed ? ('proposed' as const) : status, text };
  }

  async function takeHops(played: Played, signal: AbortSignal): Promise<{ outcome: Outcome; text: string }> {
    while (played.hops < MOST_HOPS) {
      played.hops++;
      const tools = await serversTools();
      const request = {
        model,
        messages: [...messages],
        tools: tools.map(({ shownAs: name, description, schema }) => ({
          name,
          description,
          parameters: schema,
        })),
        think: thinking === 'on',
        contextSize: firstContextSize(contextLimit),
        budget: BUDGET,
      };
      const { finish, calls: written, ...said } = await wholeReply(runtime, request, signal);
      const calls = written.map((call, index) => ({ ...call, id: `call_${messages.length}_${index}` }));
      add({ role: 'assistant', ...said, ...(calls.length > 0 && { calls }) });
      if (!calls.length)
        return { outcome: finish?.reason === 'stop' ? 'answered' : 'cut-off', text: said.content };
      for (const call of calls) {
        const tool = tools.find(({ shownAs }) => shownAs === call.name);
        const started = performance.now();
        const { status, text } = await run(call, tool, signal);
        const made: MadeCall = {
          server: tool?.server ?? '',
          tool: call.name,
          arguments: call.arguments,
          result: text,
          write: tool?.write ?? false,
          status,
        };
        played.calls.push({ ...made, ms: performance.now() - started });
        add({ role: 'tool', id: call.id, name: call.name, content: text });
      }
    }
    return { outcome: 'step-cap', text: '' };
  }

  await serversTools();
  return {
    async play({ say, attach }, signal) {
      add({ role: 'user', content: attach ? `${say}\n\n${attach.text}` : say });
      const played: Played = {
        outcome: 'failed',
        text: '',
        hops: 0,
        ms: 0,
        calls: [],
        rules: [],
        warnings: [],
      };
      const started = performance.now();
      const ending = await takeHops(played, signal).catch((error: unknown) => ({
        outcome: signal.aborted ? ('stopped' as const) : ('failed' as const),
        text: messageOf(error),
      }));
      writeFileSync(saved, JSON.stringify(messages));
      return { ...played, ...ending, ms: performance.now() - started };
    },
    async call({ server, tool, arguments: args }) {
      const connection = await (server ? pool.server(server) : pool.books(SPACE));
      return connection.call(tool, args, { actor: 'person' });
    },
    close: () => pool.close(),
  };
}
