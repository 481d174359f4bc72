// Small pieces of the sentences that the host says.
import { distance } from 'fastest-levenshtein';

export { plural as counted } from '../statements/counting.ts';

export const DISK_FULL = 'The disk is full. Free some space, then try again; nothing that was saved is lost.';
const DAMAGED =
  'The file conversations.sqlite is damaged; your books are in other files. Quit hostel and move it out of the data folder, to start again with no conversations.';
const DISK_FULL_CODE = /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/;

/** The system's or SQLite's code for an error, or for what caused it. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = 'code' in error && typeof error.code === 'string' ? error.code : '';
  return /^[A-Z][A-Z_]+$/.test(code) ? code : codeOf(error.cause);
}

/** Whether the host's database failed on the file's content, rather than on the disk or a newer format. */
export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '');

export function messageOf(error: unknown): string {
  if (isDamage(error)) return DAMAGED;
  if (DISK_FULL_CODE.test(codeOf(error) ?? '')) return DISK_FULL;
  return error instanceof Error ? error.message : String(error);
}

export const listed = (items: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(items);

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;

/** The name that was most likely meant: one that holds the given name, or else the nearest in spelling. */
export function nearest(given: string, names: string[]): string | undefined {
  const wanted = given.slice(0, 200).toLowerCase();
  const cost = (name: string) => {
    const lower = name.toLowerCase();
    return distance(wanted, lower) - (lower.includes(wanted) || wanted.includes(lower) ? 1000 : 0);
  };
  return names.toSorted((a, b) => cost(a) - cost(b))[0];
}
