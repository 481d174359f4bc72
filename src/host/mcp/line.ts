import type { Transport } from '@modelcontextprotocol/client';
import type { Trouble } from './diagnosis.ts';

/** A transport, with what it knows that the SDK would lose. */
export interface Line {
  kind: 'stdio' | 'http' | 'sse';
  transport: Transport;
  /** Why it is down. */
  trouble(): Trouble | undefined;
  /** What a server that still runs has printed. */
  lastWords?(): string;
  /** The tokens that it has sent, which an answer may repeat. */
  tokens?(): string[];
  /** Tells the server that the session is over. */
  leave?(): Promise<void>;
}
