// What the books and the fixture servers hold, read as the person. Checks go by this, never by the model's words.
import { z } from 'zod';
import { type ToolItem, typedBooks } from '../contract/books.ts';
import type { Json } from '../contract/meta.ts';
import { isObject, parseJson } from '../host/json.ts';
import type { Cast } from './cast.ts';
import type { Driver } from './driver.ts';
import type { PersonCall } from './script.ts';

const ALL = { limit: 1000 };

const Changes = z.object({ items: z.array(z.unknown()) });

export type StoredRow = Pick<
  ToolItem<'purch_transactions'>,
  'date' | 'amount' | 'description' | 'status' | 'category'
>;

export type Records = ReturnType<typeof openRecords>;

export function openRecords(call: Driver['call'], { modules, servers }: Pick<Cast, 'modules' | 'servers'>) {
  async function read(asked: PersonCall): Promise<Json> {
    const { status, text } = await call(asked);
    const result = parseJson(text);
    if (status !== 'done' || !isObject(result)) throw new Error(`${asked.tool} gave: ${text}`);
    return result;
  }

  const books = typedBooks((tool, input) => call({ tool, arguments: input }));

  return {
    read,
    proposal: () => books.read('purch_proposal'),
    rows: async (): Promise<StoredRow[]> => (await books.read('purch_transactions', ALL)).items,
    /** How many writes have been committed. A proposal saves nothing, so it is none. */
    async writes(): Promise<number> {
      const logged = modules ? (await books.read('core_audit', ALL)).items : [];
      const changes = servers.includes('jobs')
        ? Changes.parse(await read({ server: 'jobs', tool: 'changes', arguments: {} })).items
        : [];
      const writes = logged.filter(
        ({ command, ok, undoable, undone_by }) => undoable || undone_by || (ok && command === 'core_undo'),
      );
      return writes.length + changes.length;
    },
  };
}
