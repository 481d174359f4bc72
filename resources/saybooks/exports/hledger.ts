// A journal that `hledger check --strict` accepts, and whose reports agree with ours.
import { oneLine } from '../../../src/statements/handover.ts';
import { decimalsOf, plainAmount } from '../../../src/statements/money.ts';
import { type AccountType, isProfitAndLoss } from '../ledger/accounts.ts';
import { chartOrder, pathOf } from '../ledger/chart-order.ts';
import { addDays } from '../ledger/dates.ts';
import { journalEntries, type JournalEntry, type JournalScope } from '../ledger/journal.ts';
import { positionOn, profitIn, retainedEarnings } from '../ledger/position.ts';
import { fiscalYearStart } from '../reports/scope.ts';
import type { Books } from '../store/books.ts';

const ROOTS: Record<AccountType, [name: string, type: string]> = {
  asset: ['Assets', 'A'],
  liability: ['Liabilities', 'L'],
  equity: ['Equity', 'E'],
  income: ['Income', 'R'],
  expense: ['Expenses', 'X'],
};
/** Not income, so that hledger's income statement is ours for the days exported. */
const THIS_YEAR = 'Equity:Profit earlier in this fiscal year';

/** A line break would start a directive, two spaces end an account's name, and a semicolon starts a comment. */
const inert = (text: string) => oneLine(text).replaceAll(';', ',');

const posting = (account: string, amount: number, currency: string) =>
  `    ${account.padEnd(44)}  ${plainAmount(amount, currency).padStart(12)} ${currency}`;

/** The balance sheet on the eve of the first day. */
function balancesBefore(
  books: Books,
  { from, basis, currency: only }: JournalScope,
  names: Map<number, string>,
) {
  if (!from) return [];
  const { balances, heldIn } = positionOn(books, addDays(from, -1), basis, fiscalYearStart(books, from));
  return [...new Set(balances.map(({ currency }) => currency))]
    .filter((currency) => currency === (only ?? currency))
    .flatMap((currency) => {
      const held = heldIn(currency);
      const standing = held.filter(({ account }) => !isProfitAndLoss(account.type));
      return [
        ...standing.map(({ account, debit }) => ({ name: names.get(account.id)!, amount: debit, currency })),
        { name: THIS_YEAR, amount: -profitIn(held), currency },
      ];
    })
    .filter(({ amount }) => amount !== 0);
}

export function hledgerJournal(books: Books, scope: JournalScope): string {
  const retained = retainedEarnings(books);
  const accounts = [...chartOrder(books), ...(retained.id ? [] : [{ ...retained, above: [] }])];
  const names = new Map(
    accounts.map((account) => [account.id, `${ROOTS[account.type][0]}:${inert(pathOf(account))}`]),
  );
  const entries = journalEntries(books, scope);

  // Notes go on the entry, since in a posting's comment hledger would read a date as the posting's own.
  const entry = (lines: JournalEntry) => {
    const [{ date, unreviewed, id, description }] = lines;
    return [
      `${date} ${unreviewed ? '!' : '*'} (${id}) ${inert(description)}`,
      ...new Set(
        lines.flatMap(({ payee }) => (payee ? `    ; payee: ${inert(payee).replaceAll(',', '')}` : [])),
      ),
      ...new Set(lines.flatMap(({ note }) => (note ? `    ; ${inert(note)}` : []))),
      ...lines.map(({ account_id, amount, currency }) => posting(names.get(account_id)!, amount, currency)),
    ];
  };

  const earlier = balancesBefore(books, scope, names);
  const broughtForward = earlier.map(({ name, amount, currency }) => posting(name, amount, currency));

  const currencies = new Set(
    [...earlier, ...entries.map(([first]) => first)].map(({ currency }) => currency),
  );
  const blocks = [
    [
      'decimal-mark .',
      ...[...currencies].map((code) => `commodity 1000.${'0'.repeat(decimalsOf(code))} ${code}`),
    ],
    Object.values(ROOTS).map(([name, type]) => `account ${name}  ; type: ${type}`),
    [...new Set([...names.values(), ...earlier.map(({ name }) => name)])].map((name) => `account ${name}`),
    ...(broughtForward.length > 0 ? [[`${scope.from} * Balances brought forward`, ...broughtForward]] : []),
    ...entries.map(entry),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
