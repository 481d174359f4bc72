// Opening postings follow from the earliest balance, whatever order the balances came in, so they are worked out again
// after every write and every undo.
import { weigh } from '../balances/cleared.ts';
import { evidenceOf, type Holding, holdingsOf, opensAtBalance, setsOpening } from '../balances/evidence.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { accountFor } from './accounts.ts';
import { firstOpenDay, lockedThrough, OPEN_POSTING } from './lock.ts';
import { post } from './postings.ts';

interface Opening {
  account_id: number;
  currency: string;
  date: string;
  amount: number;
}

/** The earliest balance, taken back over what came before it. A later one never moves it: that is a gap. */
function openingOf(books: Books, holding: Holding): Opening | undefined {
  const { account, currency } = holding;
  const ids = [account.id, currency];
  if (!opensAtBalance(account))
    return books.get('SELECT * FROM opening WHERE account_id = ? AND currency = ?', ...ids);
  const first = evidenceOf(books, holding).find(setsOpening);
  if (!first) return undefined;
  const start = first.statement?.period_start ?? first.date;
  const earlier = books.get<{ date: string }>(
    'SELECT date FROM posting WHERE account_id = ? AND currency = ? AND date < ? AND opening_of IS NULL ORDER BY date LIMIT 1',
    ...ids,
    start,
  );
  const takenIn = weigh(books, holding, [first]).weighed[0]!.readings[0]!;
  return { account_id: account.id, currency, date: earlier?.date ?? start, amount: first.amount - takenIn };
}

const holdingKey = ({ account_id, currency }: Opening) => `${account_id} ${currency}`;

/** What is locked stays, and any change to it posts on the first open day. */
export function settleOpenings(books: Books): void {
  const locked = lockedThrough(books) ?? '';
  const wanted = new Map(
    holdingsOf(books)
      .flatMap((holding) => openingOf(books, holding) ?? [])
      .map((opening) => [holdingKey(opening), opening]),
  );
  const posted = Map.groupBy(
    books.all<Opening>('SELECT * FROM posting WHERE opening_of IS NOT NULL AND opening_of = account_id'),
    holdingKey,
  );
  for (const key of new Set([...wanted.keys(), ...posted.keys()])) {
    const own = posted.get(key) ?? [];
    const { account_id, currency, ...opening } = wanted.get(key) ?? { ...own[0]!, amount: 0 };
    const date = firstOpenDay(books, opening.date);
    const amount = opening.amount - sum(own, (one) => (one.date <= locked ? one.amount : 0));
    const open = own.filter((one) => one.date > locked);
    if (
      open.length === Number(amount !== 0) &&
      open.every((one) => one.date === date && one.amount === amount)
    )
      continue;
    books.run(
      'DELETE FROM posting WHERE opening_of = ? AND currency = ? AND date > ?',
      account_id,
      currency,
      locked,
    );
    if (amount === 0) continue;
    post(books, { opening_of: account_id }, date, currency, [
      { account_id, amount },
      { account_id: accountFor(books, 'opening').id, amount: -amount },
    ]);
  }
}

/** Before an undo that puts opening postings back. Those in their place may have been made again since, unrecorded. */
export function makeWayForOpenings(books: Books, auditId: number): void {
  books.run(
    `DELETE FROM posting WHERE opening_of IS NOT NULL AND ${OPEN_POSTING} AND (opening_of, currency) IN
       (SELECT before ->> 'opening_of', before ->> 'currency' FROM change WHERE audit_id = ? AND subject = 'posting' AND op = 'delete')`,
    auditId,
  );
}
