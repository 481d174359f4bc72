// A plain MCP server that knows nothing of hostel. It appends each call that it gets to the file named by CALLS.
import { appendFileSync } from 'node:fs';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const PAGE_SIZE = 2;
const text = { type: 'string' };
const object = (properties: Record<string, object>, required: string[] = []) => ({
  type: 'object' as const,
  properties,
  required,
});

const tools = [
  {
    name: 'note_find',
    annotations: { readOnlyHint: true },
    inputSchema: object({ reply: text, repeat: { type: 'integer' } }),
  },
  {
    name: 'note_add',
    inputSchema: object({ body: text, refuse: text, extra: { type: 'object' } }, ['body']),
  },
  {
    name: 'bill_add',
    inputSchema: object(
      { lines: { type: 'array', items: object({ description: text, rate: { type: 'integer' } }) } },
      ['lines'],
    ),
  },
  {
    name: 'file_import',
    inputSchema: object({ name: text, text: { ...text, contentMediaType: 'text/plain' } }),
  },
  { name: 'slow_write', inputSchema: object({ attempt: { type: 'integer' } }) },
  { name: 'crashing_write', inputSchema: object({}) },
];

const server = new Server(
  { name: 'notes', version: '1' },
  { capabilities: { tools: {} }, instructions: 'Amounts are in cents.' },
);

server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
  const start = Number(params?.cursor ?? 0);
  const end = start + PAGE_SIZE;
  return { tools: tools.slice(start, end), nextCursor: end < tools.length ? String(end) : undefined };
});

server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: args = {} } }) => {
  if (process.env.CALLS) appendFileSync(process.env.CALLS, `${JSON.stringify({ name, arguments: args })}\n`);
  const say = (said: string, isError = false) => ({ isError, content: [{ type: 'text', text: said }] });
  if (name === 'crashing_write') process.exit(1);
  if (name === 'slow_write') return new Promise(() => {});
  if (typeof args.refuse === 'string') return say(args.refuse, true);
  const lacking = Array.isArray(args.lines) ? args.lines.findIndex((line) => !line.description) : -1;
  if (lacking >= 0)
    return say(
      `bill_add: lines[${lacking + 1}] has no description. Each row takes: description, rate.`,
      true,
    );
  return say(typeof args.reply === 'string' ? args.reply.repeat(Number(args.repeat ?? 1)) : '{"ok":true}');
});

await server.connect(new StdioServerTransport());
