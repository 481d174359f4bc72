import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Catalogue } from '../mcp/connection.ts';
import { createPool } from '../mcp/pool.ts';

/** Only running books can say what they offer, so this asks a throwaway set and leaves no space behind. */
export async function bundledCatalogue(home: string, booksProgram: string): Promise<Catalogue> {
  const scratch = await mkdtemp(join(home, 'scratch-'));
  const pool = createPool({ home: scratch, booksProgram, onCommit: () => {} });
  try {
    return await (await pool.books('scratch')).catalogue();
  } finally {
    await pool.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
