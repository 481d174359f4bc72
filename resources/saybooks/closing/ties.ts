// Whether an account's balance in the books is the one that its bank printed, or that the person typed.
import { postedBetween, stillOut, takenInBy } from '../balances/cleared.ts';
import { asTyped, type Evidence, holdingsOf } from '../balances/evidence.ts';
import { gapWords, prove, type Proved, workedBackFrom, workedBackId } from '../balances/gaps.ts';
import { answersOf } from '../doubts/doubt.ts';
import { type BankAccount, takesStatements } from '../ledger/accounts.ts';
import { money, sum } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import { chainIssues } from '../statements/chain.ts';
import type { Books } from '../store/books.ts';

/** Its amounts are signed as a balance of the account is typed. */
export interface Tie {
  /** One that takes no statements is of the kind `other`. */
  account: BankAccount;
  /** In the books, on the day. */
  balance: number;
  /** Against the first balance on or after the day, or else the last before it. */
  proof?: Proof | undefined;
  /** Empty when the account is tied. */
  issues: string[];
  /** The same without the account's name. */
  briefs: string[];
}

/** The evidence − afterwards + outstanding + difference = the balance in the books. */
interface Proof {
  evidence: Evidence;
  /** What the evidence takes in that was posted after the day. */
  afterwards: number;
  /** What was posted up to the day that the evidence does not take in. */
  outstanding: number;
  /** Those of the outstanding rows that are not simply dated after the evidence. */
  uncleared: Txn[];
  difference: number;
}

function proofOf(
  books: Books,
  { holding, checked, rows }: Proved,
  through: string,
  balance: number,
): Proof | undefined {
  const closings = checked.filter(
    ({ evidence: { edge, statement } }) =>
      edge === 'closing' && (statement?.period_start ?? through) <= through,
  );
  const reaching = closings.filter(({ evidence }) => evidence.date >= through);
  const chosen =
    reaching.find(({ evidence }) => evidence.source === 'printed') ?? reaching[0] ?? closings.at(-1);
  if (!chosen) return undefined;
  const { evidence, takenIn } = chosen;
  const has = takenInBy(evidence);
  const posted = rows.filter((row) => row.posted <= through);
  const uncleared = posted.filter((row) => !has(row));
  const since = postedBetween(books, holding, evidence.date, through);
  const pending = evidence.date <= through ? (evidence.pending ?? 0) : 0;
  const outstanding =
    sum(uncleared, ({ amount }) => amount) +
    since -
    sum(posted, (row) => (row.posted > evidence.date ? row.amount : 0)) +
    pending;
  // An earlier statement that came after a lock changed the opening balance on the first open day, as it did the rows.
  const openedLate = books.number(
    'SELECT sum(amount) FROM posting INDEXED BY posting_opening WHERE opening_of = @id AND account_id = @id AND currency = @currency AND date > @through',
    { id: holding.account.id, currency: holding.currency, through },
  );
  const afterwards = takenIn + openedLate - postedBetween(books, holding, '', through) + outstanding;
  const signed = (amount: number) => asTyped(holding.account, amount);
  return {
    evidence: { ...evidence, amount: signed(evidence.amount) },
    afterwards: signed(afterwards),
    outstanding: signed(outstanding),
    uncleared: stillOut(books, uncleared, through),
    difference: signed(balance - (evidence.amount - afterwards + outstanding)),
  };
}

/** An account that takes statements needs a balance for each close. Any other is held only to those that it has. */
function faultsOf(books: Books, proved: Proved, proof: Proof | undefined, through: string): string[] {
  const { account, currency } = proved.holding;
  if (!takesStatements(account))
    return proved.gaps
      .filter(({ from }) => from <= through)
      .map((gap) => `its balances disagree. ${gapWords(proved.holding, gap)}`);
  const chain = chainIssues(books, account, proved)
    .filter(({ from }) => from <= through)
    .map(({ brief }) => brief);
  if (!proof) return [...chain, 'no statement with balances checks its rows.'];
  const { date, source } = proof.evidence;
  const unchecked = workedBackFrom(proved) && answersOf(books)(workedBackId(proved)) !== 'opening';
  return [
    ...chain,
    ...(unchecked ? ['its opening balance is worked back over rows that no balance checks.'] : []),
    ...(proof.difference
      ? [
          `the books are ${money(Math.abs(proof.difference), currency)} off its ${source === 'typed' ? 'typed balance' : 'statement'} of ${date}.`,
        ]
      : []),
    ...(date < through ? [`no statement with balances covers the days after ${date}.`] : []),
  ];
}

/** Every account with statements that was in use by that day, and every other with a typed balance. */
export function tiesThrough(books: Books, through: string): Tie[] {
  return holdingsOf(books).flatMap((holding) => {
    const { account, currency } = holding;
    const proved = prove(books, holding);
    const evidence = proved.checked.map((one) => one.evidence);
    const begun =
      (proved.begins !== undefined && proved.begins <= through) ||
      evidence.some(({ date }) => date <= through) ||
      books.get('SELECT 1 FROM statement WHERE account_id = ? AND period_start <= ?', account.id, through);
    if (!begun || !(takesStatements(account) || evidence.some(({ edge }) => edge === 'closing'))) return [];
    const balance = books.number(
      "SELECT sum(amount) FROM posting WHERE account_id = ? AND currency = ? AND date <= ? AND basis IS NOT 'cash'",
      account.id,
      currency,
      through,
    );
    const proof = proofOf(books, proved, through, balance);
    const briefs = faultsOf(books, proved, proof, through);
    return [
      {
        account: { ...account, currency, kind: account.kind ?? 'other' },
        balance: asTyped(account, balance),
        proof,
        issues: briefs.map((words) => `${account.name}: ${words}`),
        briefs,
      },
    ];
  });
}
