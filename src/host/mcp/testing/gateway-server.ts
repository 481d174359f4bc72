// A gateway in front of the real server-everything and two dead servers. Connecting one adds its tools to its own.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from '@modelcontextprotocol/sdk/types.js';
import { dying, EVERYTHING, MISSING } from './entries.ts';

const BEHIND = new Map(
  Object.entries({ abacus: dying('Cannot find module "abacus"'), tally: MISSING, everything: EVERYTHING }),
);
const OWN: Tool[] = [
  {
    name: 'discover',
    description: 'List the servers that can be connected.',
    annotations: { readOnlyHint: true },
    inputSchema: { type: 'object' },
  },
  {
    name: 'connect',
    description: 'Connect a server, which adds its tools.',
    inputSchema: {
      type: 'object',
      properties: { server: { type: 'string' }, confirmed: { type: 'boolean' } },
      required: ['server'],
    },
  },
];

const server = new Server(
  { name: 'gateway', version: '1' },
  { capabilities: { tools: { listChanged: true } } },
);
const say = (text: string, isError = false) => ({ isError, content: [{ type: 'text', text }] });
let connected: { client: Client; tools: Tool[] } | undefined;

async function connect(name: string) {
  const entry = BEHIND.get(name);
  if (!entry) return say(`There is no server ${name}.`, true);
  const client = new Client({ name: 'gateway', version: '1' });
  try {
    await client.connect(new StdioClientTransport({ ...entry, stderr: 'ignore' }));
  } catch {
    return say('Connection closed', true);
  }
  connected = { client, tools: (await client.listTools()).tools };
  await server.sendToolListChanged();
  return say(`Connected ${name}.`);
}

server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...OWN, ...(connected?.tools ?? [])] }));
server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: args = {} } }) => {
  if (name === 'discover') return say([...BEHIND.keys()].join(', '));
  if (name === 'connect') return connect(String(args.server));
  return connected
    ? connected.client.callTool({ name, arguments: args })
    : say('Connect a server first.', true);
});
process.stdin.on('end', () => void connected?.client.close());
await server.connect(new StdioServerTransport());
