// What an `@name` can stand for: one statement of an attachment, or the whole of any other.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Attachment } from '../../contract/attachment.ts';
import type { FileMeta } from '../../contract/meta.ts';
import { toHandover } from '../../statements/handover.ts';
import type { Reading, Statement } from '../../statements/statement.ts';
import type { Shelf } from './shelf.ts';
import { heldBack } from './summary.ts';

export interface SentFile {
  reference: string;
  attachment: string;
  /** Why no tool may have it yet. */
  held?: string;
  /** The path of the folder that it stands for, if it is one. */
  folder?: string;
  statement(): Statement | undefined;
  /** What is substituted for the reference. */
  content(): string;
  /** Its stored paths, for the local books. */
  stored(): Omit<FileMeta, 'argument'>;
}

export function filesIn(shelf: Shelf, card: Attachment): SentFile[] {
  let loaded: Reading | undefined;
  const reading = () => (loaded ??= shelf.readingOf(card.id));
  const summaries = card.statements.length ? card.statements : [undefined];
  return summaries.map((summary, index): SentFile => {
    const statement = () => (summary ? reading().statements[index] : undefined);
    let content: string | undefined;
    return {
      reference: summary?.reference ?? card.name,
      attachment: card.id,
      held: heldBack(card, summary),
      folder: card.folder?.path,
      statement,
      content() {
        const found = statement();
        return (content ??= found ? toHandover(found) : reading().text);
      },
      stored() {
        const original = { name: card.name, path: shelf.pathOf(card.id) };
        if (!summary) return original;
        const path = join(shelf.folderOf(card.id), `statement-${index + 1}.json`);
        writeFileSync(path, JSON.stringify(statement()));
        return { ...original, reading: path };
      },
    };
  });
}

export const sentFiles = (shelf: Shelf, conversation: string): SentFile[] =>
  shelf
    .cards(conversation)
    .filter(({ sent }) => sent)
    .flatMap((card) => filesIn(shelf, card));
