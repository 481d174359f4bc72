// Whose books a statement goes to. Which account it is, and how a new one is opened, is for the books to say.
import type { AccountQuestion } from '../../contract/intake.ts';
import { booksName } from '../../contract/books-name.ts';
import { listed } from '../sentences.ts';
import type { Destination, QueuedFile, Unplaced } from './queue.ts';

type Owners = AccountQuestion['owners'];

/**
 * `space` is the client on whom the file was dropped, and `owners` are those that have its account. An unknown account
 * is opened only on the person's word, and a word about a whole folder does not cover another client's account.
 */
export function destinationOf(
  space: string | null,
  owners: Owners,
  vouched: QueuedFile['vouched'],
): Destination | undefined {
  if (space === null) return owners.length === 1 ? owners[0] : undefined;
  const own = owners.find((owner) => owner.space === space);
  return own ?? (vouched === 'file' || (vouched && owners.length === 0) ? { space } : undefined);
}

/** The books that a question starts from: never the open client's, if another has the account. */
export const booksToOffer = (space: string | null, [owner, another]: Owners): string | null =>
  another ? null : (owner?.space ?? space);

const inTheBooksOf = (owners: Owners) => listed(owners.map(({ space }) => booksName(space)));

/** For an account that was opened on the person's word all the same. */
export const alsoElsewhere = ({ owners, opening }: Unplaced): string | undefined =>
  owners[0] && `${opening.name} is also in ${inTheBooksOf(owners)}.`;

export function whyUnplaced(space: string | null, { owners, opening, unasked }: Unplaced): string {
  if (!opening.name) return 'It names no account';
  if (owners.length > 0) return `${opening.name} is in ${inTheBooksOf(owners)}`;
  const unknown = space ? `${opening.name} is new to ${booksName(space)}` : `No client has ${opening.name}`;
  return unasked.length > 0
    ? `${unknown}, but ${listed(unasked.map(booksName))} could not be opened`
    : unknown;
}
