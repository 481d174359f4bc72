import type { Status } from '../../contract/conversation.ts';
import { isLoopback } from '../loopback.ts';
import { serverNames } from '../mcp/servers-file.ts';
import { findOllama } from '../model/ollama-program.ts';
import { messageOf } from '../sentences.ts';
import type { Services } from '../services.ts';
import { listSpaces } from '../spaces.ts';
import { hasUnreadableSetting, loadSettings } from '../store/settings.ts';
import { endpointStatus } from './endpoint.ts';

function servers(home: string): Pick<Status, 'servers' | 'serversProblem'> {
  try {
    return { servers: serverNames(home) };
  } catch (error) {
    return { servers: [], serversProblem: messageOf(error) };
  }
}

export async function status(home: string, services: Services): Promise<Status> {
  const { db, runtime } = services;
  const other = endpointStatus(services);
  const [version, models] = await Promise.all([runtime.version(), runtime.installed()]).catch(() => [
    null,
    null,
  ]);
  const { endpoint, models: others } = await other;
  return {
    ollama: {
      url: runtime.url,
      version,
      local: isLoopback(runtime.url),
      reachable: models !== null,
      startable: !models && Boolean(findOllama(runtime.url)),
    },
    endpoint,
    models: [...(models ?? []), ...others],
    spaces: listSpaces(home),
    settings: loadSettings(db),
    ...(hasUnreadableSetting(db) && {
      settingsProblem: 'A saved setting could not be read, so its default is in use.',
    }),
    ...servers(home),
  };
}
