// A real host with no conversation and no model, for what the person does with servers by hand.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Event } from '../../../contract/events.ts';
import type { Json } from '../../../contract/meta.ts';
import { createHost, type HostOptions } from '../../host.ts';
import { PROGRAMS, tempHome } from '../../testing/harness.ts';

/** Without `mcpServers`, servers.json is left as it is. */
export function bareHost(
  mcpServers?: Json,
  { home = tempHome(), emit, ...options }: Partial<HostOptions> = {},
) {
  const file = join(home, 'servers.json');
  if (mcpServers) writeFileSync(file, JSON.stringify({ mcpServers }));
  const events: Event[] = [];
  const host = createHost({
    home,
    programs: PROGRAMS,
    warm: false,
    emit: (event) => (events.push(Event.parse(event)), emit?.(event)),
    ...options,
  });
  onTestFinished(() => host.close());
  return {
    home,
    host,
    events,
    file,
    saved: () => readFileSync(file, 'utf8'),
    call: (server: string, tool: string, args: Json = {}) =>
      host.run('call', { server, tool, arguments: args }),
  };
}

/** Closes a stand-in when the test ends. */
export async function during<Server extends { close(): Promise<void> }>(
  starting: Promise<Server>,
): Promise<Server> {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}
