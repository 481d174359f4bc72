// Moving in, from the files as read to the proof. The preview runs this too, and takes it back.
import { combine } from '../../../src/statements/old-books/combine.ts';
import {
  fullName,
  type Kind,
  type OldBooks,
  type OldLine,
} from '../../../src/statements/old-books/old-books.ts';
import { ReadError } from '../../../src/statements/read-error.ts';
import { clientOf } from '../client/client.ts';
import { bankAccounts, requireAccount } from '../ledger/accounts.ts';
import { settleOpenings } from '../ledger/openings.ts';
import { refuseUnknown } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { counted } from '../registry/wording.ts';
import { regroup } from '../statements/regroup.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { homeCurrency } from '../store/settings.ts';
import { settleBeginning } from './beginning.ts';
import { type Choice, placeAccounts, type Placement } from './chart.ts';
import { writeHistory } from './history.ts';
import { learnFromBills, learnNames } from './lessons.ts';
import { allMoves, historyDays, type Theirs } from './moves.ts';
import { proofsOf, proofWords } from './proof.ts';
import { earlierMarks, withoutRepeats } from './repeats.ts';
import { setAsideEarlier } from './settle-rows.ts';

export interface Wishes {
  accounts?: { name: string; kind?: Kind | undefined; same_as?: string | null | undefined }[] | undefined;
  currency?: string | undefined;
  as_of?: string | undefined;
  bring_forward?: boolean | undefined;
}

const CURRENCIES: Record<string, string> = {
  GB: 'GBP',
  AU: 'AUD',
  NZ: 'NZD',
  CA: 'CAD',
  IE: 'EUR',
  SG: 'SGD',
  ZA: 'ZAR',
};

/** Exports seldom name their currency. */
function usualCurrency(books: Books): string {
  const isSet = books.get(
    'SELECT 1 FROM company WHERE currency IS NOT NULL UNION SELECT 1 FROM account WHERE currency IS NOT NULL',
  );
  return (
    allMoves(books)[0]?.currency ??
    (isSet ? undefined : CURRENCIES[clientOf(books).country ?? '']) ??
    homeCurrency(books)
  );
}

function together(books: Books, files: OldBooks[], asked: string | undefined) {
  try {
    const old = combine(files, asked ?? usualCurrency(books));
    const wanted = allMoves(books)[0]?.currency ?? asked ?? old.currency!;
    if (old.currency !== wanted)
      refuse('wrong-currency', `These files are in ${old.currency}, not ${wanted}.`, { field: 'currency' });
    return { ...old, currency: wanted };
  } catch (error) {
    if (error instanceof ReadError)
      refuse('wrong-currency', error.message, { field: 'currency', mend: 'person' });
    throw error;
  }
}

function choicesFor(books: Books, { accounts }: OldBooks, wishes: Wishes['accounts'] = []): Choice[] {
  const names = accounts.map(fullName);
  const choices: Choice[] = [];
  for (const { name, kind, same_as } of wishes) {
    if (!names.includes(name)) refuseUnknown('Their account', name, names);
    choices[names.indexOf(name)] = {
      kind,
      same: same_as ? requireAccount(books, same_as) : (same_as as null | undefined),
    };
  }
  return choices;
}

function sumsOf(lines: Pick<OldLine, 'account' | 'amount'>[], placed: Placement[]): Theirs['lines'] {
  const sums = new Map<number, number>();
  for (const { account, amount } of lines) sums.set(account, (sums.get(account) ?? 0) + amount);
  return [...sums].map(([at, amount]) => [placed[at]!.account.id, placed[at]!.account.name, amount]);
}

/** What these books had of their own on the history's days, which the old books may have too. */
function overlapsOf(books: Books, placed: Placement[], { from, to }: { from: string; to: string }): string[] {
  const within = 'move_id IS NULL AND date BETWEEN @from AND @to';
  const entries = books.number(`SELECT count(*) FROM entry WHERE ${within}`, { from, to });
  const strangers = bankAccounts(books)
    .filter(({ former_name }) => !former_name)
    .map(({ name }) => name);
  const added = placed
    .filter(({ isNew, account }) => isNew && account.kind)
    .map(({ account }) => account.name);
  return [
    ...(entries > 0
      ? [
          `These books have ${counted(entries, 'entry', 'entries')} of their own on those days. Any that the old books have too would count twice.`,
        ]
      : []),
    ...(strangers.length > 0 && added.length > 0
      ? [`Nothing shows whether ${added.join(' or ')} is the same account as ${strangers.join(' or ')}.`]
      : []),
  ];
}

export function moveIn(books: Books, files: OldBooks[], wishes: Wishes) {
  claim(books, 'moves', 0);
  const old = together(books, files, wishes.currency);
  const { currency } = old;
  const { placed, removed } = placeAccounts(books, old, choicesFor(books, old, wishes.accounts));
  const accounts = placed.map(({ account }) => account);
  const { entries, marks, repeats, changed } = withoutRepeats(old.journals, accounts, earlierMarks(books));
  const [from, to] = [entries[0]?.date, entries.at(-1)?.date];

  const dayOf = (day: string | null) =>
    day ??
    wishes.as_of ??
    to ??
    historyDays(books)?.to ??
    refuse('missing', 'The trial balance does not say which day it is of. Give that day.', {
      field: 'as_of',
      mend: 'person',
    });
  const theirs: Theirs[] = [
    ...old.trialBalances.map(({ day, basis, lines }): Theirs => ({
      source: 'trial-balance',
      day: dayOf(day),
      basis,
      lines: sumsOf(lines, placed),
    })),
    ...old.journals.flatMap(({ beginning }): Theirs[] =>
      beginning
        ? [
            {
              source: 'ledger',
              day: dayOf(beginning.day),
              basis: 'accrual',
              lines: sumsOf(beginning.lines, placed),
            },
          ]
        : [],
    ),
    ...(to
      ? [
          {
            source: 'journal' as const,
            day: to,
            basis: 'accrual' as const,
            lines: sumsOf(
              entries.flatMap(({ lines }) => lines),
              placed,
            ),
          },
        ]
      : []),
  ];
  const id = books.insert('move', {
    currency,
    first_day: from,
    last_day: to,
    brings_forward: Number(wishes.bring_forward ?? false),
    theirs: JSON.stringify(theirs),
    entries: JSON.stringify(marks),
  });
  const payeesBefore = books.number('SELECT count(*) FROM payee');
  const made = writeHistory(books, { id, currency }, entries, accounts);
  const payees = books.number('SELECT count(*) FROM payee') - payeesBefore;
  settleBeginning(books);

  const flags = bankAccounts(books)
    .filter(
      (account) =>
        account.former_name && books.get('SELECT 1 FROM statement WHERE account_id = ?', account.id),
    )
    .flatMap((account) => {
      claim(books, 'statements of', account.id);
      return [...regroup(books, account).flags.slice(-20), ...setAsideEarlier(books, account)];
    });
  if (entries.length > 0) {
    learnNames(books);
    learnFromBills(books);
  }
  settleOpenings(books);

  const proofs = proofsOf(books);
  const days = theirs.map(({ day }) => day).sort();
  // A difference that was there before, and that this move could not change, has been accepted already.
  const isTouched = (day: string) => day >= (from ?? days[0] ?? '9');
  const differences = [
    ...proofs
      .filter(({ against, agrees, day }) => against === 'trial-balance' && !agrees && isTouched(day))
      .map(proofWords),
    ...(changed.length > 0
      ? [
          `${counted(changed.length, 'entry', 'entries')} that moved in before, the first of ${changed[0]}, ${changed.length > 1 ? 'are' : 'is'} not in this journal. One that was edited since would count twice.`,
        ]
      : []),
  ];
  const overlaps = overlapsOf(books, placed, { from: from ?? '', to: days.at(-1) ?? '' });
  return {
    old,
    placed,
    removed,
    entries: entries.length,
    repeats,
    from,
    to,
    ...made,
    payees,
    proofs,
    differences,
    overlaps,
    flags,
  };
}

export type Moved = ReturnType<typeof moveIn>;
