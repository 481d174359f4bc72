// Each balance, less the rows that it takes in, says what the account began with. Where two say otherwise, rows are
// missing or doubled between them.
import { doubtId } from '../doubts/doubt.ts';
import { addDays, earliest } from '../ledger/dates.ts';
import { money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { whileUnchanged } from '../store/unchanged.ts';
import { type Straddling, weigh } from './cleared.ts';
import { asTyped, type Evidence, evidenceOf, type Holding, holdingsOf, setsOpening } from './evidence.ts';

export interface Checked {
  evidence: Evidence;
  /** The sum of the rows that it takes in. */
  takenIn: number;
}

export interface Gap {
  /** None where it is the first balance that disagrees, with the books' own beginning. */
  before: Evidence | undefined;
  after: Evidence;
  /** What `after` has beyond what the rows lead to. */
  amount: number;
  from: string;
  to: string;
}

export interface Proved {
  holding: Holding;
  opening: number;
  /** The day of the account's first posting. */
  begins: string | undefined;
  checked: Checked[];
  gaps: Gap[];
  rows: Straddling[];
}

const beganWith = ({ evidence, takenIn }: Checked) => evidence.amount - takenIn;

function provedNow(books: Books, holding: Holding): Proved {
  const ids = [holding.account.id, holding.currency];
  const begins = books.get<{ date: string }>(
    'SELECT date FROM posting WHERE account_id = ? AND currency = ? ORDER BY date LIMIT 1',
    ...ids,
  )?.date;
  const { weighed, rows } = weigh(books, holding, evidenceOf(books, holding));
  const first = weighed.find(({ evidence }) => setsOpening(evidence));
  const opening = first
    ? first.evidence.amount - first.readings[0]!
    : books.number('SELECT amount FROM opening WHERE account_id = ? AND currency = ?', ...ids);
  const checked: Checked[] = [];
  const gaps: Gap[] = [];
  let [before, began]: [Evidence | undefined, number] = [undefined, opening];
  for (const [index, { evidence, readings }] of weighed.entries()) {
    const one = {
      evidence,
      takenIn: readings.find((sum) => evidence.amount - sum === began) ?? readings[0]!,
    };
    checked.push(one);
    if (beganWith(one) !== began) {
      const since = before ? addDays(before.through, 1) : (begins ?? evidence.through);
      const from = earliest(since, evidence.through);
      gaps.push({ before, after: evidence, amount: beganWith(one) - began, from, to: evidence.through });
      // One balance that is wrong by itself is one gap, and not a second on the way back.
      const next = weighed[index + 1];
      if (next?.readings.some((sum) => next.evidence.amount - sum === began)) continue;
    }
    [before, began] = [evidence, beganWith(one)];
  }
  return { holding, opening, begins, checked, gaps, rows };
}

export const prove = (books: Books, holding: Holding) =>
  whileUnchanged(books, `proved ${holding.account.id} ${holding.currency}`, () => provedNow(books, holding));

/** The first balance, where the opening was worked back from it over rows that no balance checks. */
export function workedBackFrom({ opening, checked, gaps }: Proved): Evidence | undefined {
  const [first] = checked;
  if (!first || opening === 0 || first.takenIn === 0 || gaps[0]?.after === first.evidence) return undefined;
  return checked.some(({ evidence }) => setsOpening(evidence)) ? first.evidence : undefined;
}

export const balanceDoubtId = ({ account, currency }: Holding, ...about: (string | number)[]) =>
  doubtId('balance', idOf('account', account.id), currency, ...about);

export const workedBackId = ({ holding, opening }: Proved) => balanceDoubtId(holding, 'opening', opening);

export const shownIn =
  ({ account, currency }: Holding) =>
  (amount: number) =>
    money(asTyped(account, amount), currency);

export function gapWords(holding: Holding, { before, after, amount, from, to }: Gap): string {
  const shown = shownIn(holding);
  const typed = ({ date, lender, source }: Evidence) =>
    `${lender ? 'lender’s balance' : `balance ${source}`} for ${date}`;
  const start = before?.statement?.name ?? (before ? `The ${typed(before)}` : 'The start of the books');
  const end = after.statement
    ? `${after.statement.name} ${after.edge === 'opening' ? 'opens' : 'closes'} at`
    : `the ${typed(after)} is`;
  const days = from === to ? `on ${to}` : `from ${from} to ${to}`;
  return `${start} leads to ${shown(after.amount - amount)}, but ${end} ${shown(after.amount)}: a gap of ${shown(amount)} ${days}.`;
}

/** For a balance sheet of that day. */
export const gapNotes = (books: Books, day: string) =>
  holdingsOf(books).flatMap((holding) =>
    prove(books, holding)
      .gaps.filter(({ from }) => from <= day)
      .slice(0, 1)
      .map(
        ({ amount, to }) =>
          `${holding.account.name} is ${money(Math.abs(amount), holding.currency)} off a balance of ${to}.`,
      ),
  );
