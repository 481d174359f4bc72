// Hands the files that are no statements to the books, each kind by its entry in `takers.ts`.
import { readFile } from 'node:fs/promises';
import { type Attachment, kindOf } from '../../contract/attachment.ts';
import { NotDone } from '../../contract/books.ts';
import type { Json } from '../../contract/meta.ts';
import { KIND_NAMES } from '../../statements/kinds/kind.ts';
import { givenFiles } from '../files/sent-files.ts';
import { messageOf } from '../sentences.ts';
import { listSpaces } from '../spaces.ts';
import { spaceOfTray } from '../store/trays.ts';
import { booksAs, booksByHand } from './books.ts';
import type { Desk } from './desk.ts';
import { queueDrop } from './drop.ts';
import { filesAt, type Part, type QueuedFile } from './queue.ts';
import { faultOfFile, isSettled } from './sound.ts';
import { type Taker, TAKERS, type Taking } from './takers.ts';

export const takerOf = (card?: Attachment): Taker | undefined =>
  card?.state === 'ready' ? TAKERS[kindOf(card)] : undefined;

interface Order {
  tray: string;
  space: string;
  /** The turn in which a model asked for it. */
  turn?: string;
  confirmed: boolean;
  vouched: boolean;
  details?: Json;
}

/** One call for all of `cards`, which share a taker. */
export async function sendDocuments(desk: Desk, cards: Attachment[], order: Order): Promise<Part> {
  const { tray, space, turn, details = {}, ...word } = order;
  const [first] = cards as [Attachment];
  try {
    const ids = cards.map(({ id }) => ({ conversation: tray, attachment: id }));
    const { text, files } = givenFiles(desk.services.shelf, ids);
    const books = turn
      ? booksAs(desk, space, { actor: 'model', turn, files })
      : booksByHand(desk, space, { files: ids });
    const bring: Taking['bring'] = async (inside) => {
      const read = inside.map(async ({ name, path }) => ({ name, base64: await readFile(path, 'base64') }));
      return queueDrop(desk, {
        space,
        turn,
        paths: [],
        files: await Promise.all(read),
        openAccounts: false,
        inside: first.id,
      });
    };
    const answer = await takerOf(first)!.take({ books, text, cards, details, bring, ...word });
    if (typeof answer === 'string') return { state: 'asked', text: answer };
    const taken = { space, reference: first.name, kind: kindOf(first) };
    if (!(answer instanceof NotDone)) {
      const flags = answer.flagged.map((flag) => flag.text);
      return { state: 'imported', ...taken, text: answer.summary ?? '', flags, undo: answer.undo };
    }
    if (answer.faults.some(({ code }) => code === 'already-imported' || code === 'already-done'))
      return { state: 'duplicate', ...taken, text: 'It is in the books already.', flags: [] };
    throw answer;
  } catch (error) {
    return { state: 'refused', text: messageOf(error) };
  }
}

interface Document {
  file: QueuedFile;
  card: Attachment;
}

/** The documents among `files`, as they go in: kind by kind, and alone or with all their tray's others. */
export function groupsAmong(
  { services: { db, shelf } }: Desk,
  files: QueuedFile[],
  last: boolean,
): Document[][] {
  const withCards = (some: QueuedFile[]) =>
    some.flatMap((file) => {
      const card = shelf.card(file.tray, file.id);
      return card && takerOf(card) ? { file, card } : [];
    });
  const documents = withCards(files);
  const waiting = documents.length > 0 ? withCards(filesAt(db, 'waiting')) : [];
  return [...new Set(Object.values(TAKERS))]
    .filter((taker) => Boolean(taker.last) === last)
    .flatMap((taker) => {
      const its = ({ card }: Document) => takerOf(card) === taker;
      if (!taker.together) return documents.filter(its).map((one) => [one]);
      return [...Map.groupBy(documents.filter(its), ({ file }) => file.tray)].map(([tray, group]) => [
        ...group,
        // A faulty file of an earlier drop does not hold back the one that was sent in its place.
        ...waiting.filter(
          (one) =>
            its(one) &&
            one.file.tray === tray &&
            (one.file.batch === group[0]!.file.batch || !faultOfFile(one.card)),
        ),
      ]);
    });
}

function namedIn({ home, services }: Desk, { file, card }: Document): string | undefined {
  const name = takerOf(card)?.whose?.(services.shelf.document(file.tray, card.id));
  return name ? listSpaces(home).find((space) => space === name) : undefined;
}

/** What comes of a group without the person. Nothing does while one of its cards has a question or a fault. */
export async function takeGroup(desk: Desk, group: Document[]): Promise<Part | undefined> {
  const { file, card } = group[0]!;
  const part = file.parts[0];
  const open = group.find((one) => faultOfFile(one.card));
  if (isSettled(part) || open?.card === card) return undefined;
  if (open) return { state: 'asked', text: `It waits for ${open.card.name}.` };
  const space = part?.state === 'placed' ? part.space : (spaceOfTray(file.tray) ?? namedIn(desk, group[0]!));
  if (!space)
    return {
      state: 'asked',
      text: `It is ${KIND_NAMES[kindOf(card)]}, and names no client. Say whose it is.`,
    };
  return sendDocuments(
    desk,
    group.map((one) => one.card),
    {
      tray: file.tray,
      space,
      turn: file.turn,
      confirmed: part?.state === 'placed',
      vouched: Boolean(file.vouched),
    },
  );
}
