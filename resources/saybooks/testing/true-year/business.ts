// A year from a seed: the trade, and then the money that moves between the business's own accounts.
import { addDays, addMonths, monthEnd } from '../../ledger/dates.ts';
import { type Dice, diceFor } from './dice.ts';
import { invoicesOf, selling } from './selling.ts';
import { filled, spending } from './spending.ts';
import {
  type AccountName,
  balanceOn,
  bankDay,
  CARD,
  CHECKING,
  dayOf,
  LAST_TRADE,
  LOAN,
  type Meaning,
  MONTHS,
  SAVINGS,
  total,
  type Year,
} from './year.ts';

/** Issuing an invoice draws its PDF, which is slow. So seeds share a set of invoices, though not their payments. */
const SEEDS_TO_A_SET = 20;
const LOAN_PAYMENT = 65_000;

type Side = [account: AccountName, statement: string, exported: string];

function move(year: Year, dice: Dice, side: Side, day: string, amount: number, meaning: Meaning): void {
  const [account, statement, exported] = side;
  const words = { statement: filled(dice, statement), export: exported };
  if (amount !== 0)
    year.movements.push({ account, made: day, posted: day, amount, words, payee: null, meaning });
}

function ownMoney(year: Year, dice: Dice, month: string): void {
  const coded = (side: Side, day: string, amount: number, category: string) =>
    move(year, dice, side, day, amount, { kind: 'category', category });
  const transfer = (from: Side, to: Side, day: string, amount: number, lag: number) => {
    if (day > LAST_TRADE) return;
    move(year, dice, from, bankDay(day), -amount, { kind: 'transfer', other: to[0] });
    move(year, dice, to, bankDay(addDays(bankDay(day), lag)), amount, { kind: 'transfer', other: from[0] });
  };

  const billed = dayOf(month, year.cycleDay);
  const paidSince = year.movements.filter(
    (one) => one.account === CARD && one.meaning.kind === 'transfer' && one.posted > billed,
  );
  transfer(
    [CHECKING, 'ACH DEBIT SUMMIT CARD AUTOPAY 3308 ######', 'SUMMIT CARD AUTOPAY'],
    [CARD, 'AUTOMATIC PAYMENT - THANK YOU', 'Payment Thank You'],
    addDays(billed, 12),
    -balanceOn(year, CARD, billed) - total(paidSince),
    dice.between(0, 3),
  );

  const due = bankDay(dayOf(month, 10));
  coded(
    [LOAN, 'INTEREST CHARGED', 'Interest'],
    due,
    Math.round(balanceOn(year, LOAN, month) * 0.006),
    'Interest charged',
  );
  transfer(
    [CHECKING, 'ACH DEBIT HARBOR LOAN PMT 7761 ######', 'HARBOR LOAN PAYMENT'],
    [LOAN, 'PAYMENT RECEIVED - THANK YOU', 'Payment'],
    due,
    LOAN_PAYMENT,
    dice.between(0, 2),
  );

  transfer(
    [CHECKING, 'ONLINE TRANSFER TO SAV ...9052 REF ########', 'Transfer to Savings 9052'],
    [SAVINGS, 'ONLINE TRANSFER FROM CHK ...4417 REF ########', 'Transfer from Checking 4417'],
    dayOf(month, dice.between(2, 28)),
    dice.pick([50_000, 100_000, 150_000]),
    0,
  );
  if (dice.oneIn(4))
    transfer(
      [SAVINGS, 'ONLINE TRANSFER TO CHK ...4417 REF ########', 'Transfer to Checking 4417'],
      [CHECKING, 'ONLINE TRANSFER FROM SAV ...9052 REF ########', 'Transfer from Savings 9052'],
      dayOf(month, dice.between(2, 28)),
      100_000,
      0,
    );
  const earned = Math.round(balanceOn(year, SAVINGS, month) * 0.002);
  coded([SAVINGS, 'INTEREST PAYMENT', 'Interest Paid'], monthEnd(month), earned, 'Interest earned');
  coded(
    [CHECKING, 'ATM WITHDRAWAL ###### SE MAIN ST', 'ATM Withdrawal'],
    bankDay(dayOf(month, 15)),
    -50_000,
    "Owner's draw",
  );

  if (MONTHS.indexOf(month) % 3 > 0) return;
  const quarter = year.invoices.filter(({ issued }) => issued < month && issued >= addMonths(month, -3));
  coded(
    [CHECKING, 'ACH DEBIT STATE DEPT OF REVENUE SALES TAX ######', 'DEPT OF REVENUE'],
    bankDay(dayOf(month, 18)),
    -total(quarter.map(({ tax }) => ({ amount: tax }))),
    'Sales tax payable',
  );
}

export function trueYear(seed: number): Year {
  const dice = diceFor(seed);
  const invoices = invoicesOf(diceFor(`invoices ${Math.floor(seed / SEEDS_TO_A_SET)}`));
  const year: Year = {
    openings: {
      [CHECKING]: 0,
      [SAVINGS]: dice.between(1_500_000, 3_000_000),
      [CARD]: -dice.between(40_000, 250_000),
      [LOAN]: -dice.between(1_800_000, 3_000_000),
    },
    cycleDay: dice.between(10, 25),
    movements: [...selling(dice, invoices), ...spending(dice)],
    invoices,
  };
  for (const month of MONTHS) ownMoney(year, dice, month);
  year.movements.sort((a, b) => a.posted.localeCompare(b.posted));

  // The business began with enough never to be overdrawn.
  let [balance, lowest] = [0, 0];
  for (const { amount } of year.movements.filter(({ account }) => account === CHECKING))
    lowest = Math.min(lowest, (balance += amount));
  year.openings[CHECKING] = dice.between(500_000, 1_500_000) - lowest;
  return year;
}
