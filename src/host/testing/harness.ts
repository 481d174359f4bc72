// A real host in a fresh folder, with the real books, worker and MCP servers, and a scripted Ollama.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Event } from '../../contract/events.ts';
import type { Json } from '../../contract/meta.ts';
import type { OpInput } from '../../contract/ops.ts';
import { createHost, type Host, type HostOptions } from '../host.ts';
import { scriptedOllama, type Script, type ScriptedReply } from './scripted-ollama.ts';

/** As last built, since a bundle starts three times as fast as its sources. */
const built = (file: string) => join(import.meta.dirname, '../../../out/main', file);

export const PROGRAMS = { books: built('books.js'), worker: built('worker.js') };
export const PLENTY = { available: 30e9, total: 32e9, pressure: 'normal' } as const;

export const calls = (name: string, args: Json = {}): ScriptedReply => ({
  calls: [{ name, arguments: args }],
});

export function tempHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'hostel-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export const hostOn = (home: string, ollama: string): Host =>
  createHost({ home, programs: PROGRAMS, emit() {}, ollama, warm: false, sampleMemory: async () => PLENTY });

export interface Setup extends Partial<Pick<HostOptions, 'warm' | 'sampleMemory' | 'patience'>> {
  script?: Script;
  /** How the conversation starts. By default it has the notes server and no books. */
  connect?: OpInput<'connect'>;
  /** More entries for servers.json, beside `notes` and its twin `jottings`. */
  servers?: Json;
  /** The person's answer to a question, by its reason. By default they allow all but a repeat. */
  allow?: (reason: string) => boolean | undefined;
}

export async function startHost({
  script,
  connect = { servers: ['notes'] },
  servers,
  allow,
  ...options
}: Setup = {}) {
  const home = tempHome();
  const log = join(home, 'calls.jsonl');
  const notes = {
    command: process.execPath,
    args: [join(import.meta.dirname, 'notes-server.ts')],
    env: { CALLS: log },
  };
  writeFileSync(
    join(home, 'servers.json'),
    JSON.stringify({ mcpServers: { notes, jottings: notes, ...servers } }),
  );
  const ollama = await scriptedOllama(script);
  const events: Event[] = [];
  const conversation = 'test';

  function emit(event: Event): void {
    events.push(Event.parse(event));
    if (event.type !== 'approval') return;
    const answer = allow ? allow(event.reason) : !['repeat', 'unknown-outcome'].includes(event.reason);
    if (answer !== undefined)
      void host.run('decide', { conversation: event.conversation, approval: event.approval, allow: answer });
  }
  const open = () =>
    createHost({
      home,
      programs: PROGRAMS,
      emit,
      ollama: ollama.url,
      warm: false,
      sampleMemory: async () => PLENTY,
      ...options,
    });
  let host: Host = open();
  onTestFinished(async () => {
    await host.close();
    await ollama.close();
  });
  await host.run('connect', { conversation, ...connect });

  return {
    home,
    ollama,
    events,
    conversation,
    get host() {
      return host;
    },
    attach: (name: string, text: string) =>
      host.run('attach', { conversation, name, base64: Buffer.from(text).toString('base64') }),
    say(this: void, text: string, ...replies: ScriptedReply[]) {
      ollama.reply(...replies);
      return host.run('say', { conversation, text });
    },
    async restart(this: void) {
      await host.close();
      host = open();
      return host.run('connect', { conversation });
    },
    /** What the notes servers were sent. */
    received: (): { name: string; arguments: Json }[] =>
      existsSync(log)
        ? readFileSync(log, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line))
        : [],
    /** The rules that have stepped in. */
    notices: () => events.flatMap((event) => (event.type === 'notice' ? event.rule : [])),
    /** The last message of the latest request. */
    lastTold: () => ollama.requests.at(-1)?.messages.at(-1)?.content ?? '',
  };
}
