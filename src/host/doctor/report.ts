// The doctor's findings as text that can be sent to a stranger.
import { basename } from 'node:path';
import type { Check } from '../../contract/doctor.ts';
import { splitModel } from '../../contract/model-name.ts';
import { computerLines } from '../log/diagnostics.ts';
import { isLoopback } from '../loopback.ts';

const MARKS = { passed: 'ok     ', failed: 'FAILED ', skipped: 'skipped', waiting: '', running: '' };

export const checkLine = ({ state, title, text }: Check): string => `${MARKS[state]}  ${title}: ${text}`;

export const reportOf = (checks: Check[]): string =>
  [...computerLines(), '', ...checks.map(checkLine)].join('\n');

/** A folder's name may hold spaces, so this runs from the first path of a text to its last slash. */
const FOLDERS = /(?<![\w:/.])~?\/.*\/(?=\S)/gs;
/** Whatever has the form of an address, by mail, number or name. */
const ADDRESS = /[\w.+-]+@[\w.-]*\w|\b\d+(?:\.\d+){3}\b|\b(?:[a-z][\w-]*\.)+[a-z]{2,}\b/gi;
const PUBLIC = /^(127\.0\.0\.1|ollama\.com|.*\.(gguf|js|node|sqlite))$/;

/**
 * The checks see only invented books, but an error may quote a folder or an address, and those hold people's names. A
 * server may also name its model by the path of its file.
 */
export function withoutPrivate(text: string, { url, model }: { url: string; model?: string }): string {
  const named = model ? text.replaceAll(model, basename(splitModel(model).name)) : text;
  return (isLoopback(url) ? named : named.replaceAll(new URL(url).hostname, '…'))
    .replace(FOLDERS, '…/')
    .replace(ADDRESS, (address) => (PUBLIC.test(address) ? address : '…'));
}
