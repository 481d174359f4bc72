// What the books and the fixture servers hold, read as the person. Checks go by this, never by the model's words.
import { z } from 'zod';
import type { Json } from '../contract/meta.ts';
import { isObject, parseJson } from '../host/json.ts';
import type { Cast } from './cast.ts';
import type { Driver } from './driver.ts';
import type { PersonCall } from './script.ts';

const ALL = { limit: 1000 };

const StoredRow = z.object({
  date: z.string(),
  amount: z.int(),
  description: z.string(),
  status: z.string(),
  category: z.string(),
});
export type StoredRow = z.infer<typeof StoredRow>;

const itemsOf = <Item extends z.ZodType>(item: Item, result: unknown) =>
  z.object({ items: z.array(item) }).parse(result).items;

export type Records = ReturnType<typeof openRecords>;

export function openRecords(call: Driver['call'], { modules, servers }: Pick<Cast, 'modules' | 'servers'>) {
  async function read(asked: PersonCall): Promise<Json> {
    const { status, text } = await call(asked);
    const result = parseJson(text);
    if (status !== 'done' || !isObject(result)) throw new Error(`${asked.tool} gave: ${text}`);
    return result;
  }

  return {
    read,
    rows: async () => itemsOf(StoredRow, await read({ tool: 'purch_transactions', arguments: ALL })),
    /** How many writes have been committed. A proposal saves nothing, so it is none. */
    async writes(): Promise<number> {
      const logged = modules
        ? itemsOf(
            z.object({ command: z.string(), ok: z.boolean() }),
            await read({ tool: 'core_audit', arguments: ALL }),
          )
        : [];
      const changes = servers.includes('jobs')
        ? itemsOf(z.unknown(), await read({ server: 'jobs', tool: 'changes', arguments: {} }))
        : [];
      return (
        logged.filter(({ command, ok }) => ok && command !== 'purch_propose_review').length + changes.length
      );
    },
  };
}
