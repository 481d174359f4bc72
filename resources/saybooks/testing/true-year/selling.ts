// What the business earns: invoices, paid singly, in parts, in batches and net of a fee, and sales over the counter.
import { addDays } from '../../ledger/dates.ts';
import type { Dice } from './dice.ts';
import { filled } from './spending.ts';
import {
  bankDay,
  CHECKING,
  dayOf,
  type Invoice,
  LAST_TRADE,
  type Meaning,
  MONTHS,
  type Movement,
  type Payment,
  total,
} from './year.ts';

/** `retainer` is the same every month. Two customers share one, and a counter sale can equal another. */
const CUSTOMERS: { name: string; pays: 'ach' | 'check' | 'card'; retainer?: number; taxRate?: number }[] = [
  { name: 'Birchwood Dental', pays: 'ach', retainer: 300_000 },
  { name: 'Kestrel Logistics', pays: 'ach', retainer: 300_000 },
  { name: 'Tamarack Brewing', pays: 'ach', taxRate: 825 },
  { name: 'Orchard School', pays: 'check', retainer: 100_000 },
  { name: 'Pinecrest Motel', pays: 'check', taxRate: 825 },
  { name: 'Quarry Fitness', pays: 'check' },
  { name: 'Lantern Books', pays: 'card' },
];

export function invoicesOf(dice: Dice): Invoice[] {
  return MONTHS.slice(0, 12)
    .flatMap((month) =>
      CUSTOMERS.filter(({ retainer }) => retainer ?? !dice.oneIn(4)).map(
        ({ name, retainer, taxRate = 0 }) => {
          const net = retainer ?? dice.between(150, 950) * 400;
          const issued = dayOf(month, retainer ? 1 : dice.between(2, 27));
          return { customer: name, issued, net, taxRate, tax: (net * taxRate) / 10_000 };
        },
      ),
    )
    .sort((a, b) => a.issued.localeCompare(b.issued))
    .map((invoice, index) => ({ ...invoice, number: `INV-${String(index + 1).padStart(4, '0')}` }));
}

function moneyIn(
  day: string,
  amount: number,
  words: string[],
  payee: string | null,
  meaning: Meaning,
): Movement {
  const posted = bankDay(day);
  const [statement, exported] = words as [string, string];
  return {
    account: CHECKING,
    made: posted,
    posted,
    amount,
    words: { statement, export: exported },
    payee,
    meaning,
  };
}

const deposit = (day: string, payments: Payment[], words: string[], payee: string | null, fee = 0) =>
  moneyIn(day, total(payments) - fee, words, payee, { kind: 'deposit', payments, fee });

const owedOn = ({ net, tax }: Invoice) => net + tax;
const paidOn = (dice: Dice, { issued }: Invoice) => addDays(issued, dice.between(6, 27));

/** The bank names the payer, and sometimes the invoice. Now and then it comes in two parts. */
function byAch(dice: Dice, invoice: Invoice): Movement[] {
  const inParts = invoice.tax === 0 && dice.oneIn(12);
  const parts = inParts ? [invoice.net * 0.4, invoice.net * 0.6] : [owedOn(invoice)];
  const first = paidOn(dice, invoice);
  return parts.map((amount, index) => {
    const day = bankDay(addDays(first, index * 7));
    const quoted = inParts || dice.oneIn(2) ? ` ${invoice.number}` : '';
    const payer = invoice.customer.toUpperCase();
    const words = [filled(dice, `ACH CREDIT ${payer}${quoted} CCD ID: 9#########`), `${payer}${quoted}`];
    return deposit(day, [{ invoice, amount, recorded: dice.oneIn(3) ? day : null }], words, invoice.customer);
  });
}

/** The processor keeps 2.9% and 30 cents, and names no customer. */
function byCard(dice: Dice, invoice: Invoice): Movement {
  const [day, amount] = [paidOn(dice, invoice), owedOn(invoice)];
  const payment = { invoice, amount, recorded: dice.oneIn(4) ? null : day };
  const words = [filled(dice, 'ACH CREDIT STRIPE TRANSFER ST-#X#K##R#'), 'STRIPE TRANSFER'];
  return deposit(addDays(day, 2), [payment], words, 'Stripe', Math.round(amount * 0.029) + 30);
}

/** Checks are recorded as they arrive, and wait in a drawer for one of two trips to the bank each month. */
function byCheck(dice: Dice, invoices: Invoice[]): Movement[] {
  const trips = MONTHS.flatMap((month) => [
    dayOf(month, dice.between(8, 12)),
    dayOf(month, dice.between(23, 27)),
  ]);
  const payments = invoices.map((invoice) => ({
    invoice,
    amount: owedOn(invoice),
    recorded: paidOn(dice, invoice),
  }));
  return [...Map.groupBy(payments, ({ recorded }) => trips.find((trip) => trip >= recorded)!)].map(
    ([trip, batch]) => deposit(trip, batch, ['REMOTE ONLINE DEPOSIT # 1', 'Deposit'], null),
  );
}

const counterSales = (dice: Dice): Movement[] =>
  MONTHS.flatMap((month) =>
    [3, 10, 17, 24].map((day) =>
      moneyIn(
        dayOf(month, day),
        dice.oneIn(8) ? dice.pick([50_000, 50_000, 100_000]) : dice.between(140_000, 290_000),
        [filled(dice, 'ACH CREDIT SQUARE INC SQ###### PPD ID: 94#####002'), 'SQUARE INC'],
        'Square',
        { kind: 'category', category: 'Sales' },
      ),
    ),
  );

export function selling(dice: Dice, invoices: Invoice[]): Movement[] {
  const paying = (way: string) =>
    invoices.filter(({ customer }) => CUSTOMERS.find(({ name }) => name === customer)!.pays === way);
  const movements = [
    ...paying('ach').flatMap((invoice) => byAch(dice, invoice)),
    ...paying('card').map((invoice) => byCard(dice, invoice)),
    ...byCheck(dice, paying('check')),
    ...counterSales(dice),
  ];
  return movements.filter(({ posted }) => posted <= LAST_TRADE);
}
