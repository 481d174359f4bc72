// One statement that went in under two names ties on both accounts, and doubles every figure.
import { accountById, type BankAccount } from '../ledger/accounts.ts';
import { mergeInto } from '../statements/move.ts';
import type { StoredStatement } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Doubt, doubtId, type DoubtKind, statementSide } from './doubt.ts';

const amountsOn = (books: Books, { id }: StoredStatement) =>
  books
    .all<{ amount: number }>(
      'SELECT amount FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = ? ORDER BY amount',
      id,
    )
    .map(({ amount }) => amount)
    .join();

/** Each two reconciled statements of two accounts with the same last day, balances and amounts; the older account's first. */
function twinStatements(books: Books) {
  const statements = books.all<StoredStatement & { currency: string }>(
    `SELECT statement.*, currency FROM statement JOIN account ON account.id = account_id
     WHERE reconciled ORDER BY period_end, account_id`,
  );
  const alike = Map.groupBy(statements, (one) =>
    [one.currency, one.period_end, one.opening, one.closing].join(),
  );
  return [...alike.values()].flatMap(([first, ...rest]) =>
    rest
      .filter((copy) => {
        const amounts = copy.account_id !== first!.account_id && amountsOn(books, copy);
        return amounts && amounts === amountsOn(books, first!);
      })
      .map((copy) => ({ first: first!, copy })),
  );
}

export const twinAccounts: DoubtKind = (books) =>
  [
    ...Map.groupBy(twinStatements(books), ({ first, copy }) =>
      doubtId('duplicate', idOf('account', first.account_id), idOf('account', copy.account_id)),
    ),
  ].map(([id, twins]): Doubt => {
    const { first, copy } = twins[0]!;
    const [into, from] = [first, copy].map(({ account_id }) => accountById(books, account_id)) as [
      BankAccount,
      BankAccount,
    ];
    return {
      id,
      kind: 'duplicate',
      why: `${into.name} and ${from.name} each have a statement to ${copy.period_end} with the same balances and amounts. They may be one account.`,
      from: copy.period_start,
      to: twins.at(-1)!.copy.period_end,
      sides: [first, copy].map((statement) => statementSide(books, statement)),
      answers: [
        {
          value: 'same',
          label: `They are one account: merge them as ${into.name}`,
          settle: () => mergeInto(books, from, into).flags,
        },
      ],
    };
  });
