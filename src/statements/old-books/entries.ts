// Which lines make one entry. Whatever marks them off, an entry's debits equal its credits.
import { runsOf, sum } from '../counting.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import type { OldEntry } from './old-books.ts';
import type { Posting } from './postings.ts';

const netOf = (lines: Posting[]) => sum(lines, ({ amount }) => amount);

/** A spreadsheet rounds an id of many digits, and then several entries share it. */
const isRounded = (id: string) => /e\+\d+$|^\d{14,}000$/i.test(id);

function atZeros(lines: Posting[]): Posting[][] {
  let running = 0;
  return runsOf(lines, (before) => (running += before.amount) === 0);
}

/** The entries of a journal, by their ids, by the lines that a report leaves undated, or else by where they balance. */
export function inOrder(postings: Posting[]): Posting[][] {
  if (postings.every(({ id }) => id)) {
    const byId = [...Map.groupBy(postings, ({ id, date }) => `${id} ${date}`).values()];
    // Some programs number each line, and not each entry.
    if (byId.length < postings.length)
      return byId.flatMap((lines) => (isRounded(lines[0]!.id) ? atZeros(lines) : [lines]));
  }
  const datesFirstLines = postings.some(({ isDated }) => !isDated);
  const runs = runsOf(
    postings,
    (a, b) => a.section !== b.section || a.date !== b.date || (datesFirstLines && b.isDated),
  );
  const isMarkedOff = datesFirstLines || runs.length <= new Set(postings.map(({ section }) => section)).size;
  return isMarkedOff && (datesFirstLines || runs.length > 1) ? runs : runs.flatMap(atZeros);
}

/** Lines of equal size on opposite sides, where no other could be meant or the ledger names the other account. */
function pairsAmong(lines: Posting[], nameOf: (account: number) => string): Posting[][] {
  return [...Map.groupBy(lines, ({ amount }) => Math.abs(amount)).values()].flatMap((same) => {
    const { debits = [], credits = [] } = Object.groupBy(same, ({ amount }) =>
      amount > 0 ? 'debits' : 'credits',
    );
    return debits.flatMap((debit) => {
      const named = debit.split ? credits.findIndex((one) => debit.split.endsWith(nameOf(one.account))) : -1;
      const credit = credits.splice(Math.max(named, 0), 1)[0];
      return credit ? [[debit, credit]] : [];
    });
  });
}

/** The entries of a ledger. The more that some lines have in common, the sooner they are taken as one, if they balance. */
export function rebuilt(postings: Posting[], nameOf: (account: number) => string): Posting[][] {
  const marks: ((one: Posting) => string)[] = [
    ({ id, type, number, name, memo }) => (id ? id : [type, number, name, memo].join('\n')),
    ({ type, number, name, memo }) => [type, number, name || memo.split(' - ')[0]].join('\n'),
    ({ type, number }) => [type, number].join('\n'),
    ({ type }) => type,
    () => '',
  ];
  const entries: Posting[][] = [];
  let left = postings;
  for (const mark of marks) {
    left = [...Map.groupBy(left, (one) => `${one.date}\n${mark(one)}`).values()].flatMap((lines) => {
      if (netOf(lines) !== 0) return lines;
      const pairs = pairsAmong(lines, nameOf);
      for (const entry of pairs.length * 2 === lines.length ? pairs : [lines]) entries.push(entry);
      return [];
    });
  }
  return [...entries, ...Map.groupBy(left, ({ date }) => date).values()];
}

export const unbalanced = (entries: Posting[][]) => entries.find((lines) => netOf(lines) !== 0);

export function refuseUnbalanced(lines: Posting[], currency: string | null): never {
  const debits = sum(lines, ({ amount }) => Math.max(amount, 0));
  const [left, right] = [debits, debits - netOf(lines)].map((amount) => displayAmount(amount, currency));
  const [{ line, date }] = lines as [Posting];
  throw new ReadError(
    'refused',
    `Line ${line}: the entry of ${date} does not balance. Its debits are ${left} and its credits ${right}.`,
  );
}

/** Lines of nothing, such as those of a void check, are left out. */
export function entryOf(all: Posting[]): OldEntry[] {
  const first = (field: 'id' | 'type' | 'number' | 'name' | 'narration') =>
    all.find((one) => one[field])?.[field] ?? '';
  const lines = all
    .filter(({ amount }) => amount !== 0)
    .map(({ account, amount, name, memo }) => ({ account, amount, name, memo: memo || first('narration') }));
  // A check's payee may stand only on its first line, which may be the one of nothing.
  if (lines[0] && !lines.some(({ name }) => name)) lines[0].name = first('name');
  const id = isRounded(first('id')) ? '' : first('id');
  return lines.length > 0
    ? [{ date: all[0]!.date, id, type: first('type'), number: first('number'), lines }]
    : [];
}
