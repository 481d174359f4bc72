// Several files of one client as one set of books, in which each account stands once.
import { decimalsOf } from '../money.ts';
import { ReadError } from '../read-error.ts';
import { type OldAccount, type OldBooks, TYPE_OF } from './old-books.ts';

export type Named = Pick<OldAccount, 'path' | 'code'>;

/** The same in British and American spelling: "Uncategorised", "licences". */
const keyOf = ({ path }: Named) =>
  path
    .join(':')
    .toLowerCase()
    .replace(/[cz](?=e[ds]?\b)/g, 's');

/** A number is taken for part of the name in a file where few accounts have one. */
const spellings = (one: Named) =>
  one.code ? [`${one.code} ${keyOf(one)}`, `${keyOf(one)} (${one.code})`] : [keyOf(one)];

/** The surer first. Reports leave out an account's number, its name or its parents. */
const LIKENESSES: ((a: Named, b: Named) => boolean)[] = [
  (a, b) => a.code !== null && a.code.toLowerCase() === b.code?.toLowerCase(),
  (a, b) => !(a.code && b.code) && keyOf(a) === keyOf(b),
  (a, b) => spellings(a).some((spelled) => spellings(b).includes(spelled)),
  (a, b) => !(a.code && b.code) && (keyOf(a).endsWith(`:${keyOf(b)}`) || keyOf(b).endsWith(`:${keyOf(a)}`)),
];

/** For each label of one file, the one known account that it means. Two labels never mean the same. */
export function matchAccounts<Label extends Named, Known extends Named>(
  labels: Label[],
  known: Known[],
  mayBe: (label: Label, one: Known) => boolean,
): (Known | undefined)[] {
  const found: (Known | undefined)[] = labels.map(() => undefined);
  let free = known;
  for (const alike of LIKENESSES)
    for (const [at, label] of labels.entries()) {
      const [only, another] = found[at] ? [] : free.filter((one) => alike(label, one) && mayBe(label, one));
      if (!only || another) continue;
      found[at] = only;
      free = free.filter((one) => one !== only);
    }
  return found;
}

const typeOf = ({ kinds: [kind] }: OldAccount) => kind && TYPE_OF[kind];

function rescaled(amount: number, from: string | null, to: string | null): number {
  const [have, want] = [decimalsOf(from), decimalsOf(to)];
  const scaled = have > want ? amount / 10 ** (have - want) : amount * 10 ** (want - have);
  if (!Number.isInteger(scaled))
    throw new ReadError('refused', `Its amounts have more decimals than ${to} has.`);
  return scaled;
}

/** `usual` is the currency if no file names one. */
export function combine(files: OldBooks[], usual: string | null): OldBooks {
  const [currency = usual, another] = new Set(files.flatMap((file) => file.currency ?? []));
  if (another)
    throw new ReadError(
      'refused',
      `Some of it is in ${currency} and some in ${another}. Books move in in one currency.`,
    );
  const accounts: OldAccount[] = [];
  const all: OldBooks = {
    currency,
    accounts,
    hasChart: files.some(({ hasChart }) => hasChart),
    journals: [],
    trialBalances: [],
  };
  for (const file of files.toSorted((a, b) => Number(b.hasChart) - Number(a.hasChart))) {
    const same = matchAccounts(
      file.accounts,
      accounts,
      (a, b) => !typeOf(a) || !typeOf(b) || typeOf(a) === typeOf(b),
    );
    const places = file.accounts.map((account, at) => {
      const known = same[at];
      if (!known) return accounts.push({ ...account }) - 1;
      if (known.kinds.length === 0) known.kinds = account.kinds;
      if (known.path.length < account.path.length) known.path = account.path;
      if (keyOf(known) === keyOf(account)) known.code ??= account.code;
      return accounts.indexOf(known);
    });
    const moved = <Line extends { account: number; amount: number }>(line: Line): Line => ({
      ...line,
      account: places[line.account]!,
      amount: rescaled(line.amount, file.currency, currency),
    });
    for (const { entries, rebuilt, beginning } of file.journals)
      all.journals.push({
        rebuilt,
        beginning: beginning && { ...beginning, lines: beginning.lines.map(moved) },
        entries: entries.map((entry) => ({ ...entry, lines: entry.lines.map(moved) })),
      });
    for (const balance of file.trialBalances)
      all.trialBalances.push({ ...balance, lines: balance.lines.map(moved) });
  }
  return all;
}
