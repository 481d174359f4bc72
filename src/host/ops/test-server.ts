// Does this server start, list and answer, and what would it add to every prompt?
import type { OpArguments } from '../../contract/ops.ts';
import type { ServerEntry, ServerReport } from '../../contract/servers.ts';
import type { Connection } from '../mcp/connection.ts';
import { diagnosisOf } from '../mcp/diagnosis.ts';
import { identityOf, isPicked } from '../mcp/policy.ts';
import { presetOf } from '../mcp/presets.ts';
import { withSecretsRestored } from '../mcp/secrecy.ts';
import { entryFrom, findEntry, serverEntry } from '../mcp/servers-file.ts';
import { estimateTokens } from '../rules/room-and-memory/room.ts';
import type { Services } from '../services.ts';
import type { Database } from '../store/database.ts';
import { isGranted } from '../store/grants.ts';
import { promptSchema } from '../tools/compile-schema.ts';
import { toPlainSchema } from '../tools/plain-schema.ts';

const tokensIn = (text: string) => estimateTokens(text.length, { tokens: 0, characters: 0 });

async function report(
  db: Database,
  server: string,
  entry: ServerEntry,
  connection: Connection,
): Promise<ServerReport> {
  const catalogue = await connection.catalogue();
  await connection.ping();
  const identity = identityOf(entry);
  const tools = catalogue.tools
    .filter(({ personOnly }) => !personOnly)
    .map(({ name, title, description, write, schema }) => ({
      name,
      title,
      description: connection.hide(description),
      write,
      tokens: tokensIn(
        JSON.stringify({ name, description, parameters: promptSchema(toPlainSchema(schema), false) }),
      ),
      picked: isPicked(entry, name),
      always: isGranted(db, { server, identity, tool: name }),
    }));
  const texts = [catalogue, ...catalogue.modules].map(({ instructions }) => instructions);
  const instructions = connection.hide(texts.join('\n').trim());
  const instructionTokens = tokensIn(instructions);
  const tokens = tools.reduce((sum, tool) => sum + (tool.picked ? tool.tokens : 0), instructionTokens);
  return {
    ok: true,
    transport: connection.transport,
    preset: presetOf(entry),
    tools,
    instructions,
    instructionTokens,
    tokens,
  };
}

/** On a connection of its own, so that a test disturbs no conversation. */
export async function testServer(
  home: string,
  { db, pool }: Services,
  { server, entry: given }: OpArguments<'test-server'>,
): Promise<ServerReport> {
  let connection: Connection | undefined;
  try {
    const entry = given
      ? withSecretsRestored(entryFrom(server, given), findEntry(home, server))
      : serverEntry(home, server);
    connection = await pool.trial(server, entry);
    return await report(db, server, entry, connection);
  } catch (error) {
    return { ok: false, diagnosis: diagnosisOf(error) };
  } finally {
    await connection?.close();
  }
}
