// Which months of each account the statements cover.
import { z } from 'zod';
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { day, list, text } from '../registry/fields.ts';
import { objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { chainIssues, statementsOf } from './chain.ts';
import { PRINTED, printedAccount } from './find-account.ts';
import { monthsBetween, monthsOf } from './months.ts';
import type { StoredStatement } from './stored.ts';

const COVERAGE = z.enum(['reconciled', 'unchecked', 'look', 'missing', 'not-open']);

/** A statement that is at hand, but is not in the books. */
interface Waiting {
  id: string;
  name: string;
  months: string[];
}

const monthsIn = ({ period_start, period_end }: StoredStatement) => monthsOf(period_start, period_end);

function coverageOf(books: Books, account: BankAccount, waiting: Waiting[], months: string[]) {
  const own = statementsOf(books, account.id);
  const covering = Map.groupBy(
    own.flatMap((statement) => monthsIn(statement).map((month) => ({ month, statement }))),
    ({ month }) => month,
  );
  // A statement that waits to be repaired is not one to ask the client for.
  const atHand = new Set(waiting.flatMap((one) => one.months));
  const issues = chainIssues(books, account)
    .map(({ kind, from, to, brief }) => ({
      kind,
      months: monthsOf(from, to),
      text: `${account.name}: ${brief}`,
    }))
    .filter((issue) => issue.kind !== 'missing' || !issue.months.every((month) => atHand.has(month)));
  const opened = own[0]?.opening === 0 ? monthsIn(own[0])[0]! : '';

  const cells = months.map((month) => {
    const statements = covering.get(month)?.map(({ statement }) => statement) ?? [];
    const troubles = issues.filter((issue) => issue.months.includes(month));
    const held = waiting.filter((one) => one.months.includes(month));
    const cell = (coverage: z.infer<typeof COVERAGE>) => ({
      month,
      coverage,
      statements: statements.map(({ id, name, period_start, period_end }) => ({
        id: idOf('statement', id),
        name,
        period_start,
        period_end,
      })),
      issues: [
        ...troubles.map((issue) => issue.text),
        ...held.map(({ name }) => `${name} is not imported yet.`),
      ],
      waiting: held[0]?.id,
    });
    if (held.length > 0 || troubles.some(({ kind }) => kind !== 'missing' || statements.length > 0))
      return cell('look');
    if (statements.length === 0) return cell(month < opened ? 'not-open' : 'missing');
    return cell(statements.some(({ reconciled }) => reconciled) ? 'reconciled' : 'unchecked');
  });
  return {
    account_id: idOf('account', account.id),
    account: account.name,
    cells,
    issues: issues.map((issue) => issue.text),
  };
}

export const coverage = defineTool({
  name: 'purch_coverage',
  title: 'List the months that statements cover',
  module: 'statements',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: every account by month, from the first that any statement covers to the last. `waiting` are statements at hand that are not imported.',
  input: {
    waiting: list(
      z.strictObject({ id: text, name: text, ...PRINTED, from: day, to: day }),
      0,
      10_000,
    ).optional(),
  },
  output: {
    months: strings,
    accounts: objects({
      account_id: string,
      account: string,
      cells: objects({
        month: string,
        coverage: COVERAGE,
        statements: objects({ id: string, name: string, period_start: string, period_end: string }),
        issues: strings,
        waiting: string.optional(),
      }),
      issues: strings,
    }),
  },
  run(books, args) {
    const waiting = (args.waiting ?? []).flatMap((one) => {
      const account = printedAccount(books, one);
      return account ? { ...one, account: account.id, months: monthsOf(one.from, one.to) } : [];
    });
    const covered = [
      ...books.all<StoredStatement>('SELECT * FROM statement').flatMap(monthsIn),
      ...waiting.flatMap((one) => one.months),
    ].sort();
    const months = covered[0] ? monthsBetween(covered[0], covered.at(-1)!) : [];
    const accounts = bankAccounts(books).map((account) =>
      coverageOf(
        books,
        account,
        waiting.filter((one) => one.account === account.id),
        months,
      ),
    );
    return { result: { months, accounts }, summary: `Read ${counted(months.length, 'month')}.` };
  },
});
