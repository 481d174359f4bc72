// Books on saybooks.io, among the choices for a new conversation. Each space is a server with its own sign-in.
import type { Server } from '../../contract/servers.ts';
import { isUsable } from './server-list.ts';

// No local space's name starts with a blank.
export const NEW_HOSTED = '\t';

export const hostedOptions = (servers: Server[]) => [
  ...servers
    .filter((server) => server.preset === 'saybooks' && isUsable(server))
    .map(({ name }) => ({ value: NEW_HOSTED + name, label: name })),
  { value: NEW_HOSTED, label: 'Books on saybooks.io…' },
];

/** The server that a choice stands for, if it is one of these. */
export function hostedServer(choice: string, newName: string): string | undefined {
  if (!choice.startsWith(NEW_HOSTED)) return undefined;
  return choice.slice(NEW_HOSTED.length) || `${newName.trim()} on saybooks.io`;
}
