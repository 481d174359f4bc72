import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The one folder that holds everything, the same for the window and the command. */
export function findHome(env: NodeJS.ProcessEnv = process.env): string {
  if (env.HOSTEL_HOME) return resolve(env.HOSTEL_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/hostel');
  return join(env.APPDATA || env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'hostel');
}
