// servers.json belongs to the person: what hostel does not understand in it is kept, and a mistake is never overwritten.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Json } from '../../contract/meta.ts';
import {
  CommandEntry,
  parseEntry,
  Preset,
  ServerName,
  UrlEntry,
  type ServerEntry,
} from '../../contract/servers.ts';
import { isObject } from '../json.ts';
import { writePrivately } from '../private-file.ts';
import { listed, messageOf } from '../sentences.ts';
import { ServerFault } from './diagnosis.ts';
import { presetUrl } from './presets.ts';

const OWN_KEYS = new Set([...Object.keys(CommandEntry.shape), ...Object.keys(UrlEntry.shape)]);

const fileIn = (home: string) => join(home, 'servers.json');
const mistake = (text: string) => new ServerFault({ kind: 'mistake', step: 'start', text });

/** The parser's own message may quote the file, keys and all. */
function syntaxMistake(error: unknown): string {
  const message = messageOf(error);
  return message.endsWith('is not valid JSON')
    ? `it is not valid JSON (${/^Unexpected token '.'/su.exec(message)?.[0] ?? 'unexpected text'})`
    : message;
}

function readFile(home: string): Json & { mcpServers: Json } {
  const file = fileIn(home);
  try {
    const text = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '';
    const whole: unknown = JSON.parse(text.trim() || '{}');
    if (!isObject(whole)) throw new Error('it must hold an object');
    const { mcpServers = {} } = whole;
    if (!isObject(mcpServers)) throw new Error('"mcpServers" must be an object, with a key for each server');
    return { ...whole, mcpServers };
  } catch (error) {
    throw mistake(`${file} has a mistake: ${syntaxMistake(error)}.`);
  }
}

export const serverNames = (home: string): string[] => Object.keys(readFile(home).mcpServers);

/** A preset may leave its address out. */
export function entryFrom(name: string, given: unknown, place = ''): ServerEntry {
  const preset = Preset.safeParse(isObject(given) && given.preset).data;
  try {
    const { error } = ServerName.safeParse(name);
    if (error) throw new Error(error.issues[0]?.message);
    return parseEntry(preset && isObject(given) ? { url: presetUrl(preset), ...given } : given);
  } catch (error) {
    throw mistake(`"${name}"${place} has a mistake: ${messageOf(error)}.`);
  }
}

/** One server's entry. A mistake in another's does not matter. */
export function serverEntry(home: string, name: string): ServerEntry {
  const { mcpServers } = readFile(home);
  if (Object.hasOwn(mcpServers, name)) return entryFrom(name, mcpServers[name], ' in servers.json');
  const names = Object.keys(mcpServers);
  throw mistake(`servers.json has no server "${name}".${names.length ? ` It has ${listed(names)}.` : ''}`);
}

/** The entry where there is a sound one. */
export function findEntry(home: string, name: string): ServerEntry | undefined {
  try {
    return serverEntry(home, name);
  } catch {
    return undefined;
  }
}

/** Without an entry, the server is removed. */
export function writeEntry(home: string, name: string, entry?: ServerEntry): void {
  const whole = readFile(home);
  const before = whole.mcpServers[name];
  const foreign = Object.entries(isObject(before) ? before : {}).filter(([key]) => !OWN_KEYS.has(key));
  const mcpServers = { ...whole.mcpServers, [name]: entry && { ...entry, ...Object.fromEntries(foreign) } };
  writePrivately(fileIn(home), `${JSON.stringify({ ...whole, mcpServers }, null, 2)}\n`);
}
