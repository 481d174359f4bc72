// Which clients have an account. Only their books can say, and each takes a process to ask, so they are asked a
// few at a time, and an answer is kept for as long as their file stays as it was.
import { statSync } from 'node:fs';
import type { ToolInput, ToolOutput } from '../../contract/books.ts';
import type { Statement } from '../../statements/statement.ts';
import { spaceFile } from '../spaces.ts';
import { selectJson } from '../store/database.ts';
import { booksOf } from './books.ts';
import type { Desk } from './desk.ts';
import type { Unplaced } from './queue.ts';

const AT_ONCE = 2;

type Head = Pick<Statement, 'account' | 'kind' | 'currency'>;
type Printed = ToolInput<'purch_find_account'>;
type Found = ToolOutput<'purch_find_account'>;

export const printedOn = ({ account, kind, currency }: Head): Printed | undefined =>
  account ? { label: account, kind: kind ?? undefined, currency: currency ?? undefined } : undefined;

export async function findAccount(desk: Desk, space: string, summary: Head) {
  const printed = printedOn(summary);
  return printed && booksOf(desk, space).read('purch_find_account', printed);
}

/** Changes with every commit, by any process. An empty log comes and goes as the books are merely opened. */
const stampOf = (file: string) =>
  [file, `${file}-wal`]
    .map((part) => statSync(part, { throwIfNoEntry: false }))
    .map((found) => (found?.size ? `${found.size} ${found.mtimeMs}` : ''))
    .join();

/** By the JSON of what was asked. */
async function askClient(desk: Desk, space: string, asked: Map<string, Printed>) {
  const { db } = desk.services;
  const stamp = stampOf(spaceFile(desk.home, space));
  const sql = 'SELECT answers FROM found_accounts WHERE space = ? AND stamp = ? AND json_valid(answers)';
  const [answers = {}] = selectJson<Record<string, Found>>(db, sql, space, stamp);
  const unasked = [...asked].filter(([key]) => !answers[key]);
  if (unasked.length === 0) return answers;
  const books = booksOf(desk, space);
  await Promise.all(
    unasked.map(async ([key, printed]) => (answers[key] = await books.read('purch_find_account', printed))),
  );
  db.prepare('INSERT OR REPLACE INTO found_accounts VALUES (?, ?, ?)').run(
    space,
    stamp,
    JSON.stringify(answers),
  );
  return answers;
}

/** What the clients know of each statement's account. Books that cannot be opened hold up no others. */
export async function lookAcrossClients(
  desk: Desk,
  spaces: string[],
  summaries: Head[],
): Promise<Unplaced[]> {
  const keyOf = (summary: Head) => JSON.stringify(printedOn(summary) ?? null);
  const asked = new Map(summaries.flatMap((one) => (one.account ? [[keyOf(one), printedOn(one)!]] : [])));
  const answers = new Map<string, Record<string, Found> | undefined>();
  const left = spaces.values();
  async function askEach() {
    for (const space of left) {
      desk.closing.throwIfAborted();
      answers.set(space, await askClient(desk, space, asked).catch(() => undefined));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, askEach));

  return summaries.map((summary) => {
    const found = spaces.map((space) => ({ space, ...answers.get(space)?.[keyOf(summary)] }));
    const { name = summary.account ?? '', kind = summary.kind ?? 'bank' } =
      found.find(({ opening }) => opening)?.opening ?? {};
    return {
      state: 'unplaced',
      owners: found.flatMap(({ space, account_id: account }) => (account ? { space, account } : [])),
      opening: { name, kind },
      unasked: spaces.filter((space) => !answers.get(space)),
    };
  });
}
