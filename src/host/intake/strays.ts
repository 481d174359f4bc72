// A model may import one attached statement by itself, outside the queue. If that opens an account which another
// client has, the receipt says so, as it would for a file named to the command.
import type { ToolOutput } from '../../contract/books.ts';
import type { SentFile } from '../files/sent-files.ts';
import type { CallResult } from '../mcp/calls.ts';
import { listSpaces } from '../spaces.ts';
import { IMPORT } from './books.ts';
import { lookAcrossClients } from './clients.ts';
import type { Desk } from './desk.ts';
import { alsoElsewhere } from './whose.ts';

export interface FileCall {
  space: string;
  tool: string;
  file: SentFile;
}

export async function flagStray(
  desk: Desk,
  { space, tool, file }: FileCall,
  result: CallResult,
): Promise<CallResult> {
  if (tool !== IMPORT || result.status !== 'done') return result;
  const statement = (JSON.parse(result.text) as ToolOutput<typeof IMPORT>).account_new && file.statement();
  if (!statement) return result;
  const others = listSpaces(desk.home).filter((other) => other !== space);
  const [found] = await lookAcrossClients(desk, others, [statement]).catch(() => []);
  const text = found && alsoElsewhere(space, found);
  if (!text) return result;
  const { flags = [], flagged = [] } = result.meta;
  const flag = { code: 'other-client', text, mend: 'person' } as const;
  return { ...result, meta: { ...result.meta, flags: [...flags, text], flagged: [...flagged, flag] } };
}
