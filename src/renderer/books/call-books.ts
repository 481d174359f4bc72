import type { z } from 'zod';
import type { Json } from '../../contract/meta.ts';
import { ask } from '../bridge/ask.ts';

/** One tool call on these books, as the person. Rejects with the reason unless it was done. */
export async function callBooks(space: string, tool: string, input: Json = {}) {
  const result = await ask('call', { space, tool, arguments: input });
  if (result.status !== 'done') throw new Error(result.summary ?? result.text);
  return result;
}

export const readBooks = async <Shape>(space: string, tool: string, shape: z.ZodType<Shape>, input?: Json) =>
  shape.parse(JSON.parse((await callBooks(space, tool, input)).text));

export type BooksResult = Awaited<ReturnType<typeof callBooks>>;
