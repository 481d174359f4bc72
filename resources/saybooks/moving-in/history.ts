// Their entries, written into the books. One that moves a bank or card account becomes a coded row of that account, so
// that Review learns from it and a statement can list it. Any other becomes a journal entry.
import { type OldEntry, type OldLine, OPENING } from '../../../src/statements/old-books/old-books.ts';
import { type Account, accountFor, isProfitAndLoss } from '../ledger/accounts.ts';
import { hasOwnRows } from '../ledger/loans.ts';
import { rowNamer } from '../payees/naming.ts';
import { payeeNamed } from '../payees/payees.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { shortened, sum } from '../registry/wording.ts';
import { leadingPart, type Part, spentOn, statusFor } from '../review/coding.ts';
import type { Books, Value } from '../store/books.ts';
import { shareOut } from './share-out.ts';

export const CODED_BY = 'From the old books';

const ROW_COLUMNS =
  'account_id currency date amount description vendor payee_id check_number status category_id split spent coded_by move_id'.split(
    ' ',
  );
const POSTING_COLUMNS = 'txn_id entry_id date account_id currency amount other_id note payee_id'.split(' ');
/** Transactions whose number is not a check's, though it may look like one. */
const NO_CHECK = /journal|invoice|receipt|deposit|transfer|card|refund/i;

type Leg = [account: number, amount: number, other: number | null, note: string | null, payee: number | null];
interface Drafted {
  date: string;
  columns: Value[];
  legs: Leg[];
}

const wordsOf = (text: string) => shortened(withoutCardNumbers(text.replace(/\s+/g, ' ')), 500);

/** The payee of each name, made when it is first met. */
function payeeFinder(books: Books) {
  const known = new Map<string, { id: number; name: string }>();
  return (name: string) =>
    name
      ? (known.get(name) ?? known.set(name, payeeNamed(books, shortened(wordsOf(name), 120))).get(name))
      : undefined;
}

/** `accounts` are ours, in the order of theirs, and `entries` are in order of date. */
export function writeHistory(
  books: Books,
  move: { id: number; currency: string },
  entries: OldEntry[],
  accounts: Account[],
) {
  const { currency } = move;
  const [opening, transit] = [accountFor(books, 'opening'), accountFor(books, 'transit')];
  const payeeOf = payeeFinder(books);
  for (const { lines } of entries) for (const { name } of lines) payeeOf(name);
  const nameRow = rowNamer(books);
  const accountOf = (line: OldLine) => accounts[line.account]!;
  const [rows, journal]: [Drafted[], Drafted[]] = [[], []];
  const pairs: [number, number][] = [];
  const begun = new Map(
    books
      .all<{ id: number; day: string }>(
        'SELECT account_id AS id, min(date) AS day FROM txn WHERE move_id IS NOT NULL GROUP BY account_id',
      )
      .map(({ id, day }) => [id, day]),
  );

  /** No statement lists the balance that an account began with. */
  const opens = ({ date, type, lines }: OldEntry, onRows: OldLine[]) =>
    onRows.every((line) => (begun.get(accountOf(line).id) ?? date) >= date) &&
    lines.some((line) => accountOf(line).role === 'opening' || OPENING.test(`${line.memo} ${type}`)) &&
    (lines.length > 2 || !lines.some((line) => isProfitAndLoss(accountOf(line).type)));

  function draftEntry({ date, type, number, lines }: OldEntry, onRows: OldLine[]): void {
    const named = lines.find(({ name }) => name)?.name ?? '';
    const isOneParty = lines.every(({ name }) => !name || name === named) && !/journal/i.test(type);
    const words = lines.find(({ memo }) => memo)?.memo ?? named;
    const memo = wordsOf([`${type} ${number}`.trim(), words].filter(Boolean).join(': ') || 'Journal entry');
    const legs = lines.map((line): Leg => {
      const [{ id }, note] = [accountOf(line), line.memo && line.memo !== words ? wordsOf(line.memo) : null];
      if (onRows.includes(line)) return [opening.id, line.amount, id, note, null];
      return [id, line.amount, null, note, payeeOf(line.name || (isOneParty ? named : ''))?.id ?? null];
    });
    journal.push({ date, columns: ['manual', date, memo, move.id], legs });
  }

  function draftRows({ date, type, number, lines }: OldEntry, onRows: OldLine[]): void {
    const shared = shareOut(
      onRows,
      lines.filter((line) => !onRows.includes(line)),
    );
    for (const { line, parts: own } of shared) {
      const account = accountOf(line);
      if (!(begun.get(account.id)! <= date)) begun.set(account.id, date);
      const sides = [line, ...own.map((part) => part.line)];
      const names = new Set(sides.map(({ name }) => name).filter(Boolean));
      const payee = payeeOf(line.name || (names.size === 1 ? [...names][0]! : ''));
      const memo = sides.find((side) => side.memo)?.memo;
      const description = wordsOf(memo ?? payee?.name ?? (`${type} ${number}`.trim() || 'No description'));
      const check =
        line.amount < 0 && /^#?\d{1,10}$/.test(number) && !NO_CHECK.test(type) && account.kind === 'bank'
          ? number
          : null;
      // A transfer within one account has no other account to name.
      const parts = own.map(({ line: other, amount }): Part => {
        const to = accountOf(other) === account ? transit : accountOf(other);
        return { category: { name: to.name, account: to, elsewhere: null }, amount: -amount };
      });
      const isTransfer = own.every((part) => onRows.includes(part.line));
      const named = payee
        ? { vendor: payee.name, payee_id: payee.id }
        : memo && !isTransfer
          ? nameRow(description, check)
          : { vendor: isTransfer ? 'Transfer' : shortened(description, 60), payee_id: null };
      const isSplit = new Set(parts.map(({ category }) => category.account)).size > 1;
      const status = statusFor(leadingPart(parts, line));
      const isCoded = isSplit || status !== 'unreviewed';
      const legs = own.map(({ line: other, amount }, at): Leg => {
        const to = parts[at]!.category.account;
        const note = other.memo && other.memo !== memo ? wordsOf(other.memo) : null;
        const whose = payeeOf(other.name);
        const moves = onRows.includes(other);
        return [
          moves ? transit.id : to.id,
          amount,
          moves && to !== transit ? to.id : null,
          note,
          whose && whose !== payee ? whose.id : null,
        ];
      });
      rows.push({
        date,
        columns: [
          account.id,
          currency,
          date,
          line.amount,
          description,
          named.vendor,
          named.payee_id,
          check,
          status,
          isCoded && !isSplit ? parts[0]!.category.account.id : null,
          Number(isSplit),
          sum(parts, spentOn),
          isCoded ? CODED_BY : null,
          move.id,
        ],
        legs: [[account.id, line.amount, null, null, null], ...legs],
      });
    }
    if (lines.length === 2 && onRows.length === 2) pairs.push([rows.length - 2, rows.length - 1]);
  }

  for (const entry of entries) {
    const onRows = entry.lines.filter((line) => hasOwnRows(books, accountOf(line), entry.date));
    if (onRows.length === 0 || opens(entry, onRows)) draftEntry(entry, onRows);
    else draftRows(entry, onRows);
  }

  const rowIds = books.insertAll(
    'txn',
    ROW_COLUMNS,
    rows.map(({ columns }) => columns),
  );
  const entryIds = books.insertAll(
    'entry',
    ['kind', 'date', 'memo', 'move_id'],
    journal.map(({ columns }) => columns),
  );
  const postings = ({ date, legs }: Drafted, ...owner: Value[]) =>
    legs.map(([account, amount, ...rest]) => [...owner, date, account, currency, amount, ...rest]);
  books.insertAll('posting', POSTING_COLUMNS, [
    ...rows.flatMap((row, at) => postings(row, rowIds[at]!, null)),
    ...journal.flatMap((entry, at) => postings(entry, null, entryIds[at]!)),
  ]);
  for (const [a, b] of pairs) {
    books.update('txn', rowIds[a]!, { pair_id: rowIds[b] });
    books.update('txn', rowIds[b]!, { pair_id: rowIds[a] });
  }
  return { rows: rows.length, journalEntries: journal.length };
}
