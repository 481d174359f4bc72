// Listing, saving and removing servers, and signing in to them.
import type { Conversation } from '../../contract/conversation.ts';
import type { OpArguments, OpReply } from '../../contract/ops.ts';
import type { Diagnosis, Server, UrlEntry } from '../../contract/servers.ts';
import { presetOf } from '../mcp/presets.ts';
import { withSecretsHidden, withSecretsRestored } from '../mcp/secrecy.ts';
import { entryFrom, findEntry, serverEntry, serverNames, writeEntry } from '../mcp/servers-file.ts';
import { messageOf } from '../sentences.ts';
import type { Services } from '../services.ts';
import { forgetGrants } from '../store/grants.ts';
import { openToolbox, type Toolbox } from '../tools/toolbox.ts';

export async function listServers(home: string, { signIns }: Services): Promise<OpReply<'servers'>> {
  async function describe(name: string): Promise<Server> {
    try {
      const entry = serverEntry(home, name);
      const signIn = 'url' in entry ? await signIns.state(name, entry) : 'none';
      return { name, entry: withSecretsHidden(entry), preset: presetOf(entry), signIn };
    } catch (error) {
      return { name, problem: messageOf(error), signIn: 'none' };
    }
  }
  try {
    return { servers: await Promise.all(serverNames(home).map(describe)) };
  } catch (error) {
    return { servers: [], problem: messageOf(error) };
  }
}

export async function saveServer(
  home: string,
  { pool, signIns, emit }: Services,
  { server, entry: given, replace }: OpArguments<'save-server'>,
): Promise<null> {
  if (!replace && serverNames(home).includes(server))
    throw new Error(`There is already a server named "${server}".`);
  const before = findEntry(home, server);
  const entry = withSecretsRestored(entryFrom(server, given), before);
  writeEntry(home, server, entry);
  emit({ type: 'servers' });
  if (entry.disabled) await pool.drop(server);
  if (before && 'url' in before && !('url' in entry && entry.url === before.url))
    await signIns.signOut(server, before);
  return null;
}

export async function removeServer(
  home: string,
  { db, pool, signIns, emit }: Services,
  server: string,
): Promise<null> {
  if (!serverNames(home).includes(server)) throw new Error(`There is no server named "${server}".`);
  const before = findEntry(home, server);
  writeEntry(home, server);
  forgetGrants(db, server);
  emit({ type: 'servers' });
  await pool.drop(server);
  if (before && 'url' in before) await signIns.signOut(server, before);
  return null;
}

function addressOf(home: string, server: string): UrlEntry {
  const entry = serverEntry(home, server);
  if ('url' in entry) return entry;
  throw new Error(
    `The server "${server}" is a command, so it has no sign-in. A key goes in its environment.`,
  );
}

export async function signIn(home: string, { pool, signIns }: Services, server: string): Promise<null> {
  const entry = addressOf(home, server);
  const knock = () =>
    pool.trial(server, entry).then(
      (connection) => connection.close(),
      () => {},
    );
  await signIns.signIn(server, entry, knock);
  // Who is signed in decides its instructions and its tools.
  await pool.drop(server);
  return null;
}

export async function signOut(
  home: string,
  { pool, signIns }: Services,
  server: string,
): Promise<OpReply<'signout'>> {
  const entry = addressOf(home, server);
  await pool.drop(server);
  return { revoked: await signIns.signOut(server, entry) };
}

/** A conversation's toolbox, once each server that needs it has had its sign-in. One that fails blocks no other. */
export async function signedInToolbox(
  home: string,
  services: Services,
  conversation: Conversation,
): Promise<Toolbox> {
  const first = await openToolbox(services.pool, conversation);
  const needy = first.servers.filter(({ diagnosis }) => diagnosis === 'needs-sign-in');
  const down = new Map<string, Diagnosis>();
  for (const { name } of needy)
    await signIn(home, services, name).catch((error: unknown) =>
      down.set(name, { kind: 'needs-sign-in', step: 'start', text: messageOf(error) }),
    );
  return needy.length ? openToolbox(services.pool, conversation, down) : first;
}
