// A server written without the SDK, which does what the SDK would not let it. Its argument names a quirk.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Json } from '../../../contract/meta.ts';

const quirk = process.argv[2];
const send = (message: Json) =>
  void process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const say = (text: string) => ({ content: [{ type: 'text', text }] });
const heard: string[] = [];
const FOR_EVER = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';

const TOOLS: Record<string, (args: Json) => Json | undefined> = {
  reply: (args) => args,
  never: () => undefined,
  heard: () => say(heard.join()),
  pid: () => say(String(process.pid)),
  /** As `npx` does, it leaves the work to a child. Neither goes when its input ends. */
  dig_in() {
    setInterval(() => {}, 1000);
    return say(`${process.pid} ${spawn(process.execPath, ['-e', FOR_EVER], { stdio: 'ignore' }).pid}`);
  },
  crash() {
    console.error('The disk is full.');
    process.exit(3);
  },
};

function answer(method: string, params: Json): Json | undefined {
  if (method === quirk) return void process.stderr.write('Waiting for the database');
  if (quirk === 'exits-on-probe' && heard[0] !== 'initialize') process.exit(1);
  if (method === 'initialize' && quirk === 'newer')
    return {
      error: { code: -32022, message: 'Unsupported protocol version', data: { supported: ['2027-06-01'] } },
    };
  if (method === 'initialize') {
    const capabilities = { tools: {}, resources: {}, prompts: {} };
    return {
      result: { protocolVersion: '2024-11-05', capabilities, serverInfo: { name: 'odd', version: '1' } },
    };
  }
  if (method === 'tools/list') {
    const tools = Object.keys(TOOLS).map((name) => ({
      name,
      inputSchema: {},
      annotations: { readOnlyHint: true },
    }));
    return { result: { tools: [...tools, { title: 'It has no name' }] } };
  }
  if (method === 'prompts/list') return { result: { prompts: [{ name: 'greet' }] } };
  if (method !== 'tools/call') return { error: { code: -32601, message: 'Method not found' } };
  const result = TOOLS[String(params.name)]?.(params.arguments as Json);
  return result && { result };
}

console.log('A banner, where only messages belong');
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params = {} } = JSON.parse(line) as { id?: number; method: string; params?: Json };
  heard.push(method);
  const reply = id !== undefined && answer(method, params);
  if (reply) send({ id, ...reply });
}
