// The tools and instructions of one conversation, in a fixed order so that the prompt's prefix holds.
import type { Conversation } from '../../contract/conversation.ts';
import type { GuideSheet } from '../../contract/guide-sheet.ts';
import type { Module } from '../../contract/meta.ts';
import type { Diagnosis } from '../../contract/servers.ts';
import type { Catalogue, Connection, ServerTool } from '../mcp/connection.ts';
import { diagnosisOf } from '../mcp/diagnosis.ts';
import type { Pool } from '../mcp/pool.ts';
import { chooseTools } from './choose-tools.ts';
import { MORE_TOOLS } from './more-tools.ts';
import { toPlainSchema, type PlainSchema } from './plain-schema.ts';
import { READ_FILE } from './read-file.ts';

export const BOOKS = 'books';
export const HOST = 'hostel';

export interface Tool extends ServerTool {
  /** Its name before the model: its own, unless two servers share it. */
  shownAs: string;
  plain: PlainSchema;
  server: string;
  origin: 'books' | 'server' | 'host';
  /** It stands in the prompt. Any other is reached through `more_tools`. */
  listed: boolean;
}

export const saves = ({ write, proposes }: Tool): boolean => write && !proposes;

export interface Toolbox {
  tools: Tool[];
  /** The first server's that has one. */
  sheet?: GuideSheet & { server: string };
  instructions: { source: string; text: string }[];
  /** The books' modules that this conversation does not show, each with its tools' names. */
  off: (Module & { tools: string[] })[];
  servers: { name: string; problem?: string; diagnosis?: Diagnosis['kind'] }[];
}

const plainSchemas = new WeakMap<ServerTool, PlainSchema>();

function toTool(tool: ServerTool, server: string, origin: Tool['origin'], listed: boolean): Tool {
  const plain = plainSchemas.get(tool) ?? toPlainSchema(tool.schema);
  plainSchemas.set(tool, plain);
  return { ...tool, shownAs: tool.name, plain, server, origin, listed };
}

function withDistinctNames(tools: Tool[]): Tool[] {
  const byName = Map.groupBy(tools, (tool) => tool.name);
  return tools.map((tool) =>
    byName.get(tool.name)?.length === 1
      ? tool
      : { ...tool, shownAs: `${tool.server.replace(/\W/g, '_')}__${tool.name}` },
  );
}

export const connectionFor = (
  pool: Pool,
  { space }: Pick<Conversation, 'space'>,
  from: Pick<Tool, 'origin' | 'server'>,
  hurry = false,
): Promise<Pick<Connection, 'call' | 'catalogue'>> =>
  from.origin === 'books' && space ? pool.books(space) : pool.server(from.server, hurry);

/** A server that is down is reported, and blocks no other. `down` remembers those, so as not to try each hop. */
export async function openToolbox(
  pool: Pool,
  conversation: Pick<Conversation, 'space' | 'modules' | 'servers'>,
  down = new Map<string, Diagnosis>(),
): Promise<Toolbox> {
  const sources = [
    ...(conversation.space ? [{ server: BOOKS, origin: 'books' as const }] : []),
    ...conversation.servers.map((server) => ({ server, origin: 'server' as const })),
  ];
  const catalogues = await Promise.all(
    sources.map(async (source): Promise<Catalogue | undefined> => {
      if (down.has(source.server)) return undefined;
      try {
        return await (await connectionFor(pool, conversation, source, sources.length > 1)).catalogue();
      } catch (error) {
        if (source.origin === 'books') throw error;
        down.set(source.server, diagnosisOf(error));
        return undefined;
      }
    }),
  );

  const toolbox: Toolbox = { tools: [], instructions: [], off: [], servers: [] };
  let reachesMore = false;
  for (const [index, { server, origin }] of sources.entries()) {
    const catalogue = catalogues[index];
    toolbox.servers.push({
      name: server,
      problem: down.get(server)?.text,
      diagnosis: down.get(server)?.kind,
    });
    if (!catalogue) continue;
    const { callable, listed, off, instructions, hasFront } = chooseTools(
      catalogue,
      origin === 'books' ? conversation.modules : undefined,
    );
    if (catalogue.guide) toolbox.sheet ??= { ...catalogue.guide, server };
    reachesMore ||= hasFront;
    toolbox.off.push(...off);
    toolbox.tools.push(...callable.map((tool) => toTool(tool, server, origin, listed.includes(tool))));
    toolbox.instructions.push({ source: server, text: instructions });
  }
  const own = [READ_FILE, ...(reachesMore ? [MORE_TOOLS] : [])].map((tool) =>
    toTool(tool, HOST, 'host', true),
  );
  return { ...toolbox, tools: withDistinctNames([...toolbox.tools, ...own]) };
}
