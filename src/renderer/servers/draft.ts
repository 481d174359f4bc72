// A server as its form holds it, and the ways between that and an entry of servers.json. Pure.
import { join, split } from 'shlex';
import { parseEntry, type ServerEntry } from '../../contract/servers.ts';

export type Pairs = [name: string, value: string][];

export interface Draft {
  name: string;
  kind: 'command' | 'url';
  commandLine: string;
  env: Pairs;
  url: string;
  headers: Pairs;
  timeout: string;
  /** What it was made from, for the settings that the form does not show. */
  base?: ServerEntry;
}

export const EMPTY_DRAFT: Draft = {
  name: '',
  kind: 'command',
  commandLine: '',
  env: [],
  url: '',
  headers: [],
  timeout: '',
};

export function toDraft(name: string, base: ServerEntry): Draft {
  const draft = { ...EMPTY_DRAFT, name, base, timeout: String(base.timeoutSeconds ?? '') };
  return 'url' in base
    ? { ...draft, kind: 'url', url: base.url, headers: Object.entries(base.headers ?? {}) }
    : {
        ...draft,
        commandLine: join([base.command, ...(base.args ?? [])]),
        env: Object.entries(base.env ?? {}),
      };
}

function toRecord(pairs: Pairs) {
  const named = pairs.filter(([name]) => name.trim()).map(([name, value]) => [name.trim(), value] as const);
  return named.length ? Object.fromEntries(named) : undefined;
}

function wordsOf(commandLine: string): string[] {
  try {
    return split(commandLine);
  } catch {
    throw new Error('The command has a quotation mark that is not closed.');
  }
}

export function toEntry({ kind, commandLine, env, url, headers, timeout, base }: Draft): ServerEntry {
  const kept = { ...(base && kind in base && base), timeoutSeconds: timeout ? Number(timeout) : undefined };
  if (kind === 'url') return { ...kept, url: url.trim(), headers: toRecord(headers) };
  const [command = '', ...args] = wordsOf(commandLine);
  return { ...kept, command, args, env: toRecord(env) };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function parseJson(text: string): unknown {
  try {
    // A piece cut from the middle of a file lacks its braces.
    return JSON.parse(text.startsWith('"') ? `{${text.replace(/,$/, '')}}` : text);
  } catch (error) {
    throw new Error(`That is not JSON: ${(error as SyntaxError).message}`, { cause: error });
  }
}

/** The servers in another client's settings: all of its file, some of its entries, or one entry alone. */
export function pastedDrafts(text: string): Draft[] {
  const whole = parseJson(text.trim());
  const servers =
    isObject(whole) &&
    ('command' in whole || 'url' in whole ? { '': whole } : (whole.mcpServers ?? whole.servers ?? whole));
  const drafts = Object.entries(isObject(servers) ? servers : {}).map(([name, given]) => {
    try {
      const url = isObject(given) && (given.serverUrl ?? given.httpUrl);
      return toDraft(name, parseEntry(url ? { ...given, url } : given));
    } catch (error) {
      throw new Error(`"${name}" has a mistake: ${(error as Error).message}.`, { cause: error });
    }
  });
  if (drafts.length === 0) throw new Error('There is no server in that.');
  return drafts;
}
