// A journal, or a ledger from which one can be put together.
import { sum } from '../counting.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import { DAY_MS, isoOf } from '../values/printed-date.ts';
import type { Read } from './chart.ts';
import { entryOf, inOrder, rebuilt, refuseUnbalanced, unbalanced } from './entries.ts';
import { guessKinds } from './guess-kinds.ts';
import { NOTHING, type OldAccount, standsOnDebit, type TrialBalance } from './old-books.ts';
import { type Beginning, type Posting, readPostings } from './postings.ts';
import type { Sheet } from './sheet.ts';

const ASK_FOR_JOURNAL = 'Export the Journal report, or this report for all accounts.';

/** 1 for each account that likely stands on the debit side, and -1 for the others. */
const sidesOf = (accounts: OldAccount[]) =>
  guessKinds({ ...NOTHING, accounts }).map(({ kind }) => (standsOnDebit(kind) ? 1 : -1));

/** What the accounts of a ledger began with. What is left over is the profit of earlier years, which no ledger lists. */
function broughtForward(
  beginnings: Beginning[],
  postings: Posting[],
  accounts: OldAccount[],
  sides: number[],
): TrialBalance | undefined {
  const firsts = new Map(postings.toReversed().map((one) => [one.account, one]));
  const lines = beginnings
    .filter(({ amount }) => amount !== 0)
    .map(({ account, amount, isRunning }) => {
      const first = firsts.get(account);
      // The first line shows which way the running balance is signed.
      const side =
        first?.balance === undefined ? sides[account]! : Math.sign((first.balance - amount) * first.amount);
      return { account, amount: isRunning ? amount * side : amount };
    });
  const rest = sum(lines, ({ amount }) => amount);
  if (rest !== 0) {
    let account = guessKinds({ ...NOTHING, accounts }).findIndex(({ kind }) => kind === 'retained_earnings');
    if (account < 0)
      account = accounts.push({ path: ['Retained Earnings'], code: null, kinds: ['retained_earnings'] }) - 1;
    lines.push({ account, amount: -rest });
  }
  const first = postings.reduce((day, { date }) => (date < day ? date : day), '9999');
  return lines.length > 0 && postings.length > 0
    ? { day: isoOf(Date.parse(first) / DAY_MS - 1), basis: 'accrual', lines }
    : undefined;
}

export function readJournal(sheet: Pick<Sheet, 'file' | 'title' | 'currency'>, options: ReadOptions): Read {
  const currency = sheet.currency ?? options.currency ?? null;
  const read = readPostings(sheet, currency, options);
  const { accounts, questions } = read;
  let { postings } = read;
  const nameOf = (account: number) => accounts[account]!.path.at(-1) ?? '';
  const byAccount = () =>
    rebuilt(
      postings.filter(({ amount }) => amount !== 0),
      nameOf,
    );

  let entries = inOrder(postings);
  const fault = unbalanced(entries);
  const mayBeLedger =
    read.isByAccount ||
    postings.every(({ isDated, id }) => isDated && (!id || entries.length > postings.length / 2));
  const isRebuilt = mayBeLedger && (fault !== undefined || read.beginnings.length > 0);
  let sides = accounts.map(() => 1);
  if (isRebuilt) entries = byAccount();
  if (isRebuilt && (read.hasSides || unbalanced(entries))) sides = sidesOf(accounts);
  if (isRebuilt && !read.hasSides && unbalanced(entries)) {
    // One column of amounts may be signed by each account's own side. It is so only if every day then balances.
    postings = postings.map((one) => ({ ...one, amount: one.amount * (sides[one.account] ?? 0) }));
    entries = byAccount();
  }
  const still = unbalanced(entries);
  if (still && read.isByAccount)
    throw new ReadError(
      'refused',
      `It does not show both sides of every entry: the lines of ${still[0]!.date} do not balance. ${ASK_FOR_JOURNAL}`,
    );
  if (still) refuseUnbalanced(fault ?? still, currency);

  const beginning = broughtForward(read.beginnings, postings, accounts, sides);
  const all = entries.flatMap(entryOf);
  all.sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
  return {
    data: { ...NOTHING, currency, accounts, journals: [{ entries: all, rebuilt: isRebuilt, beginning }] },
    questions,
    notes: isRebuilt
      ? ['It is listed by account, so its entries were put together again by their dates and words.']
      : [],
  };
}
