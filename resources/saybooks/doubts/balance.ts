// Two balances that disagree with the rows between them, or an opening that nothing checks.
import {
  asTyped,
  type Evidence,
  evidenceWords,
  type Holding,
  holdingsOf,
  setsOpening,
} from '../balances/evidence.ts';
import {
  balanceDoubtId,
  type Gap,
  gapWords,
  prove,
  type Proved,
  shownIn,
  workedBackFrom,
  workedBackId,
} from '../balances/gaps.ts';
import { stateOpening, withdraw } from '../balances/typed.ts';
import { addDays } from '../ledger/dates.ts';
import { loanSplits } from '../loans/splits.ts';
import { counted, sum } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import { NEAR_DAYS } from '../statements/overlap/sightings.ts';
import type { Books } from '../store/books.ts';
import { findById, idOf } from '../store/ids.ts';
import { type Answer, type Doubt, type DoubtKind, type Side } from './doubt.ts';

const capitalised = (words: string) => words[0]!.toUpperCase() + words.slice(1);

const sideOf = ({ account, currency }: Holding, evidence: Evidence): Side => ({
  id: evidence.statement ? idOf('statement', evidence.statement.id) : null,
  date: evidence.date,
  words: capitalised(evidenceWords(evidence)),
  amount: asTyped(account, evidence.amount),
  currency,
  where: account.name,
});

const beginning = ({ holding: { account, currency }, opening }: Proved, date: string): Side => ({
  id: null,
  date,
  words: 'Opening balance in the books',
  amount: asTyped(account, opening),
  currency,
  where: account.name,
});

/** A card's export dates a purchase on its day, and the balance has it only once it posts. */
function notYetPosted(books: Books, { account }: Holding, { after, amount }: Gap): Answer[] {
  if (setsOpening(after) || after.givenBy || after.pending) return [];
  const last = books.all<{ amount: number }>(
    `SELECT amount FROM txn WHERE account_id = ? AND date BETWEEN ? AND ? AND EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id)
       AND NOT EXISTS (SELECT 1 FROM listing JOIN statement ON statement.id = statement_id WHERE txn_id = txn.id AND reconciled)
     ORDER BY date DESC, id DESC LIMIT 50`,
    account.id,
    addDays(after.date, -NEAR_DAYS),
    after.date,
  );
  const rows = [...last.map((_row, index) => last.slice(0, index + 1)), ...last.map((row) => [row])].find(
    (some) => sum(some, (row) => row.amount) === -amount,
  );
  if (!rows) return [];
  const settle = () =>
    void books.run(
      'UPDATE balance SET pending = ? WHERE account_id = ? AND date = ?',
      -amount,
      account.id,
      after.date,
    );
  return [
    { value: 'pending', label: `${counted(rows.length, 'row')} of its last days had not posted yet`, settle },
  ];
}

function ofGap(books: Books, proved: Proved, gap: Gap): Doubt {
  const { holding } = proved;
  const { before, after, amount, from, to } = gap;
  const opening = proved.opening + amount;
  const asOpening: Answer = {
    value: 'opening',
    label: `The account began with ${shownIn(holding)(opening)}`,
    settle: () => stateOpening(books, holding, from, opening),
  };
  const weak = [after, before].find((one) => one && one.source !== 'printed');
  const withdrawing = (evidence: Evidence): Answer => ({
    value: 'withdraw',
    label: `The ${evidence.source} balance of ${evidence.date} is wrong`,
    settle: () => withdraw(books, holding, evidence),
  });
  return {
    id: balanceDoubtId(holding, from, to, amount),
    kind: 'balance',
    why: gapWords(holding, gap),
    from,
    to,
    sides: [before ? sideOf(holding, before) : beginning(proved, from), sideOf(holding, after)],
    answers: [
      ...notYetPosted(books, holding, gap),
      ...(!before && !setsOpening(after) ? [asOpening] : []),
      ...(weak ? [withdrawing(weak)] : []),
      { value: 'different', label: 'These are different: leave the gap for the close' },
    ],
  };
}

function ofWorkedBack(proved: Proved): Doubt[] {
  const first = workedBackFrom(proved);
  if (!first) return [];
  const { holding, opening, begins = first.date } = proved;
  return [
    {
      id: workedBackId(proved),
      kind: 'balance',
      why: `The opening balance is worked back from the ${evidenceWords(first)}, so a row that is missing or doubled before ${first.date} would hide in it.`,
      from: begins,
      to: first.date,
      sides: [beginning(proved, begins), sideOf(holding, first)],
      answers: [
        { value: 'opening', label: `The account began with ${shownIn(holding)(opening)}` },
        { value: 'different', label: 'These are different: I will set the opening balance' },
      ],
    },
  ];
}

/** The lender's balance is not asked about while a payment that it has waits in Review. The loan still does not tie. */
const awaitsSplit = (books: Books, { account }: Holding, { after, from, to }: Gap) =>
  after.lender !== undefined &&
  loanSplits(books).some(
    ({ loan, row, payment }) =>
      loan.id === account.id && row.status === 'unreviewed' && from <= payment.date && payment.date <= to,
  );

export const disagreeingBalances: DoubtKind = (books, _answered, earlier) =>
  holdingsOf(books).flatMap((holding) => {
    const proved = prove(books, holding);
    // An opening is not asked about while a row that it is worked back over is itself in doubt.
    const waits = ({ to }: Doubt) =>
      earlier.some(
        ({ from, sides }) =>
          from <= to && findById<Txn>(books, 'txn', sides[0]?.id ?? '')?.account_id === holding.account.id,
      );
    return [
      ...ofWorkedBack(proved).filter((doubt) => !waits(doubt)),
      ...proved.gaps
        .filter((gap) => !awaitsSplit(books, holding, gap))
        .map((gap) => ofGap(books, proved, gap)),
    ];
  });
