// What came of a file, in a word and a few sentences.
import type { Attachment } from '../../contract/attachment.ts';
import type { FileOutcome } from '../../contract/intake.ts';
import { spaceOfTray } from '../store/trays.ts';
import type { Part, QueuedFile } from './queue.ts';
import { faultOfFile, faultOfStatement } from './sound.ts';
import { whyUnplaced } from './whose.ts';

const REMOVED = 'It was taken out of the tray.';

function textOf(space: string | null, part: Part): string | undefined {
  if (part.state === 'unplaced') return `${whyUnplaced(space, part)}.`;
  if (part.state === 'left-out') return 'It was left out.';
  if (part.state === 'placed') return undefined;
  return [part.text, ...('flags' in part ? part.flags : [])].join(' ');
}

/** `card` is absent once the file has left the tray. */
export function outcomeOf(file: QueuedFile, card?: Attachment): FileOutcome {
  const { name, path, parts } = file;
  const space = spaceOfTray(file.tray);
  const taken = Object.values(parts).filter((part) => 'flags' in part);
  const fault = file.problem ?? (card && faultOfFile(card));
  const texts = card?.statements.length
    ? card.statements.map((summary, index) => {
        const text = parts[index]
          ? textOf(space, parts[index])
          : faultOfStatement(summary, file.reconciledOnly);
        return text && card.statements.length > 1 ? `Statement ${index + 1}: ${text}` : text;
      })
    : Object.values(parts).map((part) => textOf(space, part));
  const text = fault?.replace(`${card?.name}: `, '') ?? (texts.filter(Boolean).join(' ') || REMOVED);
  const flags = taken.flatMap((part) => part.flags);
  const imported = taken.find(({ state }) => state === 'imported') ?? taken[0];
  const kind = card ? card.kind : imported && (imported.kind ?? 'statement');
  return card || !imported
    ? { name, path, space, kind, state: 'waiting', text, flags }
    : { name, path, space: imported.space, kind, state: imported.state, text, flags };
}
