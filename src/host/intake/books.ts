// The books as intake calls them.
import { NotDone, typedBooks, type TypedBooks } from '../../contract/books.ts';
import type { RequestMeta } from '../../contract/meta.ts';
import { filesIn } from '../files/sent-files.ts';
import { callAsPerson } from '../ops/by-hand.ts';
import { messageOf } from '../sentences.ts';
import { isNewSpace } from '../spaces.ts';
import type { Desk } from './desk.ts';
import type { Destination, Part, QueuedFile, Unplaced } from './queue.ts';

type File = { conversation: string; attachment: string };
type Carried = { file?: File & { statement: number }; files?: File[] };

/** Books that were removed meanwhile are not made anew. */
const ifStillThere = (home: string, space: string, send: Parameters<typeof typedBooks>[0]) =>
  typedBooks(async (tool, input) => {
    if (isNewSpace(home, space)) throw new Error(`There are no books named "${space}".`);
    return send(tool, input);
  });

/** For the person's writes, of which the model is told. `file` is given as the argument `text`. */
export const booksByHand = (
  { home, services }: Desk,
  space: string,
  { file, files }: Carried = {},
): TypedBooks =>
  ifStillThere(home, space, (tool, input) =>
    callAsPerson(home, services, {
      space,
      tool,
      arguments: input,
      file: file && { ...file, argument: 'text' },
      files,
    }),
  );

/** For reads, and for what a model asked for itself. */
export const booksAs = ({ home, services }: Desk, space: string, request: RequestMeta): TypedBooks =>
  ifStillThere(home, space, async (tool, input) => {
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
    const stored = () => filesIn(desk.services.shelf, card)[index]!.stored();
    const books = turn
      ? booksAs(desk, space, { actor: 'model', turn, files: [{ argument: 'text', ...stored() }] })
      : booksByHand(desk, space, { file: { conversation: tray, attachment: id, statement: index } });
    const answer = await books.attempt(IMPORT, { text: `@${reference}`, account_id: account });
    if (!(answer instanceof NotDone)) {
      // A missing month may be filled by the next file, and the grid of months shows those that stay.
      const flags = answer.flagged
        .filter((flag) => flag.code !== 'chain-issue' || flag.data.kind !== 'missing')
        .map(({ text }) => text);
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
