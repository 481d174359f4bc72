// Which clients have an account. Only their books can say, and each takes a process to ask. So the marks of a
// client's accounts are kept while its file stays as it was, and only clients that share a mark are asked.
import type { ToolOutput } from '../../contract/books.ts';
import type { Statement } from '../../statements/statement.ts';
import { filesOf } from '../mcp/open-books.ts';
import { spaceFile } from '../spaces.ts';
import { selectJson } from '../store/database.ts';
import { booksAs } from './books.ts';
import type { Desk } from './desk.ts';
import type { Unplaced } from './queue.ts';

const AT_ONCE = 2;

type Head = Omit<Statement, 'rows'>;
type Found = ToolOutput<'purch_find_account'> | undefined;

export const printedOn = ({ account, kind, currency }: Head) =>
  account ? { label: account, kind: kind ?? undefined, currency: currency ?? undefined } : undefined;

export async function findAccount(desk: Desk, space: string, head: Head): Promise<Found> {
  const { periodStart: from, periodEnd: to, opening, closing } = head;
  const printed = printedOn(head);
  const balances =
    from && to && opening !== null && closing !== null ? { from, to, opening, closing } : undefined;
  return (
    printed && booksAs(desk, space, { actor: 'person' }).read('purch_find_account', { ...printed, balances })
  );
}

/** Whether the account that these books would take it into may be another's, by what they hold now. */
export async function isInDoubt(desk: Desk, space: string, head: Head): Promise<boolean> {
  if (head.account) return (await findAccount(desk, space, head))?.in_doubt ?? false;
  const { items } = await booksAs(desk, space, { actor: 'person' }).read('purch_accounts');
  const [only, another] = items.filter(
    ({ kind, currency }) => (head.kind ?? kind) === kind && (head.currency ?? currency) === currency,
  );
  return !!only && !another && isInDoubt(desk, space, { ...head, account: only.name });
}

async function marksOf(desk: Desk, space: string): Promise<Set<string>> {
  const { db } = desk.services;
  const stamp = filesOf({ file: spaceFile(desk.home, space) });
  const sql = 'SELECT marks FROM account_marks WHERE space = ? AND stamp = ? AND json_valid(marks)';
  const [kept] = selectJson<string[]>(db, sql, space, stamp);
  if (kept) return new Set(kept);
  const { marks } = await booksAs(desk, space, { actor: 'person' }).read('purch_account_marks');
  db.prepare('INSERT OR REPLACE INTO account_marks VALUES (?, ?, ?)').run(
    space,
    stamp,
    JSON.stringify(marks),
  );
  return new Set(marks);
}

/** What the clients know of each statement's account. Books that cannot be opened hold up no others. */
export async function lookAcrossClients(desk: Desk, spaces: string[], heads: Head[]): Promise<Unplaced[]> {
  const answers = new Map<string, Found[]>();
  // Any books can say what marks a label has, so the first to open are asked about every statement.
  let first: Found[] | undefined;
  async function ask(space: string) {
    const marks = first && (await marksOf(desk, space));
    const mayHave = (at: number) => !marks || first?.[at]?.marks.some((mark) => marks.has(mark));
    const found = await Promise.all(
      heads.map(async (head, at) => (mayHave(at) ? findAccount(desk, space, head) : undefined)),
    );
    answers.set(space, found);
    first ??= found;
  }
  const left = heads.some(({ account }) => account) ? [...spaces] : [];
  async function askWhile(wanted: () => boolean) {
    while (left.length > 0 && wanted()) {
      desk.closing.throwIfAborted();
      await ask(left.shift()!).catch(() => {});
    }
  }
  await askWhile(() => !first);
  await Promise.all(Array.from({ length: AT_ONCE }, () => askWhile(() => true)));

  return heads.map((head, at) => {
    const { name = head.account ?? '', kind = head.kind ?? 'bank' } = first?.[at]?.opening ?? {};
    return {
      state: 'unplaced',
      owners: spaces.flatMap((space) => {
        const found = answers.get(space)?.[at];
        return found?.account_id || found?.in_doubt ? { space, account: found.account_id } : [];
      }),
      opening: { name, kind },
      unasked: head.account ? spaces.filter((space) => !answers.has(space)) : [],
    };
  });
}
