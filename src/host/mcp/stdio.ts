// A server as a child process. The SDK's own transport drops the exit code, and ends only the direct child,
// which for `npx` is not the server.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { ReadBuffer, serializeMessage, type Transport } from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import type { CommandEntry } from '../../contract/servers.ts';
import { messageOf } from '../sentences.ts';
import { asksForKey, Trouble } from './diagnosis.ts';
import type { Line } from './line.ts';

const STDERR_KEPT = 8000;
const STDERR_SHOWN = 800;
const GRACE_MS = 1500;
/** Beside the SDK's few, what a server needs to find its way. It gets none of the person's other variables. */
const PASSED_ON = /^(TMPDIR|TZ|LANG|LC_\w+|(HTTPS?|NO|ALL)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE)$/i;
/** Its input ends when hostel does, even by a kill, and then it ends the server's process group. */
const REAPER = 'read _; kill -TERM "-$0" && sleep 2 && kill -KILL "-$0"';

function signalGroup({ pid }: ChildProcessWithoutNullStreams, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // Nothing of it is left.
  }
}

/** The end of stderr without stack frames, which would push the cause out of view. */
function lastWords(stderr: string): string {
  const text = stripVTControlCharacters(stderr)
    .replace(/^[ \t]+at .*\n?/gm, '')
    .trim();
  return text.length > STDERR_SHOWN ? `…${text.slice(-STDERR_SHOWN).toWellFormed()}` : text;
}

function exitTrouble(code: number | null, signal: string | null, stderr: string): Trouble {
  const words = lastWords(stderr);
  const said = words ? ` Its last words:\n${words}` : ' It printed no reason.';
  if (asksForKey(words))
    return new Trouble('needs-key', `needs a key in its environment.${said}`, { unsent: false });
  return new Trouble('exited', `exited ${signal ? `on ${signal}` : `with code ${code}`}.${said}`, {
    unsent: false,
  });
}

function spawnTrouble(error: unknown, { command, cwd }: CommandEntry): Trouble {
  const cannot = (cause: string) => `could not be started: ${cause}`;
  if (cwd && !existsSync(cwd)) return new Trouble('not-found', cannot(`the folder "${cwd}" was not found.`));
  const code = error instanceof Error && 'code' in error && error.code;
  if (code === 'EACCES')
    return new Trouble('failed', cannot(`"${command}" is not a program that may be run.`));
  if (code !== 'ENOENT') return new Trouble('failed', cannot(`${messageOf(error)}.`));
  const hint = /\s/.test(command) ? 'Its arguments belong in "args".' : 'Install it, or give its full path.';
  return new Trouble('not-found', cannot(`the command "${command}" was not found. ${hint}`));
}

/** `hide` takes the secrets out of stderr before it is cut. */
export function stdioLine(
  entry: CommandEntry,
  hide: (text: string) => string,
  onStderr?: (text: string) => void,
): Line {
  const inherited = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
  const env = { ...getDefaultEnvironment(), ...Object.fromEntries(inherited), ...entry.env };
  const buffer = new ReadBuffer();
  let child: ChildProcessWithoutNullStreams | undefined;
  let gone = Promise.resolve();
  let trouble: Trouble | undefined;
  let stderr = '';

  function read(data: Buffer): void {
    try {
      buffer.append(data);
    } catch {
      trouble ??= new Trouble('failed', 'sent a message larger than 10 MB.', { unsent: false });
      return void transport.close();
    }
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        transport.onmessage?.(message);
      } catch {
        // Servers print banners and logs among their messages.
      }
    }
  }

  async function watch(server: ChildProcessWithoutNullStreams): Promise<void> {
    const reaper = spawn('/bin/sh', ['-c', REAPER, String(server.pid)], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    });
    reaper.on('error', (error) => transport.onerror?.(error));
    const drained = once(server, 'close');
    await once(server, 'exit');
    signalGroup(server, 'SIGKILL');
    reaper.kill('SIGKILL');
    // A process that left the group may still hold the pipes.
    await Promise.race([drained, sleep(GRACE_MS, undefined, { ref: false })]);
    server.stdout.destroy();
    server.stderr.destroy();
    trouble ??= exitTrouble(server.exitCode, server.signalCode, hide(stderr));
    transport.onclose?.();
  }

  const transport: Transport = {
    async start() {
      try {
        child = spawn(entry.command, entry.args ?? [], { env, cwd: entry.cwd, detached: true });
        if (!child.pid) await once(child, 'spawn');
      } catch (error) {
        throw spawnTrouble(error, entry);
      }
      // A write to a dead server fails, and its exit says why.
      child.stdin.on('error', () => {});
      child.stdout.on('data', read);
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        stderr = `${stderr}${text}`.slice(-STDERR_KEPT);
        onStderr?.(text);
      });
      gone = watch(child);
    },
    send: async (message) => void child?.stdin.write(serializeMessage(message)),
    async close() {
      child?.stdin.end();
      for (const signal of ['SIGTERM', 'SIGKILL'] as const)
        if (child && (await Promise.race([gone, sleep(GRACE_MS, true, { ref: false })])))
          signalGroup(child, signal);
      await gone;
    },
  };
  return { kind: 'stdio', transport, trouble: () => trouble, lastWords: () => lastWords(hide(stderr)) };
}
