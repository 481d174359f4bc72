import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Attachment, ReadOptions } from '../contract/attachment.ts';
import { refuseSize } from '../host/documents/index.ts';
import { findHome } from '../host/home.ts';
import type { Host, HostOptions } from '../host/host.ts';
import { messageOf } from '../host/sentences.ts';

export type Programs = HostOptions['programs'];

export const EXIT_STOPPED = 130;

export const printJson = (value: unknown): void => void process.stdout.write(`${JSON.stringify(value)}\n`);

/** Runs `work` with a host, and closes it, so that no server outlives the command. */
export async function withHost(
  options: Omit<HostOptions, 'home'>,
  work: (host: Host) => Promise<void>,
): Promise<void> {
  // Loaded here, so that commands which need no host start fast.
  const { createHost } = await import('../host/host.ts');
  // The Ollama package logs to stdout on some errors, and stdout may hold only JSON.
  console.log = console.error;
  const host = createHost({ home: findHome(), ...options });
  try {
    await work(host);
  } finally {
    await host.close();
  }
}

export function stopOnSignal(host: Host, conversation: string): void {
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void host.run('stop', { conversation }));
}

async function readWithin(path: string): Promise<Buffer> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new Error('There is no such file.');
  if (found.isFile()) refuseSize(found.size);
  return readFile(path);
}

/** Attaches every file, or none: a file that cannot be read fails with its name and the cause. */
export async function attachFiles(
  host: Host,
  conversation: string,
  paths: string[],
  options?: ReadOptions,
): Promise<void> {
  const attached: Attachment[] = [];
  for (const path of paths) {
    try {
      if ((await stat(path).catch(() => undefined))?.isDirectory()) {
        attached.push(...(await host.run('attach-folders', { conversation, paths: [path] })));
        continue;
      }
      const base64 = (await readWithin(path)).toString('base64');
      const card = await host.run('attach', { conversation, name: basename(path), base64, options });
      attached.push(card);
      if (card.state !== 'ready') throw new Error(card.problem);
    } catch (error) {
      for (const { id } of attached) await host.run('detach', { conversation, attachment: id });
      throw new Error(`${path} cannot be attached. ${messageOf(error)}`, { cause: error });
    }
  }
}
