// What the business pays for: by card, by debit, by check and to people. Many amounts are equal on purpose.
import { addDays } from '../../ledger/dates.ts';
import type { Dice } from './dice.ts';
import { bankDay, CARD, CHECKING, dayOf, HOLDERS, LAST_TRADE, MONTHS, type Movement } from './year.ts';

/** In the words, `#` is any digit. `price` is one of a few, or a range in cents. */
type Merchant = [
  payee: string,
  category: string,
  statement: string,
  exported: string,
  price: number[] | { from: number; to: number },
  mostInAMonth: number,
];

const range = (from: number, to: number) => ({ from, to });

const ON_CARD: Merchant[] = [
  ['City Parking', 'Vehicle', 'CITY PARKING METER ### PORTLAND OR', 'City Parking', [400, 2000], 8],
  ['Starbucks', 'Meals', 'STARBUCKS STORE 0#### PORTLAND OR', 'Starbucks', [575, 575, 1150], 8],
  ['Juniper Bistro', 'Meals', 'TST* JUNIPER BISTRO PORTLAND OR', 'Juniper Bistro', [5000, 3825, 6410], 3],
  ['Shell', 'Vehicle', 'SHELL OIL 5744#### BEAVERTON OR', 'Shell Service Station', [5000, 4000, 6135], 4],
  ['Amazon', 'Office supplies', 'AMZN Mktp US*#K##T#Q Amzn.com/bill WA', 'Amazon.com', range(900, 18_000), 5],
  ['Home Depot', 'Repairs', 'THE HOME DEPOT #### TIGARD OR', 'Home Depot', range(1200, 32_000), 3],
  ['Uline', 'Cost of goods', 'ULINE *SHIP SUPPLIES 800-555-0110 WI', 'Uline', range(9000, 70_000), 2],
  ['USPS', 'Shipping', 'USPS PO 40#####0## PORTLAND OR', 'US Postal Service', [1010, 2000, 1460], 3],
  ['Uber', 'Travel', 'UBER *TRIP HELP.UBER.COM CA', 'Uber Trip', range(900, 4800), 2],
  ['Google Ads', 'Advertising', 'GOOGLE *ADS4471902 cc@google.com CA', 'Google Ads', [50_000], 2],
  ['Inkwell Design', 'Contractors', 'PAYPAL *INKWELLDSGN 402-555-0133 CA', 'PayPal Inkwell', [50_000], 1],
];

const BY_DEBIT: Merchant[] = [
  [
    'Costco',
    'Cost of goods',
    'POS DEBIT COSTCO WHSE #### TIGARD OR',
    'COSTCO WHOLESALE',
    range(6000, 42_000),
    3,
  ],
  ['Chevron', 'Vehicle', 'CHECKCARD CHEVRON 020#### PORTLAND OR', 'CHEVRON', [4000, 5000], 3],
  ['FedEx', 'Shipping', 'CHECKCARD FEDEX 7######## MEMPHIS TN', 'FEDEX', range(1400, 9000), 2],
];

type Bill = [...Merchant, onCard?: true];

/** Here the last number is the day of the month. */
const MONTHLY: Bill[] = [
  ['OpenAI', 'Software and subscriptions', 'OPENAI *CHATGPT SUBSCR OPENAI.COM CA', 'OpenAI', [2000], 9, true],
  ['Adobe', 'Software and subscriptions', 'ADOBE *CREATIVE CLD 408-555-0100 CA', 'Adobe', [5999], 17, true],
  ['Zoom', 'Software and subscriptions', 'ZOOM.US 888-555-0166 CA', 'Zoom Video', [2000], 28, true],
  [
    'Alder Properties',
    'Rent',
    'ZELLE TO ALDER PROPERTIES CONF ########',
    'Zelle payment to Alder Properties',
    [240_000],
    1,
  ],
  [
    'Comcast',
    'Phone and internet',
    'ACH DEBIT COMCAST CABLE PPD ID: 00002#####',
    'COMCAST CABLE',
    [14_995],
    12,
  ],
  [
    'Cascade Power',
    'Utilities',
    'ACH DEBIT CASCADE POWER BILLPAY ########',
    'CASCADE POWER',
    range(14_000, 26_000),
    19,
  ],
  ['Hartford', 'Insurance', 'ACH DEBIT THE HARTFORD INS PREM ########', 'THE HARTFORD', [20_000], 6],
  ['Gusto', 'Payroll', 'ACH DEBIT GUSTO NET PAY ######', 'GUSTO PAYROLL', [310_000], 14],
  ['Gusto', 'Payroll', 'ACH DEBIT GUSTO NET PAY ######', 'GUSTO PAYROLL', [310_000], 28],
  ['Harbor Bank', 'Bank fees', 'MONTHLY SERVICE FEE', 'Monthly Service Fee', [1500], 26],
];

const CHECKS_TO = [
  ['Ridgeline Framing', 'Contractors', 150_000],
  ['Northwest Lumber', 'Cost of goods', 150_000],
  ['Clearview Cleaning', 'Repairs', 20_000],
  ['Marsh Accounting', 'Professional services', 50_000],
] as const;

const ZELLE_TO = [
  ['Fern Gardening', 'Repairs'],
  ['Swift Couriers', 'Shipping'],
] as const;

export const filled = (dice: Dice, words: string) => words.replaceAll('#', () => dice.digits(1));

function charge(dice: Dice, merchant: Merchant | Bill, made: string, onCard: boolean, lag: number): Movement {
  const [payee, category, statement, exported, price] = merchant;
  return {
    account: onCard ? CARD : CHECKING,
    made,
    posted: bankDay(addDays(made, lag)),
    amount: -('from' in price ? dice.between(price.from, price.to) : dice.pick(price)),
    words: { statement: filled(dice, statement), export: exported },
    payee,
    meaning: { kind: 'category', category },
    ...(onCard && { cardholder: dice.pick(HOLDERS) }),
  };
}

function purchases(dice: Dice, month: string, merchants: Merchant[], onCard: boolean): Movement[] {
  return merchants.flatMap((merchant) =>
    Array.from({ length: dice.between(0, merchant[5]) }, () =>
      charge(dice, merchant, dayOf(month, dice.between(1, 31)), onCard, dice.between(0, 2)),
    ),
  );
}

function refund(dice: Dice, bought: Movement): Movement {
  const day = bankDay(addDays(bought.posted, dice.between(2, 8)));
  return { ...bought, made: day, posted: day, amount: -bought.amount };
}

/** A bank pays a bill on the day that it posts it. */
const atOnce = (one: Movement): Movement => ({ ...one, made: one.posted });

function checks(dice: Dice): Movement[] {
  const written = MONTHS.flatMap((month) => [5, 20].map((day) => dayOf(month, day)));
  let number = 1000 + dice.between(1, 400);
  return written.flatMap((day) =>
    CHECKS_TO.filter(() => !dice.oneIn(3)).map(([payee, category, amount]): Movement => {
      const [checkNumber, posted] = [String(++number), bankDay(addDays(day, dice.between(1, 9)))];
      return {
        account: CHECKING,
        made: posted,
        posted,
        amount: -amount,
        words: { statement: `CHECK # ${checkNumber}`, export: `Check ${checkNumber}` },
        payee,
        meaning: { kind: 'category', category },
        checkNumber,
      };
    }),
  );
}

export function spending(dice: Dice): Movement[] {
  const months = MONTHS.flatMap((month) => {
    const bought = [...purchases(dice, month, ON_CARD, true), ...purchases(dice, month, BY_DEBIT, false)];
    const bills = MONTHLY.map((bill) =>
      bill[6]
        ? charge(dice, bill, dayOf(month, bill[5]), true, 1)
        : atOnce(charge(dice, bill, dayOf(month, bill[5]), false, 0)),
    );
    const zelleDay = dayOf(month, dice.between(15, 24));
    const people = ZELLE_TO.map(([payee, category]) => {
      const words = [`ZELLE TO ${payee.toUpperCase()} CONF ########`, `Zelle payment to ${payee}`] as const;
      return atOnce(charge(dice, [payee, category, ...words, [20_000], 1], zelleDay, false, 0));
    });
    const returned = bought.filter(({ payee }) => payee === 'Amazon' && dice.oneIn(12));
    return [...bought, ...bills, ...people, ...returned.map((one) => refund(dice, one))];
  });
  return [...months, ...checks(dice)].filter(({ posted }) => posted <= LAST_TRADE);
}
