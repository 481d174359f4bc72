// Which months of each account the statements cover.
import { type BankAccount, type StoredStatement } from '../books/records.ts';
import { withDatesInWords } from '../format/time.ts';

export type Coverage = 'reconciled' | 'unchecked' | 'look' | 'missing' | 'not-open';

export interface Cell {
  month: string;
  coverage: Coverage;
  statements: StoredStatement[];
  /** What is wrong there, in sentences. */
  issues: string[];
  /** The id of a file for that month that waits for the person. */
  file?: string;
}

/** A file that waits for the person, as an issue of its account. */
export interface Held {
  file: string;
  account: string;
  from: string;
  to: string;
  text: string;
}

const serial = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
const monthAt = (number: number) =>
  `${String(Math.floor(number / 12)).padStart(4, '0')}-${String((number % 12) + 1).padStart(2, '0')}`;
const between = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, step) => monthAt(first + step));

/** A period stands for each month whose 15th it holds, so a card's cycle fills one month. A short one, for its last. */
export function monthsOf(from: string, to: string): string[] {
  const first = serial(from) + Number(from.slice(8) > '15');
  const last = serial(to) - Number(to.slice(8) < '15');
  return first <= last ? between(first, last) : [to.slice(0, 7)];
}

const monthsIn = ({ period_start, period_end }: StoredStatement) => monthsOf(period_start, period_end);

function cellsOf(account: BankAccount, own: StoredStatement[], held: Held[], months: string[]): Cell[] {
  const covering = Map.groupBy(
    own.flatMap((statement) => monthsIn(statement).map((month) => ({ month, statement }))),
    ({ month }) => month,
  );
  const troubles = [...account.issues, ...held.map((one) => ({ ...one, kind: 'held' }))].map((issue) => ({
    ...issue,
    months: monthsOf(issue.from, issue.to),
  }));
  const [first] = own.toSorted((a, b) => a.period_start.localeCompare(b.period_start));
  const opened = first?.opening_balance === 0 ? monthsIn(first)[0]! : '';

  return months.map((month) => {
    const statements = covering.get(month)?.map(({ statement }) => statement) ?? [];
    const here = troubles.filter((issue) => issue.months.includes(month));
    const cell = (coverage: Coverage) => ({
      month,
      coverage,
      statements,
      issues: here.map(({ text }) => text),
      file: held.find(({ from, to }) => monthsOf(from, to).includes(month))?.file,
    });
    if (here.some(({ kind }) => kind !== 'missing' || statements.length > 0)) return cell('look');
    if (statements.length === 0) return cell(month < opened ? 'not-open' : 'missing');
    return cell(statements.some(({ reconciled }) => reconciled) ? 'reconciled' : 'unchecked');
  });
}

/** Every account over the same months: from the first that any statement covers to the last. */
export function coverageOf(accounts: BankAccount[], statements: StoredStatement[], held: Held[]) {
  const covered = [
    ...statements.flatMap(monthsIn),
    ...held.flatMap(({ from, to }) => monthsOf(from, to)),
  ].sort();
  const months = covered.length > 0 ? between(serial(covered[0]!), serial(covered.at(-1)!)) : [];
  const rows = accounts.map((account) => {
    const own = statements.filter(({ account_id }) => account_id === account.id);
    const waiting = held.filter((one) => one.account === account.id);
    // A statement that waits to be repaired is not one to ask the client for.
    const here = new Set(waiting.flatMap(({ from, to }) => monthsOf(from, to)));
    const issues = account.issues
      .map((issue) => ({ ...issue, text: `${account.name}: ${withDatesInWords(issue.brief)}` }))
      .filter(
        ({ kind, from, to }) => kind !== 'missing' || !monthsOf(from, to).every((month) => here.has(month)),
      );
    return {
      account,
      cells: cellsOf({ ...account, issues }, own, waiting, months),
      issues: issues.map(({ text }) => text),
    };
  });
  return { months, rows };
}
