// A file for a service that takes only so many lines in one import.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tar } from '../backups/archive.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { counted } from '../registry/wording.ts';
import { csv } from './csv.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'before-importing': undefined;
    'over-line-limit': { parts: number };
  }
}

type Line = (string | null)[];

export interface Sheet {
  service: string;
  header: string[];
  /** The lines of each entry, which stay in one file. */
  entries: Line[][];
  /** With the header. */
  mostLines: number;
  /** What the person must know or do in that service first. */
  warnings?: string[];
}

function partsOf({ entries, mostLines }: Sheet): Line[][] {
  const parts: Line[][] = [[]];
  for (const lines of entries) {
    if (parts.at(-1)!.length > 0 && parts.at(-1)!.length + lines.length >= mostLines) parts.push([]);
    for (const line of lines) parts.at(-1)!.push(line);
  }
  return parts;
}

/** Writes the whole, one part, or all the parts as an archive. `name` is of the whole, with its ending. */
export function writeSheet(sheet: Sheet, part: number | 'all' | undefined, name: string, path: string) {
  const parts = partsOf(sheet);
  const flags: Remark[] = (sheet.warnings ?? []).map((text) => flag('before-importing', text));
  const limit = `${sheet.service} takes ${counted(sheet.mostLines, 'line')} in one import`;
  const written = part === undefined ? [parts.flat()] : part === 'all' ? parts : parts.slice(part - 1, part);
  if (written.length === 0)
    refuse('invalid', `This export has only ${counted(parts.length, 'part')}.`, { field: 'part' });
  if (written.some((lines) => lines.length >= sheet.mostLines)) {
    const text =
      part === undefined && parts.length > 1
        ? `${limit}, and this file has more. Export it as part 1 to part ${parts.length}, and import each.`
        : `${limit}, and one entry alone has more. Divide that entry by hand.`;
    flags.push(flag('over-line-limit', text, { data: { parts: parts.length } }));
  }
  const nameOf = (number: number) => name.replace('.csv', ` ${number} of ${parts.length}.csv`);
  if (written.length === 1) {
    writeFileSync(path, csv(sheet.header, written[0]!));
    return { name: typeof part === 'number' ? nameOf(part) : name, flags, parts: parts.length };
  }
  const cwd = dirname(path);
  for (const [index, lines] of parts.entries())
    writeFileSync(join(cwd, nameOf(index + 1)), csv(sheet.header, lines));
  tar().createSync(
    { file: path, cwd, gzip: true, portable: true, strict: true },
    parts.map((_lines, index) => nameOf(index + 1)),
  );
  flags.push(flag('before-importing', `${limit}, so this opens into ${parts.length} files. Import each.`));
  return { name: name.replace('.csv', '.tgz'), flags, parts: parts.length };
}
