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
  const own = owners.find((owner) => (space === null ? owners.length === 1 : owner.space === space));
  if (own?.account) return { space: own.space, account: own.account };
  return space && (vouched === 'file' || (vouched && owners.length === 0)) ? { space } : undefined;
}

/** The question to ask once `space` has an account like the statement's, which may be another. */
export function doubtedBy(space: string, unplaced: Unplaced): Unplaced {
  if (!unplaced.opening.name) return unplaced;
  const others = unplaced.owners.filter((owner) => owner.space !== space);
  return { ...unplaced, owners: [{ space, account: null }, ...others] };
}

/** The books that a question starts from: never the open client's, if only others have the account. */
export function booksToOffer(space: string | null, owners: Owners): string | null {
  const [first, another] = owners;
  if (!first || owners.some((owner) => owner.space === space)) return space;
  return another ? null : first.space;
}

const inTheBooksOf = (owners: Owners) => listed(owners.map(({ space }) => booksName(space)));

/** For an account that was opened on the person's word all the same. */
export function alsoElsewhere(space: string, { owners, opening }: Unplaced): string | undefined {
  const others = owners.filter((owner) => owner.space !== space && owner.account);
  return others[0] && `${opening.name} is also in ${inTheBooksOf(others)}.`;
}

export function whyUnplaced(space: string | null, { owners, opening, unasked }: Unplaced): string {
  if (!opening.name) return 'It names no account';
  if (owners.length === 1 && !owners[0]!.account)
    return `${inTheBooksOf(owners)} have an account like ${opening.name}, but it may be another`;
  if (owners.length > 0) return `${opening.name} is in ${inTheBooksOf(owners)}`;
  const unknown = space ? `${opening.name} is new to ${booksName(space)}` : `No client has ${opening.name}`;
  return unasked.length > 0
    ? `${unknown}, but ${listed(unasked.map(booksName))} could not be opened`
    : unknown;
}
