// Whether an account's balance in the books is the one that its bank printed.
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { money } from '../registry/wording.ts';
import { chainIssues, statementsOf } from '../statements/chain.ts';
import type { StoredStatement } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';

export interface Tie {
  account: BankAccount;
  /** In the books, on the day. */
  balance: number;
  /** Against the statement that covers the day, or else the last before it. */
  proof?: Proof | undefined;
  /** Empty when the account is tied. */
  issues: string[];
}

/** closing − afterwards + outstanding + difference = the balance in the books. */
interface Proof {
  statement: StoredStatement;
  /** Rows that the closing balance takes in, dated after the day. */
  afterwards: number;
  /** Rows dated up to the day that the closing balance does not take in. */
  outstanding: number;
  difference: number;
}

const listedOn = (which: string) =>
  `EXISTS (SELECT 1 FROM listing JOIN statement ON statement.id = statement_id WHERE txn_id = txn.id AND reconciled AND ${which})`;

/** A card's row can be dated before the statement that bills it, so its statement counts for more than its date. */
const CLEARED = `(${listedOn('period_end <= @end')} OR (date <= @end AND NOT ${listedOn('period_start >= @end')}))`;

function proofBy(books: Books, statement: StoredStatement, through: string, balance: number): Proof {
  const rows = (where: string) =>
    books.number(`SELECT sum(amount) FROM txn WHERE account_id = @id AND ${where}`, {
      id: statement.account_id,
      end: statement.period_end,
      through,
    });
  const afterwards = rows(`date > @through AND ${CLEARED}`);
  const outstanding = rows(`date <= @through AND NOT ${CLEARED}`);
  return {
    statement,
    afterwards,
    outstanding,
    difference: balance - (statement.closing! - afterwards + outstanding),
  };
}

function faultsOf({ name, currency }: BankAccount, proof: Proof | undefined, through: string): string[] {
  if (!proof) return [`${name}: no statement with balances checks its rows.`];
  const end = proof.statement.period_end;
  return [
    ...(proof.difference
      ? [`${name}: the books are ${money(Math.abs(proof.difference), currency)} off its statement of ${end}.`]
      : []),
    ...(proof.statement.period_end < through
      ? [`${name}: no statement with balances covers the days after ${end}.`]
      : []),
  ];
}

/** Every bank and card account that was in use by that day. */
export function tiesThrough(books: Books, through: string): Tie[] {
  return bankAccounts(books).flatMap((account) => {
    const posted = 'FROM posting WHERE account_id = ? AND date <= ?';
    const begun = statementsOf(books, account.id).filter(({ period_start }) => period_start <= through);
    if (begun.length === 0 && !books.get(`SELECT 1 ${posted}`, account.id, through)) return [];
    const balance = books.number(`SELECT sum(amount) ${posted}`, account.id, through);
    const checked = begun
      .filter(({ reconciled }) => reconciled)
      .sort((a, b) => a.period_end.localeCompare(b.period_end));
    const statement = checked.find(({ period_end }) => period_end >= through) ?? checked.at(-1);
    const proof = statement && proofBy(books, statement, through, balance);
    const chain = chainIssues(books, account).filter(({ from }) => from <= through);
    return [
      {
        account,
        balance,
        proof,
        issues: [
          ...chain.map(({ brief }) => `${account.name}: ${brief}`),
          ...faultsOf(account, proof, through),
        ],
      },
    ];
  });
}
