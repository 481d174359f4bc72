// A journal that `hledger check --strict` accepts, and whose reports agree with ours.
import { oneLine } from '../../../src/statements/handover.ts';
import { decimalsOf, plainAmount } from '../../../src/statements/money.ts';
import { type AccountType, isProfitAndLoss } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import { addDays } from '../ledger/dates.ts';
import { journalEntries, type JournalEntry, type JournalScope } from '../ledger/journal.ts';
import { chartOrder } from '../reports/report.ts';
import type { Books } from '../store/books.ts';

const ROOTS: Record<AccountType, [name: string, type: string]> = {
  asset: ['Assets', 'A'],
  liability: ['Liabilities', 'L'],
  equity: ['Equity', 'E'],
  income: ['Income', 'R'],
  expense: ['Expenses', 'X'],
};
const RETAINED = 'Equity:Retained earnings';

/** A line break would start a directive, two spaces end an account's name, and a semicolon starts a comment. */
const inert = (text: string) => oneLine(text).replaceAll(';', ',');

const posting = (account: string, amount: number, currency: string) =>
  `    ${account.padEnd(44)}  ${plainAmount(amount, currency).padStart(12)} ${currency}`;

export function hledgerJournal(books: Books, scope: JournalScope): string {
  const accounts = new Map(chartOrder(books).map((account) => [account.id, account]));
  const names = new Map(
    [...accounts].map(([id, { type, name }]) => [id, `${ROOTS[type][0]}:${inert(name)}`]),
  );
  const entries = journalEntries(books, scope);

  // Notes go on the entry, since in a posting's comment hledger would read a date as the posting's own.
  const entry = (lines: JournalEntry) => {
    const [{ date, unreviewed, id, description }] = lines;
    return [
      `${date} ${unreviewed ? '!' : '*'} (${id}) ${inert(description)}`,
      ...new Set(lines.flatMap(({ note }) => (note ? `    ; ${inert(note)}` : []))),
      ...lines.map(({ account_id, amount, currency }) => posting(names.get(account_id)!, amount, currency)),
    ];
  };

  const eve = scope.from && addDays(scope.from, -1);
  const earlier = (eve ? balances(books, { to: eve }, scope.basis) : []).filter(
    ({ amount, currency }) => amount !== 0 && currency === (scope.currency ?? currency),
  );
  const forward = new Map<string, (typeof earlier)[number] & { name: string }>();
  for (const one of earlier) {
    const name = isProfitAndLoss(accounts.get(one.account_id)!.type) ? RETAINED : names.get(one.account_id)!;
    const key = one.currency + name;
    forward.set(key, { ...one, name, amount: one.amount + (forward.get(key)?.amount ?? 0) });
  }
  const broughtForward = [...forward.values()].map(({ name, amount, currency }) =>
    posting(name, amount, currency),
  );

  const currencies = new Set(
    [...earlier, ...entries.map(([first]) => first)].map(({ currency }) => currency),
  );
  const blocks = [
    [
      'decimal-mark .',
      ...[...currencies].map((code) => `commodity 1000.${'0'.repeat(decimalsOf(code))} ${code}`),
    ],
    Object.values(ROOTS).map(([name, type]) => `account ${name}  ; type: ${type}`),
    [...new Set([...names.values(), RETAINED])].map((name) => `account ${name}`),
    ...(broughtForward.length > 0 ? [[`${scope.from} * Balances brought forward`, ...broughtForward]] : []),
    ...entries.map(entry),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
