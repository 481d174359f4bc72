// The doctor's findings as text that can be sent to a stranger.
import { homedir } from 'node:os';
import type { Check } from '../../contract/doctor.ts';
import { splitModel } from '../../contract/model-name.ts';
import { computerLines } from '../log/diagnostics.ts';
import { isLoopback } from '../loopback.ts';

const MARKS = { passed: 'ok     ', failed: 'FAILED ', skipped: 'skipped', waiting: '', running: '' };

export const checkLine = ({ state, title, text }: Check): string => `${MARKS[state]}  ${title}: ${text}`;

export const reportOf = (checks: Check[]): string =>
  [...computerLines(), '', ...checks.map(checkLine)].join('\n');

/**
 * The checks see only invented books, but an error may quote a folder, which holds the person's name, or the address of
 * their own server. A server may also name its model by the path of its file.
 */
export function withoutPrivate(
  text: string,
  { home, url, model }: { home: string; url: string; model?: string },
): string {
  const { host, hostname } = new URL(url);
  const elsewhere = isLoopback(url) ? [] : [url, host, hostname];
  return elsewhere
    .reduce(
      (said, address) => said.replaceAll(address, 'another computer'),
      model ? text.replaceAll(model, splitModel(model).name) : text,
    )
    .replaceAll(home, '')
    .replaceAll(homedir(), '')
    .replace(/(?<![\w:/.])(?:\/[^\s/'"]+)+\/(?=[^\s/])/g, '…/');
}
