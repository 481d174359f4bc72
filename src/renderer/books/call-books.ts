import type { z } from 'zod';
import { create } from 'zustand';
import type { Json } from '../../contract/meta.ts';
import { ask } from '../bridge/ask.ts';

/** One tool call on these books, as the person. Rejects with the reason unless it was done. */
export async function callBooks(space: string, tool: string, input: Json = {}) {
  const result = await ask('call', { space, tool, arguments: input });
  if (result.status !== 'done') throw new Error(result.summary ?? result.text);
  return result;
}

/** The books of each read that has not been answered yet. */
const useReads = create<{ space: string }[]>(() => []);
export const useIsReading = (space: string) =>
  useReads((reads) => reads.some((read) => read.space === space));

export async function readBooks<Shape>(space: string, tool: string, shape: z.ZodType<Shape>, input?: Json) {
  const read = { space };
  useReads.setState((reads) => [...reads, read], true);
  try {
    return shape.parse(JSON.parse((await callBooks(space, tool, input)).text));
  } finally {
    useReads.setState((reads) => reads.filter((other) => other !== read), true);
  }
}

export type BooksResult = Awaited<ReturnType<typeof callBooks>>;
