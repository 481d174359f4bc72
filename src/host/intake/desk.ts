import type { Event } from '../../contract/events.ts';
import type { Shelf } from '../files/shelf.ts';
import type { Pool } from '../mcp/pool.ts';
import type { Database } from '../store/database.ts';

/** What the parts of intake share. */
export interface Desk {
  home: string;
  services: { db: Database; pool: Pool; shelf: Shelf; emit: (event: Event) => void };
  closing: AbortSignal;
  /** Says that the queue has changed. */
  changed(): void;
}
