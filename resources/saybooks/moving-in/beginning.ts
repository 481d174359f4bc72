// What the accounts held before the history begins. It follows from all that has moved in, in whatever order, so it is
// worked out again at each move.
import { OPENING } from '../../../src/statements/old-books/old-books.ts';
import { type Account, accountFor, allAccounts, bankAccounts, isProfitAndLoss } from '../ledger/accounts.ts';
import { addDays, addMonths, monthEnd } from '../ledger/dates.ts';
import { retainedEarnings } from '../ledger/position.ts';
import { type Leg, post } from '../ledger/postings.ts';
import { fiscalYearStart } from '../reports/scope.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { setSetting, setting } from '../store/settings.ts';
import { allMoves, historyDays, type Move, type Theirs, theirsFrom } from './moves.ts';

/** SQL. An opening line on a bank account posts to Opening balances and names the bank account, whose own opening cancels it. */
const MOVED_LINES = `SELECT iif(entry_id IS NULL, posting.account_id, coalesce(other_id, posting.account_id)) AS account_id,
    posting.date, posting.amount, entry_id
  FROM posting LEFT JOIN txn ON txn.id = txn_id LEFT JOIN entry ON entry.id = entry_id
  WHERE coalesce(txn.move_id, entry.move_id) IS NOT NULL`;
const IS_FORWARD = 'coalesce(entry_id, 0) IN (SELECT forward_id FROM move WHERE forward_id IS NOT NULL)';

/** What their trial balance has beyond the history, for each account, if the fiscal year began on `yearStart`. */
function beyondHistory(books: Books, { day, lines }: Theirs, chart: Map<number, Account>) {
  const months = books.all<{ account_id: number; month: string; amount: number }>(
    `SELECT account_id, substr(date, 1, 7) AS month, sum(amount) AS amount FROM (${MOVED_LINES})
     WHERE date <= ? AND NOT ${IS_FORWARD} GROUP BY 1, 2`,
    day,
  );
  const retained = retainedEarnings(books).id || accountFor(books, 'opening').id;
  return (yearStart: string) => {
    const beyond = new Map<number, number>();
    const add = (id: number, amount: number) => beyond.set(id, (beyond.get(id) ?? 0) + amount);
    for (const [id, , amount] of lines) add(chart.has(id) ? id : retained, amount);
    for (const { account_id, month, amount } of months)
      add(
        isProfitAndLoss(chart.get(account_id)!.type) && `${month}-01` < yearStart ? retained : account_id,
        -amount,
      );
    return [...beyond].flatMap(([id, amount]) => (amount === 0 ? [] : { account: chart.get(id)!, amount }));
  };
}

const hasOwnOpening = (books: Books, day: string) =>
  books
    .all<{ memo: string; opens: number }>(
      `SELECT memo, max(account_id = @opening) AS opens FROM entry JOIN posting ON entry_id = entry.id
       WHERE move_id IS NOT NULL AND entry.date = @day AND NOT ${IS_FORWARD} GROUP BY entry.id`,
      { day, opening: accountFor(books, 'opening').id },
    )
    .some(({ memo, opens }) => opens || OPENING.test(memo));

/**
 * The balances to bring forward, and their day. Beside a journal they are what the trial balance has beyond it, but only
 * if that can be nothing else: income and expenses agree, equity does not, and the journal has no opening entry.
 */
function forwardOf(books: Books, moves: Move[]) {
  const chart = new Map(allAccounts(books).map((account) => [account.id, account]));
  const [history, [stated], [begun]] = [
    historyDays(books),
    theirsFrom(moves, 'trial-balance'),
    theirsFrom(moves, 'ledger'),
  ];
  const theirs = stated ?? begun;
  if (!theirs) return undefined;
  const beyondFrom = beyondHistory(books, theirs, chart);
  const usual = fiscalYearStart(books, theirs.day);
  if (!history || theirs.day < history.from) return { day: theirs.day, lines: beyondFrom(usual) };
  if (!stated || stated.basis === 'cash') return undefined;

  // Income and expenses agree only from the true start of the fiscal year, so they show which month that is.
  const agrees = (start: string) => !beyondFrom(start).some(({ account }) => isProfitAndLoss(account.type));
  const starts = Array.from({ length: 12 }, (_, back) => addMonths(`${theirs.day.slice(0, 8)}01`, back - 11));
  const start = [usual, ...(setting(books, 'fiscal_year_start') ? [] : starts)].find(agrees);
  if (start && start !== usual) setSetting(books, 'fiscal_year_start', String(Number(start.slice(5, 7))));
  const lines = beyondFrom(start ?? usual);
  const isPlain =
    start && lines.some(({ account }) => account.type === 'equity') && !hasOwnOpening(books, history.from);
  return isPlain || moves.some((move) => move.brings_forward)
    ? { day: addDays(history.from, -1), lines }
    : undefined;
}

/** What the entry of balances brought forward holds for each account. */
export const broughtForward = (books: Books) =>
  books.all<{ account_id: number; date: string; amount: number }>(
    `SELECT account_id, date, amount FROM (${MOVED_LINES}) WHERE ${IS_FORWARD} ORDER BY account_id`,
  );

function postForward(books: Books, moves: Move[]): void {
  const [move, forward] = [moves.at(-1)!, forwardOf(books, moves)];
  const wanted = (forward?.lines ?? []).toSorted((a, b) => a.account.id - b.account.id);
  const same = JSON.stringify(
    wanted.map(({ account, amount }) => ({ account_id: account.id, date: forward!.day, amount })),
  );
  if (same === JSON.stringify(broughtForward(books))) return;
  for (const { id, forward_id } of moves.filter((one) => one.forward_id)) {
    books.run('DELETE FROM posting WHERE entry_id = ?', forward_id);
    books.run('DELETE FROM entry WHERE id = ?', forward_id);
    books.update('move', id, { forward_id: null });
  }
  if (!forward || wanted.length === 0) return;
  const entry_id = books.insert('entry', {
    kind: 'manual',
    date: forward.day,
    memo: 'Balances brought forward',
    move_id: move.id,
  });
  const opening = accountFor(books, 'opening').id;
  const legs = wanted.map(({ account: { id, kind }, amount }): Leg =>
    kind ? { account_id: opening, other_id: id, amount } : { account_id: id, amount },
  );
  post(books, { entry_id }, forward.day, move.currency, legs);
  books.update('move', move.id, { forward_id: entry_id });
}

/** What the old books say that a bank or card account began with. `through` is the last day whose rows that takes in. */
export function movedOpening(books: Books, { id }: Account) {
  const opened = books.get<{ date: string; amount: number; is_forward: number }>(
    `SELECT min(date) AS date, sum(amount) AS amount, max(${IS_FORWARD}) AS is_forward FROM posting
     WHERE account_id = ? AND other_id = ? AND entry_id IS NOT NULL HAVING count(*) > 0`,
    accountFor(books, 'opening').id,
    id,
  );
  if (!opened) return undefined;
  const { date, amount } = opened;
  const isOfEvening =
    (opened.is_forward || date === monthEnd(date)) &&
    !books.get('SELECT 1 FROM txn WHERE account_id = ? AND date <= ? AND move_id IS NOT NULL', id, date);
  return { date, amount, through: isOfEvening ? date : addDays(date, -1) };
}

export function stateMovedOpening(
  books: Books,
  { id, currency }: Account,
  date: string,
  amount: number,
): void {
  books.run(
    `INSERT INTO opening (account_id, currency, date, amount) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET date = excluded.date, amount = excluded.amount WHERE (date, amount) <> (excluded.date, excluded.amount)`,
    id,
    currency,
    date,
    amount,
  );
  claim(books, 'opening of', id);
}

/** Where the old books show how they began, an account that they gave no balance began with nothing. */
export function settleBeginning(books: Books): void {
  const moves = allMoves(books);
  const had = new Set(
    bankAccounts(books).flatMap((account) => (movedOpening(books, account) ? account.id : [])),
  );
  postForward(books, moves);
  const history = historyDays(books);
  const isWhole =
    theirsFrom(moves, 'trial-balance').length > 0 || (history && hasOwnOpening(books, history.from));
  for (const account of bankAccounts(books).filter(({ former_name }) => former_name)) {
    const opened = movedOpening(books, account);
    if (opened) stateMovedOpening(books, account, opened.date, opened.amount);
    else if (
      history &&
      isWhole &&
      books.get('SELECT 1 FROM txn WHERE account_id = ? AND move_id IS NOT NULL', account.id)
    )
      stateMovedOpening(books, account, history.from, 0);
    else if (had.has(account.id)) books.run('DELETE FROM opening WHERE account_id = ?', account.id);
  }
}
