// The figures that the year must give, by plain addition and with none of the books' accounting.
import type { Movement, Year } from './year.ts';

/** Debits less credits by account, leaving out those at zero. */
export type Figures = Record<string, number>;

export function tally(amounts: [name: string, amount: number][]): Figures {
  const sums: Figures = {};
  for (const [name, amount] of amounts) sums[name] = (sums[name] ?? 0) + amount;
  return Object.fromEntries(Object.entries(sums).filter(([, amount]) => amount !== 0));
}

/** The day on which a movement counts. */
export type Dating = (movement: Movement) => string;
const asPosted: Dating = ({ posted }) => posted;

function paymentsBy(year: Year, through: string, dating: Dating) {
  return year.movements.flatMap((one) =>
    one.meaning.kind === 'deposit'
      ? one.meaning.payments.filter(({ recorded }) => (recorded ?? dating(one)) <= through)
      : [],
  );
}

/** The trial balance on a day of the year. */
export function trueFigures(
  year: Year,
  through: string,
  basis: 'accrual' | 'cash',
  dating = asPosted,
): Figures {
  const lines: [string, number][] = [];
  const post = (debit: string, credit: string, amount: number) =>
    lines.push([debit, amount], [credit, -amount]);

  for (const [account, amount] of Object.entries(year.openings)) post(account, 'Opening balances', amount);
  for (const { account, amount, meaning } of year.movements.filter((one) => dating(one) <= through)) {
    if (meaning.kind === 'category') post(account, meaning.category, amount);
    else if (meaning.kind === 'transfer') post(account, 'In transit', amount);
    else {
      post(account, 'Undeposited funds', amount);
      post('Bank fees', 'Undeposited funds', meaning.fee);
    }
  }
  for (const { net, tax } of year.invoices.filter(({ issued }) => basis === 'accrual' && issued <= through)) {
    post('Accounts receivable', 'Sales', net);
    post('Accounts receivable', 'Sales tax payable', tax);
  }
  // An invoice with tax is always paid whole.
  for (const { amount, invoice } of paymentsBy(year, through, dating)) {
    post('Undeposited funds', basis === 'accrual' ? 'Accounts receivable' : 'Sales', amount);
    if (basis === 'cash') post('Sales', 'Sales tax payable', invoice.tax);
  }
  return tally(lines);
}

/** What each customer owes on a day. */
export const trueDebts = (year: Year, through: string, dating = asPosted): Figures =>
  tally([
    ...year.invoices
      .filter(({ issued }) => issued <= through)
      .map(({ customer, net, tax }): [string, number] => [customer, net + tax]),
    ...paymentsBy(year, through, dating).map(({ invoice, amount }): [string, number] => [
      invoice.customer,
      -amount,
    ]),
  ]);
