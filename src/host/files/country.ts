import { typedBooks } from '../../contract/books.ts';
import type { Pool } from '../mcp/pool.ts';
import { isNewSpace } from '../spaces.ts';

/** A client's country. It only ranks an answer, so books that cannot say hold nothing up. */
export async function countryOf(home: string, pool: Pool, space: string): Promise<string | null | undefined> {
  if (isNewSpace(home, space)) return undefined;
  const books = typedBooks(async (tool, input) => {
    const { status, text, meta } = await (await pool.books(space)).call(tool, input, { actor: 'person' });
    return { ...meta, status, text };
  });
  return books.read('gl_client').then(
    ({ country }) => country,
    () => undefined,
  );
}
