// The books as intake calls them.
import { NotDone, typedBooks, type TypedBooks } from '../../contract/books.ts';
import type { RequestMeta } from '../../contract/meta.ts';
import type { Attachment } from '../../contract/attachment.ts';
import { filesIn } from '../files/sent-files.ts';
import { callAsPerson } from '../ops/by-hand.ts';
import { messageOf } from '../sentences.ts';
import { isNewSpace } from '../spaces.ts';
import type { Desk } from './desk.ts';
import type { Destination, Part, QueuedFile, Unplaced } from './queue.ts';

type File = { conversation: string; attachment: string; statement: number };

/** As the person, with `file` as the argument `text`. Books that were removed meanwhile are not made anew. */
export const booksOf = ({ home, services }: Desk, space: string, file?: File): TypedBooks =>
  typedBooks(async (tool, input) => {
    if (isNewSpace(home, space)) throw new Error(`There are no books named "${space}".`);
    const given = file && { ...file, argument: 'text' };
    return callAsPerson(home, services, { space, tool, arguments: input, file: given });
  });

/** So that the audit trail says who asked, and the model is not told of its own work as a change by hand. */
const booksForModel = ({ services }: Desk, space: string, turn: string, card: Attachment, index: number) =>
  typedBooks(async (tool, input) => {
    const files = [{ argument: 'text', ...filesIn(services.shelf, card)[index]!.stored() }];
    const request: RequestMeta = { actor: 'model', turn, files };
    const { status, text, meta } = await (await services.pool.books(space)).call(tool, input, request);
    return { ...meta, status, text };
  });

export const IMPORT = 'purch_import_statement';

/** `unplaced` is the question to ask if the books cannot tell which account it is. */
export async function sendStatement(
  desk: Desk,
  { tray, id, turn }: QueuedFile,
  index: number,
  { space, account }: Destination,
  unplaced?: Unplaced,
): Promise<Part> {
  try {
    const card = desk.services.shelf.card(tray, id);
    const reference = card?.statements[index]?.reference;
    if (!card || !reference) return { state: 'left-out' };
    const books = turn
      ? booksForModel(desk, space, turn, card, index)
      : booksOf(desk, space, { conversation: tray, attachment: id, statement: index });
    const answer = await books.attempt(IMPORT, { text: `@${reference}`, account_id: account });
    if (!(answer instanceof NotDone)) {
      // A gap in the chain may be filled by the next file, and the grid of months shows those that stay.
      const flags = answer.flagged.filter(({ code }) => code !== 'chain-issue').map(({ text }) => text);
      return { state: 'imported', space, reference, text: answer.summary ?? '', flags };
    }
    for (const fault of answer.faults) {
      if (fault.code === 'which-account' && unplaced) return unplaced;
      if (fault.code !== 'already-imported') continue;
      const text = `It is in the books already, as ${fault.data.name}.`;
      return { state: 'duplicate', space, reference, text, flags: [] };
    }
    throw answer;
  } catch (error) {
    return { state: 'refused', text: messageOf(error) };
  }
}
