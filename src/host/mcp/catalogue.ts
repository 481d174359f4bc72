// A server's tools and instructions, read to the last page.
import type { Client } from '@modelcontextprotocol/client';
import { z } from 'zod';
import { Json, ListMeta, ToolMeta } from '../../contract/meta.ts';

const MAX_PAGES = 200;

/** Where a tool's arguments go, for one on another server. */
export interface Reach {
  /** Equal for as long as the server is the same program or address. */
  identity: string;
  /** The host of a server that is reached by its address. */
  host?: string;
  asksEachTime: boolean;
}

export interface ServerTool {
  name: string;
  title: string;
  description: string;
  schema: Json;
  /** Any tool that is not marked read-only. */
  write: boolean;
  destructive: boolean;
  /** It says that it deals with the world outside its server. */
  openWorld?: boolean;
  module?: string;
  needs?: string;
  when?: string;
  proposes?: boolean;
  applies?: boolean;
  personOnly: boolean;
  reach?: Reach;
}

export interface Catalogue extends ListMeta {
  tools: ServerTool[];
}

export const hostelMeta = <Schema extends z.ZodType>(schema: Schema) =>
  z.object({ hostel: schema }).optional().catch(undefined);

export const Page = z.object({ nextCursor: z.string().nullish() });

/** The items that fit. The SDK's own schemas reject a whole list for one odd item. */
export const soundItems = <Item extends z.ZodType>(item: Item) =>
  z.array(z.unknown()).transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));

const ToolPage = Page.extend({
  _meta: hostelMeta(ListMeta),
  tools: soundItems(
    z.object({
      name: z.string(),
      title: z.string().optional().catch(undefined),
      description: z.string().catch(''),
      inputSchema: Json.catch({}),
      annotations: Json.catch({}),
      execution: Json.catch({}),
      _meta: hostelMeta(ToolMeta),
    }),
  ),
});

export async function readPages<Schema extends z.ZodType<z.infer<typeof Page>>>(
  client: Client,
  method: 'tools/list' | 'prompts/list' | 'resources/list',
  schema: Schema,
  timeout: number,
): Promise<z.output<Schema>[]> {
  const pages: z.output<Schema>[] = [];
  let cursor: string | undefined;
  while (pages.length < MAX_PAGES) {
    const page = schema.parse(await client.request({ method, params: { cursor } }, Json, { timeout }));
    pages.push(page);
    if (!page.nextCursor) return pages;
    cursor = page.nextCursor;
  }
  throw new Error(`the list did not end after ${MAX_PAGES} pages`);
}

export async function readCatalogue(client: Client, timeout: number): Promise<Catalogue> {
  const pages = client.getServerCapabilities()?.tools
    ? await readPages(client, 'tools/list', ToolPage, timeout)
    : [];
  // A tool that runs only as a task cannot be called without that extension.
  const callable = pages
    .flatMap((page) => page.tools)
    .filter(({ execution }) => execution.taskSupport !== 'required');
  const tools = [...new Map(callable.map((tool) => [tool.name, tool])).values()];
  return {
    instructions: client.getInstructions() ?? '',
    modules: [],
    ...pages.findLast((page) => page._meta)?._meta?.hostel,
    tools: tools.map(({ name, title, description, inputSchema, annotations, _meta }) => ({
      name,
      title:
        title ?? (typeof annotations.title === 'string' ? annotations.title : name.replace(/[_-]+/g, ' ')),
      description,
      schema: inputSchema,
      write: annotations.readOnlyHint !== true,
      destructive: annotations.readOnlyHint !== true && annotations.destructiveHint !== false,
      openWorld: annotations.openWorldHint === true,
      module: _meta?.hostel.module,
      needs: _meta?.hostel.needs,
      when: _meta?.hostel.when,
      proposes: _meta?.hostel.proposes,
      applies: _meta?.hostel.applies,
      personOnly: _meta?.hostel.personOnly ?? false,
    })),
  };
}
