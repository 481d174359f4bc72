// Entries for servers.json: the reference servers that others wrote, and this folder's own.
import { fileURLToPath } from 'node:url';

const node = (...args: string[]) => ({ command: process.execPath, args });
const published = (name: string, ...args: string[]) =>
  node(fileURLToPath(import.meta.resolve(`@modelcontextprotocol/server-${name}/dist/index.js`)), ...args);
const own = (name: string, ...args: string[]) => node(`${import.meta.dirname}/${name}-server.ts`, ...args);

export const EVERYTHING = published('everything', 'stdio');
export const filesystemIn = (folder: string) => published('filesystem', folder);
export const memoryIn = (file: string) => ({ ...published('memory'), env: { MEMORY_FILE_PATH: file } });

export const GATEWAY = own('gateway');
export const newOverStdio = (legacy: 'reject' | 'serve') => own('new', legacy);
export const odd = (quirk = 'none') => own('odd', quirk);
export const dying = (words: string, code = 1) =>
  node('-e', `console.error(${JSON.stringify(words)}); process.exit(${code})`);
export const MISSING = { command: 'no-such-program-for-hostel' };
