// A receipt is stored as the write left it. The books may have undone that write since, or been replaced.
import { isDeepStrictEqual } from 'node:util';
import { type ToolOutput, typedBooks } from '../../contract/books.ts';
import type { Entry } from '../../contract/events.ts';
import type { Services } from '../services.ts';
import { requireConversation } from '../store/conversations.ts';
import { type Attempt, openTranscript } from '../store/transcript.ts';
import { BOOKS } from '../tools/toolbox.ts';

type Logged = ToolOutput<'core_receipts'>;

/** An id in the log is only the same write if it is also of the same turn. */
function asLogged(attempt: Attempt, { writes, applied }: Logged): Attempt {
  const { undo: _undo, gone: _gone, applied: _applied, ...plain } = attempt;
  if (attempt.status === 'proposed') {
    const own = applied.flatMap(({ turn, ...apply }) => (turn === attempt.turn ? [apply] : []));
    return own.length > 0 ? { ...plain, applied: own } : plain;
  }
  const id = attempt.trace.undo?.arguments.id;
  const write = writes.find(({ turn, undo }) => turn === attempt.turn && undo.arguments.id === id);
  if (write) return { ...plain, undo: write.undone ? 'done' : 'possible' };
  return attempt.undo === 'done' ? attempt : { ...plain, gone: true };
}

/** Brings a conversation's receipts in line with its books' audit log. Rejects if the books cannot say. */
export async function checkReceipts(
  { db, pool }: Services,
  conversation: string,
  emit: (entry: Entry) => void = () => {},
): Promise<void> {
  const { space } = requireConversation(db, conversation);
  const receipted = () =>
    openTranscript(db, conversation, emit)
      .attempts()
      .filter(({ server, status, trace }) => server === BOOKS && (trace.undo ?? status === 'proposed'));
  const asked = receipted();
  if (!space || asked.length === 0) return;
  const turns = [...new Set(asked.map(({ turn }) => turn))];
  const connection = await pool.books(space);
  const books = typedBooks((tool, input) => connection.call(tool, input, { actor: 'person' }));
  const logged = await books.read('core_receipts', { turns });
  // A write made while the books were answering may not be in their answer.
  for (const attempt of receipted().filter(({ id }) => asked.some((one) => one.id === id))) {
    const now = asLogged(attempt, logged);
    if (!isDeepStrictEqual(now, attempt)) openTranscript(db, conversation, emit).update(now);
  }
}

/** A conversation can still be read, and gone on with, while its books cannot answer. */
export const checkReceiptsIfAble = (...request: Parameters<typeof checkReceipts>) =>
  checkReceipts(...request).catch(() => {});
