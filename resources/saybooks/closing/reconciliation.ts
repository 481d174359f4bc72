import { accountById } from '../ledger/accounts.ts';
import { longDate } from '../ledger/dates.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { payeeOfRow, withPayee } from '../payees/wording.ts';
import { sum } from '../registry/wording.ts';
import {
  type Cell,
  datesWords,
  framing,
  heading,
  type Line,
  type Report,
  type Scope,
} from '../reports/report.ts';
import type { Txn } from '../review/rows.ts';
import type { StoredStatement } from '../statements/stored.ts';
import type { Books } from '../store/books.ts';
import { inTransitOn } from './checklist.ts';
import { type Tie, tiesThrough } from './ties.ts';

const figure = (style: Line['style'], words: string, amount: Cell): Line => ({
  style,
  cells: [words, null, null, null, amount],
});

function statementLines(books: Books, { account }: Tie, { from, to }: Scope): Line[] {
  return books
    .all<StoredStatement & { into: number; out: number }>(
      `SELECT statement.*, coalesce(sum(max(amount, 0)), 0) AS "into", coalesce(sum(min(amount, 0)), 0) AS out
       FROM statement LEFT JOIN listing ON statement_id = statement.id LEFT JOIN txn ON txn.id = txn_id
       WHERE statement.account_id = ? AND period_end >= ? AND period_start <= ?
       GROUP BY statement.id ORDER BY period_start, period_end`,
      account.id,
      from,
      to,
    )
    .map(({ period_start, period_end, reconciled, opening, into, out, closing }) => ({
      style: 'item',
      cells: [
        `${period_start} to ${period_end}${reconciled ? '' : closing === null ? ' (no balances)' : ' (download)'}`,
        opening,
        into,
        out,
        closing,
      ],
    }));
}

const outstandingWords = ({ amount, check_number, date, description, ...row }: Txn) =>
  `${amount > 0 ? 'Deposit in transit' : `Outstanding ${check_number ? `check ${check_number}` : 'payment'}`}, ${date}: ${withPayee(description, payeeOfRow(row))}`;

function proofLines({ proof, balance }: Tie, to: string): Line[] {
  const inBooks = figure('total', `In the books, ${longDate(to)}`, balance);
  if (!proof) return [inBooks];
  const { evidence, afterwards, outstanding, uncleared, difference } = proof;
  const entered = uncleared.filter(({ entered_on }) => entered_on);
  const others = outstanding - sum(entered, ({ amount }) => amount);
  return [
    figure(
      'total',
      `${evidence.statement ? 'On the statement' : 'Balance as typed'}, ${longDate(evidence.date)}`,
      evidence.amount,
    ),
    ...(afterwards ? [figure('item', `Less rows dated after ${longDate(to)}`, -afterwards)] : []),
    ...entered.map((row) => figure('item', outstandingWords(row), row.amount)),
    ...(others ? [figure('item', 'Plus rows not on it yet', others)] : []),
    inBooks,
    figure('result', 'Difference', difference),
  ];
}

export function reconciliationReport(books: Books, scope: Scope): Report {
  const ties = tiesThrough(books, scope.to);
  const accounts = ties.flatMap((tie) => {
    const { name, currency } = tie.account;
    return [
      heading(`${name} (${currency}): ${tie.issues.length === 0 ? 'reconciled' : 'not reconciled'}`),
      ...[...statementLines(books, tie, scope), ...proofLines(tie, scope.to)].map((line) => ({
        ...line,
        currency,
      })),
    ];
  });
  const moving = inTransitOn(books, scope.to).map(
    ({ date, account_id, description, amount, currency }): Line => ({
      style: 'item',
      currency,
      cells: [
        `${date} ${accountById(books, account_id).name}: ${description}`,
        null,
        amount > 0 ? amount : null,
        amount < 0 ? amount : null,
        null,
      ],
    }),
  );
  const locked = lockedThrough(books);
  return {
    title: 'Reconciliation report',
    about: `${datesWords(scope)} · ${locked && locked >= scope.to ? 'Closed and locked' : 'Not closed'}`,
    currency: scope.currency,
    columns: [
      { title: 'Statement', kind: 'words' },
      ...['Opening', 'Money in', 'Money out', 'Closing'].map((title) => ({ title, kind: 'money' as const })),
    ],
    lines: [...accounts, ...(moving.length > 0 ? [heading('Transfers in transit'), ...moving] : [])],
    notes: [
      ...new Set([
        ...ties.flatMap(({ issues }) => issues),
        ...framing(books, { ...scope, from: undefined }).notes,
      ]),
      ...(ties.some(({ account }) => account.kind === 'card')
        ? ['A balance owed on a card is negative.']
        : []),
    ],
  };
}
