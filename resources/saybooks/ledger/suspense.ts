// Money that is in the books, and not yet income or expense.
import { moneyByCurrency } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { type Account, accountFor } from './accounts.ts';
import { bounds, type Period } from './dates.ts';
import { OPEN_POSTING } from './lock.ts';

/** What a report says of the period's money in Ask client, if there is any. */
export function askedNotes(books: Books, period: Period): string[] {
  const ask = accountFor(books, 'ask');
  // What an entry has since moved elsewhere is no longer waiting.
  const held = books.all<{ currency: string; out: number; in: number }>(
    `SELECT currency, sum(max(amount, 0)) AS out, -sum(min(amount, 0)) AS "in" FROM posting
     WHERE account_id = @id AND date BETWEEN @from AND @to GROUP BY currency HAVING sum(amount) <> 0 OR count(entry_id) = 0`,
    { ...bounds(period), id: ask.id },
  );
  const ways = (['out', 'in'] as const).flatMap((way) => {
    const some = held.filter((one) => one[way] > 0);
    return some.length > 0 ? `${moneyByCurrency(some, (one) => one[way])} ${way}` : [];
  });
  return ways.length > 0
    ? [`Waiting in ${ask.name}, and not yet income or expense: ${ways.join(', ')}.`]
    : [];
}

/** Questions that a lock from before format 3 kept among the expenses join the others once it is off. */
export function suspendUnlockedQuestions(books: Books): void {
  const asked = books.get<Account>("SELECT * FROM account WHERE role = 'asked'");
  if (!asked) return;
  const ids = { ask: accountFor(books, 'ask').id, asked: asked.id };
  const open = `account_id = @asked AND ${OPEN_POSTING}`;
  books.run(
    `UPDATE txn SET category_id = @ask WHERE category_id = @asked AND id IN (SELECT txn_id FROM posting WHERE ${open})`,
    ids,
  );
  books.run(`UPDATE posting SET account_id = @ask WHERE ${open}`, ids);
}
