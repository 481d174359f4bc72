// A conversation's attachments: the stored originals, their readings, and what the person settles about them.
import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Attachment } from '../../contract/attachment.ts';
import type { Event } from '../../contract/events.ts';
import { applyEdit } from '../../statements/edit.ts';
import { asItsKind } from '../../statements/kinds/identify.ts';
import { refuseSize } from '../../statements/limits.ts';
import { ReadError } from '../../statements/read-error.ts';
import type { Edit, Reading, ReadOptions, Statement } from '../../statements/statement.ts';
import { pngUrl, type Reader } from '../documents/reader.ts';
import { filtered } from '../json.ts';
import { messageOf } from '../sentences.ts';
import {
  attachmentNames,
  deleteAttachment,
  listAttachments,
  loadAttachment,
  loadReading,
  saveAttachment,
  type AttachmentRecord,
} from '../store/attachments.ts';
import { requireConversation } from '../store/conversations.ts';
import type { Database } from '../store/database.ts';
import { noteChange } from '../store/hand-changes.ts';
import { cardOf, distinctName } from './card.ts';
import { type Client, readWithAnswers } from './remembered-answers.ts';
import { describeAttachment } from './summary.ts';

export type Shelf = ReturnType<typeof createShelf>;

const INTERRUPTED = 'The reading was interrupted. Attach the file again.';

export function createShelf(
  home: string,
  db: Database,
  reader: Reader,
  countryOf: (space: string) => Promise<string | null | undefined>,
  emit: (event: Event) => void,
) {
  const passwords = new Map<string, string>();
  const underWay = new Map<string, { cancel: AbortController; card: Promise<Attachment> }>();
  const folderOf = (id: string) => join(home, 'attachments', id);
  const pathOf = (id: string) => join(folderOf(id), 'original');

  function clientOf(conversation: string): Client {
    const { space } = requireConversation(db, conversation);
    return { space, country: async () => (space ? countryOf(space) : undefined) };
  }

  function find(conversation: string, id: string): AttachmentRecord {
    const record = loadAttachment(db, conversation, id);
    if (!record) throw new Error('That attachment is not in this conversation.');
    return record;
  }

  function readingOf(id: string): Reading {
    const reading = loadReading(db, id);
    if (!reading) throw new Error('That attachment has not been read.');
    return reading;
  }

  function statementIn(reading: Reading, index: number): Statement {
    const statement = reading.statements[index];
    if (!statement) throw new Error(`That attachment has no statement ${index + 1}.`);
    return statement;
  }

  function save(conversation: string, record: AttachmentRecord, reading?: Reading): Attachment {
    const card = reading ? cardOf(record, reading) : record.card;
    saveAttachment(db, conversation, { ...record, card }, reading);
    if (reading && card.sent)
      noteChange(db, conversation, describeAttachment(card, reading.text).replaceAll('\n', ' '));
    emit({ type: 'attachment', conversation, attachment: card });
    return card;
  }

  async function read(
    conversation: string,
    record: AttachmentRecord,
    signal: AbortSignal,
  ): Promise<Attachment> {
    const { id, name } = record.card;
    const waiting: Attachment = { ...record.card, state: 'reading', problem: undefined };
    const onProgress = (done: number, total: number) =>
      emit({ type: 'attachment', conversation, attachment: { ...waiting, progress: { done, total } } });
    const readAs = (options: ReadOptions) =>
      reader
        .read(pathOf(id), { ...options, name, password: passwords.get(id) }, { signal, onProgress })
        .then(asItsKind);
    save(conversation, { ...record, card: waiting });
    try {
      const reading = await readWithAnswers(db, clientOf(conversation), record.options, readAs);
      signal.throwIfAborted();
      return save(conversation, { ...record, confirmed: [] }, reading);
    } catch (error) {
      if (signal.aborted) return { ...waiting, state: 'failed', problem: 'The reading was cancelled.' };
      const state = error instanceof ReadError && error.kind === 'password' ? 'locked' : 'failed';
      return save(conversation, { ...record, card: { ...waiting, state, problem: messageOf(error) } });
    }
  }

  function startReading(conversation: string, record: AttachmentRecord, { password, ...told }: ReadOptions) {
    const { id } = record.card;
    if (password !== undefined) passwords.set(id, password);
    const given = filtered(told, (_, value) => value !== undefined);
    const options = { ...record.options, ...given, answers: { ...record.options.answers, ...told.answers } };
    underWay.get(id)?.cancel.abort();
    const cancel = new AbortController();
    const card = read(conversation, { ...record, options }, cancel.signal).finally(() => {
      if (underWay.get(id)?.cancel === cancel) underWay.delete(id);
    });
    underWay.set(id, { cancel, card });
    return card;
  }

  function keep(
    conversation: string,
    fileName: string,
    bytes: Uint8Array,
    id: string = randomUUID(),
  ): AttachmentRecord {
    requireConversation(db, conversation);
    if (bytes.length) refuseSize(bytes.length);
    mkdirSync(folderOf(id), { recursive: true });
    try {
      writeFileSync(pathOf(id), bytes);
    } catch (error) {
      // Half a file would keep a full disk full.
      rmSync(folderOf(id), { recursive: true });
      throw error;
    }
    const card: Attachment = {
      id,
      name: distinctName(fileName, attachmentNames(db, conversation)),
      size: bytes.length,
      state: 'reading',
      sent: false,
      pages: 0,
      statements: [],
      questions: [],
    };
    return { card, options: {}, confirmed: [] };
  }

  const cards = (conversation: string): Attachment[] =>
    listAttachments(db, conversation).map(({ card }) =>
      card.state === 'reading' && !underWay.has(card.id)
        ? { ...card, state: 'failed', problem: INTERRUPTED }
        : card,
    );

  return {
    cards,
    readingOf,
    pathOf,
    folderOf,

    /** As stored: one that is `reading` may be unread, or be read by another process. */
    card: (conversation: string, id: string) => loadAttachment(db, conversation, id)?.card,

    attach: (conversation: string, name: string, bytes: Uint8Array, options: ReadOptions = {}) =>
      startReading(conversation, keep(conversation, name, bytes), options),

    optionsOf: (conversation: string, id: string) => find(conversation, id).options,

    /** Keeps a file for `reread` to read later. */
    store(conversation: string, name: string, bytes: Uint8Array, id?: string): Attachment {
      const record = keep(conversation, name, bytes, id);
      saveAttachment(db, conversation, record);
      return record.card;
    },

    /** A folder stays where it is. Its text is the names of its files. */
    attachFolder(conversation: string, path: string, names: string[]): Attachment {
      const text = names.join('\n');
      const record = keep(conversation, basename(path), Buffer.from(text));
      const card = { ...record.card, folder: { path, files: names.length } };
      return save(conversation, { ...record, card }, { statements: [], questions: [], text, pages: 0 });
    },

    reread: (conversation: string, id: string, options: ReadOptions) =>
      startReading(conversation, find(conversation, id), options),

    detach(conversation: string, id: string): void {
      if (find(conversation, id).card.sent)
        throw new Error('That attachment was already sent, so it stays with its message.');
      underWay.get(id)?.cancel.abort();
      deleteAttachment(db, id);
      rmSync(folderOf(id), { recursive: true, force: true });
    },

    async edit(conversation: string, id: string, index: number, edit: Edit): Promise<Attachment> {
      const record = find(conversation, id);
      const reading = readingOf(id);
      const statements = reading.statements.with(index, applyEdit(statementIn(reading, index), edit));
      if (edit.kind !== 'set-account' || statements.length > 1)
        return save(conversation, record, { ...reading, statements });
      // A named account may settle a question that was answered before, and keeps those answered now.
      const options = { ...record.options, account: edit.account };
      const named = { ...reading, statements };
      const readAs = async (asked: ReadOptions) =>
        asked === options
          ? named
          : reader
              .read(pathOf(id), { ...asked, name: record.card.name, password: passwords.get(id) })
              .then(asItsKind);
      return save(
        conversation,
        { ...record, options },
        await readWithAnswers(db, clientOf(conversation), options, readAs),
      );
    },

    confirm(conversation: string, id: string, index: number): Attachment {
      const record = find(conversation, id);
      const reading = readingOf(id);
      statementIn(reading, index);
      return save(conversation, { ...record, confirmed: [...record.confirmed, index] }, reading);
    },

    rows: (conversation: string, id: string, index: number) =>
      statementIn(readingOf(find(conversation, id).card.id), index).rows,

    document: (conversation: string, id: string) =>
      readingOf(find(conversation, id).card.id).document?.data ?? null,

    text: (conversation: string, id: string) => readingOf(find(conversation, id).card.id).text,

    async page(conversation: string, id: string, page: number): Promise<string> {
      const options = { ...find(conversation, id).options, password: passwords.get(id) };
      return pngUrl(await reader.drawPage(pathOf(id), page, options));
    },

    /** Resolves when no attachment of the conversation is still being read. */
    async settled(conversation: string): Promise<void> {
      await Promise.all(cards(conversation).flatMap(({ id }) => underWay.get(id)?.card ?? []));
    },

    /** Marks as sent the waiting attachments that could be read; the others stay in the message box. */
    send: (conversation: string): Attachment[] =>
      listAttachments(db, conversation)
        .filter(({ card }) => !card.sent && card.state === 'ready')
        .map((record) => save(conversation, { ...record, card: { ...record.card, sent: true } })),

    async close(): Promise<void> {
      const readings = [...underWay.values()];
      for (const { cancel } of readings) cancel.abort();
      await Promise.allSettled([reader.close(), ...readings.map(({ card }) => card)]);
    },
  };
}
