// The one adapter around the MCP SDK.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  CallToolResultSchema,
  ErrorCode,
  McpError,
  type CallToolResult,
} from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import {
  COMMIT_NOTIFICATION,
  Json,
  ListMeta,
  ResultMeta,
  ToolMeta,
  type RequestMeta,
} from '../../contract/meta.ts';
import { messageOf } from '../sentences.ts';
import type { Launch } from './servers-file.ts';

const MAX_PAGES = 200;
const STDERR_KEPT = 600;
const CALL_TIMEOUT_MS = 60_000;

export interface ServerTool {
  name: string;
  title: string;
  description: string;
  schema: Json;
  /** Any tool that is not marked read-only. */
  write: boolean;
  destructive: boolean;
  module?: string;
  personOnly: boolean;
}

export interface Catalogue extends ListMeta {
  tools: ServerTool[];
}

export interface CallResult {
  /** `unknown`: it was sent, and no answer came. */
  status: 'done' | 'refused' | 'unknown';
  text: string;
  meta: ResultMeta;
}

export interface Connection {
  readonly open: boolean;
  /** Read again whenever the server has said that its tools changed. */
  catalogue(): Promise<Catalogue>;
  call(tool: string, args: Json, meta: RequestMeta, signal?: AbortSignal): Promise<CallResult>;
  close(): Promise<void>;
}

const hostelMeta = <Schema extends z.ZodType>(schema: Schema) =>
  z.object({ hostel: schema }).optional().catch(undefined);

// Looser than the SDK's own schema, by which one odd tool rejects the whole list.
const ToolPage = z.object({
  nextCursor: z.string().nullish(),
  _meta: hostelMeta(ListMeta),
  tools: z.array(
    z.object({
      name: z.string(),
      title: z.string().optional().catch(undefined),
      description: z.string().catch(''),
      inputSchema: Json.catch({}),
      annotations: Json.catch({}),
      _meta: hostelMeta(ToolMeta),
    }),
  ),
});

async function readCatalogue(client: Client): Promise<Catalogue> {
  const catalogue: Catalogue = { instructions: client.getInstructions() ?? '', modules: [], tools: [] };
  if (!client.getServerCapabilities()?.tools) return catalogue;
  let cursor: string | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const page = await client.request({ method: 'tools/list', params: { cursor } }, ToolPage);
    Object.assign(catalogue, page._meta?.hostel);
    for (const { name, title, description, inputSchema, annotations, _meta } of page.tools)
      catalogue.tools.push({
        name,
        title:
          title ?? (typeof annotations.title === 'string' ? annotations.title : name.replace(/[_-]+/g, ' ')),
        description,
        schema: inputSchema,
        write: annotations.readOnlyHint !== true,
        destructive: annotations.readOnlyHint !== true && annotations.destructiveHint !== false,
        module: _meta?.hostel.module,
        personOnly: _meta?.hostel.personOnly ?? false,
      });
    if (!page.nextCursor) return catalogue;
    cursor = page.nextCursor;
  }
  throw new Error(`its list of tools did not end after ${MAX_PAGES} pages`);
}

function resultText({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource_link') return `[link: ${part.name} ${part.uri}]`;
    if (part.type !== 'resource') return `[${part.type}: ${part.mimeType}]`;
    return 'text' in part.resource ? part.resource.text : `[file: ${part.resource.uri}]`;
  });
  return parts.length || !structuredContent ? parts.join('\n') : JSON.stringify(structuredContent);
}

function failedCall(error: unknown, signal: AbortSignal): CallResult {
  const unknown = (text: string): CallResult => ({ status: 'unknown', text, meta: {} });
  if (signal.aborted) return unknown('The call was stopped before the server answered.');
  if (!(error instanceof McpError))
    return unknown(`The server's answer could not be read: ${messageOf(error)}`);
  const code: ErrorCode = error.code;
  if (code === ErrorCode.RequestTimeout) return unknown('The server did not answer in time.');
  if (code === ErrorCode.ConnectionClosed) return unknown('The server stopped before it answered.');
  return { status: 'refused', text: error.message.replace(/^(MCP error -?\d+: )+/, ''), meta: {} };
}

export interface ConnectOptions {
  onCommit?: () => void;
  /** How long a call may go without an answer or progress. */
  timeoutMs?: number;
}

/** Starts a server and reads its tools. `label` names it in a failure, as the subject of a sentence. */
export async function connect(
  label: string,
  launch: Launch,
  options: ConnectOptions = {},
): Promise<Connection> {
  const transport = new StdioClientTransport({ ...launch, stderr: 'pipe' });
  // Unread, a chatty server stalls; and the tail is the only clue when one dies.
  let stderr = '';
  transport.stderr?.on('data', (data) => (stderr = (stderr + String(data)).slice(-STDERR_KEPT)));

  const client = new Client({ name: 'hostel', version: manifest.version });
  let open = true;
  let catalogue: Catalogue | undefined;
  client.onclose = () => (open = false);
  client.fallbackNotificationHandler = async ({ method }) => {
    if (method === 'notifications/tools/list_changed') catalogue = undefined;
    if (method === COMMIT_NOTIFICATION) options.onCommit?.();
  };

  try {
    await client.connect(transport);
    catalogue = await readCatalogue(client);
  } catch (error) {
    await client.close();
    const missing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    const cause = missing
      ? `the command "${launch.command}" was not found.`
      : stderr.trim() || messageOf(error);
    throw new Error(`${label} could not be started: ${cause}`, { cause: error });
  }

  return {
    get open() {
      return open;
    },
    catalogue: async () => (catalogue ??= await readCatalogue(client)),
    async call(name, args, meta, stop) {
      // A signal of its own, since the SDK never removes its listener.
      const signal = AbortSignal.any(stop ? [stop] : []);
      try {
        // Not `callTool`, which throws the result away, after the tool has run, when it misses its output schema.
        const result = await client.request(
          { method: 'tools/call', params: { name, arguments: args, _meta: { hostel: meta } } },
          CallToolResultSchema,
          {
            signal,
            timeout: options.timeoutMs ?? CALL_TIMEOUT_MS,
            resetTimeoutOnProgress: true,
            onprogress() {},
          },
        );
        return {
          status: result.isError ? 'refused' : 'done',
          text: resultText(result),
          meta: hostelMeta(ResultMeta).parse(result._meta)?.hostel ?? {},
        };
      } catch (error) {
        return failedCall(error, signal);
      }
    },
    close: () => client.close(),
  };
}
