// MCP servers on loopback, in the test's own process.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from '@modelcontextprotocol/sdk/types.js';
import express, { type Express, type Request, type Response } from 'express';
import type { Json } from '../../../contract/meta.ts';

export async function listen(app: Express) {
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => {
    server.closeAllConnections();
    return new Promise<void>((resolve) => server.close(() => resolve()));
  };
  return { host, origin: `http://${host}`, close };
}

export interface Stateless {
  tools: Tool[];
  instructions?: string;
  call: (name: string, args: Json) => { text: string; isError?: boolean };
}

/** Answers one POST with JSON and no session, as hosted servers do. */
export async function serveStateless(
  request: Request,
  response: Response,
  { tools, instructions, call }: Stateless,
) {
  const server = new Server(
    { name: 'stand-in', version: '1' },
    { capabilities: { tools: {} }, instructions },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const { text, isError } = call(params.name, params.arguments ?? {});
    return { isError, content: [{ type: 'text', text }] };
  });
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
}

/** The real server-everything, with sessions at `/mcp` and by the older transport at `/sse`. */
export async function everythingOnTheWeb() {
  const { createServer } = (await import(
    import.meta.resolve('@modelcontextprotocol/server-everything/dist/server/index.js')
  )) as {
    createServer: () => { server: Pick<Server, 'connect'> };
  };
  const sessions = new Map<string, StreamableHTTPServerTransport>();
  let older: SSEServerTransport | undefined;
  const app = express();
  app.all('/mcp', async (request, response) => {
    const id = request.get('mcp-session-id');
    if (id) return sessions.get(id)?.handleRequest(request, response) ?? response.sendStatus(404);
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (session) => void sessions.set(session, transport),
      onsessionclosed: (session) => void sessions.delete(session),
    });
    await createServer().server.connect(transport);
    await transport.handleRequest(request, response);
  });
  app.get('/sse', (_, response) =>
    createServer().server.connect((older = new SSEServerTransport('/message', response))),
  );
  app.post('/message', (request, response) => older?.handlePostMessage(request, response));
  return { ...(await listen(app)), sessions };
}

/** Stands in for the search service. Without a key it allows two searches, and then refuses by `limit`. */
export async function searchStandIn(key: string, limit: 'status' | 'result' = 'status') {
  const queries: unknown[] = [];
  const tool = (name: string): Tool => ({
    name,
    annotations: { readOnlyHint: true },
    inputSchema: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
  });
  const app = express().post('/mcp', express.json(), async (request, response) => {
    const given = request.get('x-api-key');
    if (given && given !== key) return void response.status(401).json({ error: `${given} is not a key` });
    const limited = !given && queries.length >= 2;
    if (limited && limit === 'status') return void response.sendStatus(429);
    await serveStateless(request, response, {
      tools: [tool('web_search_exa'), tool('another_search')],
      call(_, { query }) {
        if (limited) return { text: 'Rate limit exceeded', isError: true };
        queries.push(query);
        return { text: 'It is a bakery.' };
      },
    });
  });
  const { origin, ...server } = await listen(app);
  return { ...server, url: `${origin}/mcp`, queries };
}
