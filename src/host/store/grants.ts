// The tools that the person has allowed for good. Not in servers.json, so that no file can grant one.
import type { Database } from './database.ts';

export interface Grant {
  server: string;
  /** Of the program or address that had the name when the person agreed. */
  identity: string;
  tool: string;
}

export const isGranted = (db: Database, grant: Grant): boolean =>
  db
    .prepare('SELECT 1 FROM grants WHERE server = :server AND identity = :identity AND tool = :tool')
    .get(grant) !== undefined;

export function saveGrant(db: Database, grant: Grant): void {
  db.prepare('INSERT OR REPLACE INTO grants VALUES (:server, :tool, :identity)').run(grant);
}

/** Without a tool, all of that server's. */
export function forgetGrants(db: Database, server: string, tool?: string): void {
  db.prepare('DELETE FROM grants WHERE server = ? AND tool = coalesce(?, tool)').run(server, tool ?? null);
}
