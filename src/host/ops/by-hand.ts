// Tool calls that the person makes. The model hears of each write with their next message.
import type { OpArguments, OpReply } from '../../contract/ops.ts';
import { filesIn, givenFiles, GONE, LONGEST_TEXT } from '../files/sent-files.ts';
import type { Shelf } from '../files/shelf.ts';
import { DISK_FULL, messageOf } from '../sentences.ts';
import type { Services } from '../services.ts';
import { isNewSpace, spaceName } from '../spaces.ts';
import { requireConversation } from '../store/conversations.ts';
import { noteChange, noteChangeToBooks } from '../store/hand-changes.ts';
import { openTranscript } from '../store/transcript.ts';
import { BOOKS } from '../tools/toolbox.ts';
import { checkReceipts } from './receipts.ts';
import { discardNewBooks } from './remove-books.ts';

function storedFile(
  shelf: Shelf,
  { conversation, attachment, statement, argument }: NonNullable<OpArguments<'call'>['file']>,
) {
  const card = shelf.card(conversation, attachment);
  const file = card && filesIn(shelf, card)[statement];
  if (!file) throw new Error(GONE);
  if (file.held) throw new Error(`${card.name} cannot be used yet: ${file.held}`);
  // A statement goes by its stored reading. Any other document has only its text.
  const text = card.statements.length > 0 ? `@${card.name}` : file.content().slice(0, LONGEST_TEXT);
  return { text, file: { argument, ...file.stored() } };
}

export async function callAsPerson(
  home: string,
  { db, pool, shelf }: Pick<Services, 'db' | 'pool' | 'shelf'>,
  asked: OpArguments<'call'>,
): Promise<OpReply<'call'>> {
  const { space, server, tool } = asked;
  if ((asked.file ?? asked.files) && !space)
    throw new Error('Only the books take a file by its stored paths.');
  const given = asked.file && storedFile(shelf, asked.file);
  const args = given ? { ...asked.arguments, [given.file.argument]: given.text } : asked.arguments;
  const files = given ? [given.file] : asked.files && givenFiles(shelf, asked.files).files;
  const isNew = space !== undefined && isNewSpace(home, space);
  const opening =
    space && !server ? pool.books(space, asked.chart) : server && !space ? pool.server(server) : undefined;
  if (!opening) throw new Error('Name either the books or a server to call.');
  const connection = await opening;
  const { status, text, meta } = await connection.call(tool, args, {
    actor: 'person',
    ...(files && { files }),
  });
  // Books that were made only to be restored into must not be left behind, empty.
  if (isNew && tool === 'core_restore' && status === 'refused') await discardNewBooks(home, pool, space);
  const called =
    space && status === 'done'
      ? (await connection.catalogue()).tools.find(({ name }) => name === tool)
      : undefined;
  try {
    if (space && called?.write)
      noteChangeToBooks(db, spaceName(home, space), meta.summary ?? `${called.title}.`);
  } catch (error) {
    // The write is done. A disk with no room for the note must not make it look as if it had failed.
    if (messageOf(error) !== DISK_FULL) throw error;
  }
  const { next: _forTheModel, ...shown } = meta;
  return { ...shown, status, text };
}

export async function undoCall(
  home: string,
  services: Services,
  { conversation, call }: OpArguments<'undo'>,
): Promise<void> {
  const { db, emit } = services;
  const { space } = requireConversation(db, conversation);
  await checkReceipts(services, conversation, emit);
  const attempt = openTranscript(db, conversation, emit)
    .attempts()
    .find(({ id }) => id === call);
  if (!attempt?.trace.undo) throw new Error('That step has nothing to undo.');
  if (attempt.gone)
    throw new Error('That step is no longer in the books, which were replaced by a backup or an archive.');
  if (attempt.undo === 'done') throw new Error('That step was already undone.');
  const target = attempt.server === BOOKS && space ? { space } : { server: attempt.server };
  const result = await callAsPerson(home, services, { ...target, ...attempt.trace.undo });
  if (result.status !== 'done') throw new Error(result.text);
  if (target.server) noteChange(db, conversation, `Undid “${attempt.title}”.`);
  openTranscript(db, conversation, emit).update({ ...attempt, undo: 'done' });
}
