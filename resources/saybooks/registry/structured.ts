// A result travels twice, as text and as `structuredContent`, and clients end a stdio message at 10 MiB.
import type { Answer } from './call.ts';
import type { Json } from './tool.ts';

/** Less some room for the envelope, and for the start of the next message in the same chunk. */
const LONGEST_MESSAGE = 10 * 2 ** 20 - 2 ** 17;

const bytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** Escaping a JSON text at most doubles it, so most answers are known to fit without being written out. */
export const fitsTwice = ({ content: [{ text }], ...rest }: Answer) =>
  3 * Buffer.byteLength(text) + bytes(rest) < LONGEST_MESSAGE;

/** The text is always whole. Where both do not fit, the structured copy is a shorter page, or is left out. */
export function withStructure(answer: Answer, result: Json, offset: number): Answer {
  if (fitsTwice(answer)) return { ...answer, structuredContent: result };
  const room = LONGEST_MESSAGE - bytes(answer);
  let copy = result;
  // With no room at all, only a client without the limit can read the answer, and it may as well have both.
  let size = Buffer.byteLength(answer.content[0].text);
  while (room > 0 && size > room) {
    if (!Array.isArray(copy.items) || !('count' in copy) || copy.items.length < 2) return answer;
    const items = copy.items.slice(0, copy.items.length / 2);
    copy = { ...copy, items, next_offset: offset + items.length };
    size = bytes(copy);
  }
  return { ...answer, structuredContent: copy };
}
