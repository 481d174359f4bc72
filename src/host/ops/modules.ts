import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Module } from '../../contract/meta.ts';
import { createPool } from '../mcp/pool.ts';

/** Only running books can say what they offer, so this asks a throwaway set and leaves no space behind. */
export async function offeredModules(home: string, booksProgram: string): Promise<Module[]> {
  const scratch = await mkdtemp(join(home, 'scratch-'));
  const pool = createPool({ home: scratch, booksProgram, onCommit: () => {} });
  try {
    return (await (await pool.books('scratch')).catalogue()).modules;
  } finally {
    await pool.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
