// Two rows that may be one: from two files, from a file and the person's own hand, or on two accounts.
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { counted } from '../registry/wording.ts';
import { postedOn, type Txn, txnById } from '../review/rows.ts';
import { dropRow, joinRows } from '../statements/join-rows.ts';
import { twinsElsewhere } from '../statements/overlap/elsewhere.ts';
import { areAlike, CHECK_DAYS, duplicateId, judgeBy } from '../statements/overlap/facts.ts';
import { likenesses } from '../statements/overlap/likenesses.ts';
import type { Pair } from '../statements/overlap/pairing.ts';
import {
  isEntered,
  joinStored,
  onStatement,
  type Sighting,
  sightingsOf,
} from '../statements/overlap/sightings.ts';
import type { Books } from '../store/books.ts';
import { type Answer, type Doubt, type DoubtKind, rowSide } from './doubt.ts';

/** `moving` are those of the two whose figures the answer could change. */
function doubtOf(
  books: Books,
  rows: [Txn, Txn],
  moving: Txn[],
  why: string,
  same: Omit<Answer, 'value'>,
): Doubt {
  const days = moving.map(postedOn).sort();
  return {
    id: duplicateId(rows[0].id, rows[1].id),
    kind: 'duplicate',
    why,
    from: days[0]!,
    to: days.at(-1)!,
    sides: rows.map((row) => rowSide(books, row)),
    answers: [{ value: 'same', ...same }],
  };
}

function whyAlike([one, other]: Pair): string {
  const gap = Math.abs(one.day - other.day);
  const when = gap === 0 ? 'on the same day' : `${counted(gap, 'day')} apart`;
  if (isEntered(one.file))
    return `The bank shows the amount of an outstanding item, ${when}. It may have cleared.`;
  if (one.bankId && other.bankId && one.bankId !== other.bankId)
    return `Two downloads have this amount ${when}, under different ids.`;
  return `Two files have this amount ${when}, in ${areAlike(one, other) ? 'like' : 'different'} words.`;
}

function ofPair(books: Books, account: BankAccount, pair: Pair): Doubt {
  const rows = pair.map(({ txnId }) => txnById(books, txnId!)) as [Txn, Txn];
  // A statement's row stands whatever the answer, and so does an entered one. Its twin is the one to go.
  const stands = (seen: Sighting) => (isEntered(pair[0].file) ? seen === pair[0] : onStatement(seen));
  const moving = rows.filter((_row, index) => !stands(pair[index]!));
  return doubtOf(books, rows, moving.length > 0 ? moving : rows, whyAlike(pair), {
    label: isEntered(pair[0].file) ? 'It has cleared' : 'They are the same',
    settle: () => joinRows(books, account, ...rows),
  });
}

/** A check of that number was paid, or entered again later, for another amount. */
function misread(books: Books, account: BankAccount, outstanding: Sighting[], all: Sighting[]): Doubt[] {
  const numbered = Map.groupBy(
    all.filter(({ check }) => check),
    ({ check }) => check,
  );
  return outstanding.flatMap((seen) => {
    const others = (numbered.get(seen.check) ?? []).filter(
      ({ amount, day }) =>
        amount !== seen.amount && amount * seen.amount > 0 && Math.abs(day - seen.day) <= CHECK_DAYS,
    );
    const paid = others.find(({ file }) => !isEntered(file));
    const other = paid ?? others.find(({ txnId, moved }) => txnId! > seen.txnId! && !(moved && seen.moved));
    if (!other) return [];
    const rows: [Txn, Txn] = [txnById(books, seen.txnId!), txnById(books, other.txnId!)];
    return doubtOf(
      books,
      rows,
      rows,
      paid
        ? `The bank paid check ${seen.check} for another amount than was entered.`
        : `Check ${seen.check} was entered again, for another amount.`,
      {
        label: paid ? 'It has cleared, for the bank’s amount' : 'It is one check, for the later amount',
        settle: () => dropRow(books, account, rows[0], rows[1]),
      },
    );
  });
}

const ofTwoAccounts = (books: Books, account: BankAccount, [row, twin]: [Txn, Txn]) =>
  doubtOf(
    books,
    [row, twin],
    [row],
    'Another account has the same row. A file may have gone to the wrong one.',
    {
      label: `They are the same: take it off ${account.name}`,
      settle: () => dropRow(books, account, row, twin),
    },
  );

export const duplicates: DoubtKind = (books, answered) =>
  bankAccounts(books).flatMap((account) => {
    const files = sightingsOf(books, account.id);
    const all = files.flatMap(({ sightings }) => sightings);
    joinStored(all);
    const pairs = likenesses(files, judgeBy(answered));
    const paired = new Set(pairs.flat().map(({ group }) => group));
    const loose = all.filter(
      (seen) => seen.group[0] === seen && !onStatement(seen) && !paired.has(seen.group),
    );
    const entered = ({ file }: Sighting) => isEntered(file);
    const downloaded = loose.filter(({ group }) => !group.some(entered)).map(({ txnId }) => txnId!);
    return [
      ...pairs.map((pair) => ofPair(books, account, pair)),
      ...misread(
        books,
        account,
        loose.filter((seen) => entered(seen) && seen.moved !== 'presumed'),
        all,
      ),
      ...twinsElsewhere(books, account, downloaded, answered).map((rows) =>
        ofTwoAccounts(books, account, rows),
      ),
    ];
  });
