// What "Copy diagnostics" copies. Like the log, it holds nothing of the books, and no name that the person chose.
import { cpus, release, totalmem } from 'node:os';
import manifest from '../../../package.json' with { type: 'json' };
import type { Status } from '../../contract/conversation.ts';
import { lastLines } from './log.ts';

const LINES_SHOWN = 200;

const gigabytes = (bytes: number) => `${(bytes / 2 ** 30).toFixed(1)} GB`;

function setUp({ ollama, models, endpoint, spaces, servers, serversProblem, settings }: Status): string[] {
  const local = models.filter(({ host, bytes }) => !host && bytes > 0);
  return [
    `Ollama: ${ollama.reachable ? ollama.version : 'not answering'}`,
    `Models: ${local.map(({ name, bytes }) => `${name} (${gigabytes(bytes)})`).join(', ') || 'none'}`,
    `Other endpoint: ${endpoint ? (endpoint.problem ? 'not answering' : 'answering') : 'none'}`,
    `Guiding: ${settings.guide}; thinking: ${settings.thinking}`,
    `Books: ${spaces.length}; other servers: ${serversProblem ? 'servers.json has a mistake' : servers.length}`,
  ];
}

export function computerLines(): string[] {
  const { electron, node } = process.versions;
  const processor = `${cpus()[0]?.model ?? 'unknown processor'}, ${cpus().length} cores`;
  return [
    `hostel ${manifest.version}, ${electron ? `Electron ${electron}, ` : ''}Node ${node}`,
    `${process.platform} ${release()} ${process.arch}, ${processor}, ${gigabytes(totalmem())}`,
  ];
}

/** There is no `status` where the host could not start. */
export function diagnostics(home: string, status?: Status): string {
  return [...computerLines(), ...(status ? setUp(status) : []), '', ...lastLines(home, LINES_SHOWN)].join(
    '\n',
  );
}
