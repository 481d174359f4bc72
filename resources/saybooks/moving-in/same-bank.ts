// Old books name a bank account as they please, so it is known by its figures: the rows and balances that both have.
import { best, count } from '../../../src/statements/counting.ts';
import type { Verdict } from '../../../src/statements/old-books/guess-kinds.ts';
import type { OldBooks } from '../../../src/statements/old-books/old-books.ts';
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { dayNumber } from '../ledger/dates.ts';
import { sum } from '../registry/wording.ts';
import type { Given } from '../statements/given.ts';
import { labelsAgree, lastFour } from '../statements/labels.ts';
import { NEAR_DAYS } from '../statements/overlap/sightings.ts';
import { statementsOf } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { hasRows, kindOf } from './kinds.ts';
import { historyDays } from './moves.ts';

interface Dated {
  date: string;
  amount: number;
}

/** What a bank's files show of an account. */
interface Banked {
  from: string;
  opening: number | null;
  rows: readonly Dated[];
}

/** Fewer rows than this, none of which the history has, may still be of its account. */
const FEW_ROWS = 3;

/** Above zero where the figures show one account, and below where they show two. `to` is the history's last day. */
function agreement(history: Dated[], to: string, { from, opening, rows }: Banked): number {
  const days = Map.groupBy(history, ({ amount }) => amount);
  const isKnown = ({ date, amount }: Dated) =>
    days.get(amount)?.some((one) => Math.abs(dayNumber(one.date) - dayNumber(date)) <= NEAR_DAYS);
  const start = history.reduce((day, { date }) => (date < day ? date : day), to);
  const within = rows.filter(({ date }) => date >= start && date <= to);
  const known = count(within, isKnown);
  const before = sum(history, ({ date, amount }) => (date < from ? amount : 0));
  // What was outstanding at the start is in the books' balance, and is among the rows that follow.
  const cleared = sum(rows, (row) => (row.date > to && isKnown(row) ? row.amount : 0));
  const opens = Boolean(opening) && [before, before - cleared].includes(opening!);
  if (opens || (2 * known > within.length && (known > 1 || rows.length === 1))) return known + Number(opens);
  return known === 0 && within.length >= FEW_ROWS ? -1 : 0;
}

const namesAgree = (a: string, b: string) =>
  labelsAgree(a, b) && (lastFour(a) ?? lastFour(b)) === (lastFour(b) ?? lastFour(a));

/** For each of their accounts, the bank or card account that these books had before them, if it is one. */
export function bankTwins(books: Books, old: OldBooks, verdicts: Verdict[]): (BankAccount | undefined)[] {
  const twins: (BankAccount | undefined)[] = [];
  const ours = bankAccounts(books).filter(
    ({ former_name, currency, kind }) => !former_name && currency === old.currency && kind !== 'loan',
  );
  if (ours.length === 0) return twins;
  const entries = old.journals.flatMap((journal) => journal.entries);
  const lines = Map.groupBy(
    [
      ...entries,
      ...old.trialBalances.flatMap(({ day, lines }) =>
        entries.length === 0 && day ? { date: day, lines } : [],
      ),
    ].flatMap(({ date, lines }) => lines.map((line) => ({ ...line, date }))),
    ({ account }) => account,
  );
  const to = entries.reduce((day, { date }) => (date > day ? date : day), '');
  for (const account of ours) {
    const [first] = statementsOf(books, account.id);
    const rows = books.all<Dated>('SELECT date, amount FROM txn WHERE account_id = ?', account.id);
    const scored = verdicts.flatMap(({ kind }, at) =>
      hasRows(kind) && !twins[at]
        ? {
            at,
            kind,
            score: agreement(lines.get(at) ?? [], to, {
              from: first?.period_start ?? '',
              opening: first?.opening ?? null,
              rows,
            }),
          }
        : [],
    );
    const named = scored.filter(
      ({ at, kind, score }) =>
        score === 0 &&
        kind === kindOf(account) &&
        namesAgree(old.accounts[at]!.path.at(-1) ?? '', account.name),
    );
    const twin =
      best(
        scored.filter(({ score }) => score > 0),
        ({ score }) => score,
      ) ?? (named.length === 1 ? named[0] : undefined);
    if (twin) twins[twin.at] = account;
  }
  return twins;
}

/**
 * The moved-in accounts that a statement with an unknown label may be of. `shown` is the one that its figures show, and
 * `named` the only one whose name agrees.
 */
export function movedAccountsFor(books: Books, given: Given, label: string | undefined) {
  const to = historyDays(books)?.to ?? '';
  const scored = bankAccounts(books)
    .filter(
      ({ id, former_name, currency }) =>
        former_name &&
        currency === given.currency &&
        !(label && books.get('SELECT 1 FROM statement WHERE account_id = ? AND label IS NOT NULL', id)),
    )
    .map((account) => {
      const history = books.all<Dated>(
        `SELECT date, amount FROM txn WHERE account_id = @id AND move_id IS NOT NULL
         UNION ALL SELECT date(date, '-1 day'), amount FROM opening WHERE account_id = @id`,
        { id: account.id },
      );
      return { account, score: agreement(history, to, { ...given, from: given.periodStart }) };
    });
  const open = scored.flatMap(({ account, score }) =>
    score === 0 && (given.kind ?? account.kind) === account.kind ? account : [],
  );
  const named = open.filter(({ name }) => label && namesAgree(name, label));
  return {
    shown: best(
      scored.filter(({ score }) => score > 0),
      ({ score }) => score,
    )?.account,
    named: named.length === 1 ? named[0] : undefined,
    open,
  };
}
