// What an `@name` can stand for: one statement of an attachment, or the whole of any other.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Attachment } from '../../contract/attachment.ts';
import type { FileMeta } from '../../contract/meta.ts';
import { toHandover } from '../../statements/handover.ts';
import type { Reading, Statement } from '../../statements/statement.ts';
import type { Shelf } from './shelf.ts';
import { heldBack } from './summary.ts';

/** Well inside one stdio message. */
export const LONGEST_TEXT = 1_000_000;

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
        if (card.document) {
          const document = join(shelf.folderOf(card.id), 'document.json');
          writeFileSync(document, JSON.stringify({ ...reading().document, questions: card.questions }));
          return { ...original, kind: card.kind, document };
        }
        if (!summary) return { ...original, kind: card.kind };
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

export const GONE = 'That file is no longer here. Add it again.';

/** Attachments that are no statements, as the local books are given them. The first is the argument `text`. */
export function givenFiles(shelf: Shelf, ids: { conversation: string; attachment: string }[]) {
  const sent = ids.map(({ conversation, attachment }) => {
    const card = shelf.card(conversation, attachment);
    if (card?.state !== 'ready') throw new Error(GONE);
    return filesIn(shelf, card)[0]!;
  });
  return {
    text: sent[0]!.content().slice(0, LONGEST_TEXT),
    files: sent.map((file, at): FileMeta => ({
      argument: at ? `files[${at + 1}]` : 'text',
      ...file.stored(),
    })),
  };
}
