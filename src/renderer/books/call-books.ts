import { create } from 'zustand';
import { type Given, type ToolName, typedBooks } from '../../contract/books.ts';
import type { ToolCall } from '../../contract/meta.ts';
import { ask } from '../bridge/ask.ts';

const booksOf = (space: string) =>
  typedBooks((tool, input) => ask('call', { space, tool, arguments: input }));

/** One tool call on these books, as the person. Rejects with `NotDone` unless it was done. */
export const callBooks = <Name extends ToolName>(space: string, tool: Name, ...input: Given<Name>) =>
  booksOf(space).call(tool, ...input);

/** Sends the call that a result named as its undo. */
export const undoInBooks = (space: string, undo: ToolCall) =>
  callBooks(space, undo.tool as ToolName, undo.arguments);

/** The books of each read that has not been answered yet. */
const useReads = create<{ space: string }[]>(() => []);
export const useIsReading = (space: string) =>
  useReads((reads) => reads.some((read) => read.space === space));

export async function readBooks<Name extends ToolName>(space: string, tool: Name, ...input: Given<Name>) {
  const read = { space };
  useReads.setState((reads) => [...reads, read], true);
  try {
    return await booksOf(space).read(tool, ...input);
  } finally {
    useReads.setState((reads) => reads.filter((other) => other !== read), true);
  }
}
