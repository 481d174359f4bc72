import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { guideSheet } from './asking/sheet.ts';
import type { BooksFile } from './backups/damaged.ts';
import { listed } from './registry/listing.ts';
import { BASE_INSTRUCTIONS, instructionsFor, type Modules } from './registry/modules.ts';
import { fault } from './registry/remark.ts';
import { Caller } from './registry/tool.ts';
import { TOOLS } from './tools.ts';

const COMMIT_NOTIFICATION = 'notifications/hostel/commit';
const WATCH_EVERY_MS = 200;

/** The books as an MCP server, not yet connected. */
export function booksServer(file: BooksFile, modules: Modules, workspace: string): Server {
  const tools = TOOLS.filter((tool) => modules.some((module) => module.name === tool.module));
  const isAsking = modules.some(({ name }) => name === 'asking');
  const server = new Server(
    {
      name: 'saybooks-independent',
      title: `${workspace} (independent of the Saybooks project)`,
      version: '1.0.0',
    },
    { capabilities: { tools: {} }, instructions: instructionsFor(modules) },
  );
  // A client that has gone needs no notice.
  const announceCommit = () => void server.notification({ method: COMMIT_NOTIFICATION }).catch(() => {});

  server.onclose = watchOtherWriters(file, announceCommit);

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(listed),
    _meta: {
      hostel: {
        instructions: BASE_INSTRUCTIONS,
        modules,
        ...(isAsking && { guide: guideSheet(file.books()) }),
      },
    },
  }));

  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool) return unknownTool(params.name);
    const caller = Caller.parse(params._meta?.hostel ?? {});
    const { unexplained: _ours, ...answer } = file.call(tool, params.arguments ?? {}, caller);
    if (tool.kind !== 'read') announceCommit();
    return answer;
  });

  return server;
}

function unknownTool(name: string) {
  const module = TOOLS.find((tool) => tool.name === name)?.module;
  const text = `unknown tool ${name}${module ? `: it is in the module "${module}", which is off` : ''}`;
  return {
    isError: true,
    content: [{ type: 'text' as const, text }],
    _meta: { hostel: { faults: [fault('unknown-tool', text)] } },
  };
}

/** SQLite's data version moves only when another connection commits. Returns how to stop watching. */
function watchOtherWriters(file: BooksFile, onCommit: () => void): () => void {
  const read = () => file.books()?.number('PRAGMA data_version');
  let seen = read();
  const timer = setInterval(() => {
    const version = read();
    if (version !== seen) onCommit();
    seen = version;
  }, WATCH_EVERY_MS).unref();
  return () => clearInterval(timer);
}
