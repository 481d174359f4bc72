// What processors' reports and payroll journals leave unsettled at the close, and what they leave in clearing.
import { type Channel, channelsOf, type Expected } from '../documents/expected.ts';
import { mapped } from '../documents/mapping.ts';
import type { Account } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import { counted, money, moneyByCurrency, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { heldIn, knownThrough } from './clearing.ts';
import type { Check, Finding, Span } from './finding.ts';

/** A processor pays out within this many days, unless money is kept there on purpose. */
const HELD_DAYS = 14;
/** An invoice is paid by card within this many days. */
const INVOICE_DAYS = 90;

export const kindOf = ({ isPayroll }: Channel): 'payroll' | 'processor' =>
  isPayroll ? 'payroll' : 'processor';

function unarrived(books: Books, channel: Channel, { from = '', through }: Span): Finding[] {
  const known = knownThrough(books, through);
  const due = channel.expected.filter(
    ({ date, presumed }) => date >= addDays(from || date, -31) && date <= through && !presumed,
  );
  const finding = (some: Expected[], text: string, words: (one: Expected) => string): Finding[] =>
    some.length === 0
      ? []
      : [
          {
            kind: kindOf(channel),
            id: `${kindOf(channel)}:${some.map(({ key, row }) => `${key}=${row?.amount ?? ''}`).join()}`,
            text,
            details: some.map(
              (one) => `${one.date} · ${one.words} · ${money(one.amount, one.currency)}${words(one)}`,
            ),
            rows: { account: channel.account.name, to: through },
          },
        ];
  const late = due.filter(
    (one) => !one.row && channel.window(one)[1] >= from && channel.window(one)[1] <= known,
  );
  const short = due.filter(({ row, amount }) => row && row.amount !== amount && row.date >= from);
  const named = (some: Expected[]) =>
    counted(some.length, channel.isPayroll ? 'payroll withdrawal' : `${channel.name} payout`);
  return [
    ...finding(
      late,
      `No bank row was found for ${named(late)} (${moneyByCurrency(late, ({ amount }) => Math.abs(amount))}).`,
      () => '',
    ),
    ...finding(
      short,
      `The bank has another amount for ${named(short)}.`,
      ({ row }) => ` · ${money(row!.amount, row!.currency)} at the bank`,
    ),
  ];
}

/** Of its balance on that day, what lies between the file's own date and the bank's. */
function onItsWay({ expected, isPayroll }: Channel, currency: string, through: string): number {
  const own = expected.filter((one) => one.currency === currency && !one.presumed);
  const due = sum(own, ({ date, amount, row }) =>
    date <= through && (!row || row.date > through) ? amount : 0,
  );
  const early = sum(own, ({ date, row }) =>
    isPayroll && date > through && row && row.date <= through ? row.amount : 0,
  );
  return due - early;
}

export const clearingOn = (books: Books, through: string) =>
  channelsOf(books).flatMap((channel) =>
    heldIn(books, channel.account, through).map(({ currency, amount }) => ({
      channel,
      currency,
      balance: amount,
      on_its_way: onItsWay(channel, currency, through),
    })),
  );

function unexplained(books: Books, through: string): Finding[] {
  return clearingOn(books, through).flatMap(({ channel, currency, balance, on_its_way }): Finding[] => {
    const { name, account, isPayroll } = channel;
    // A row of another amount has a line of its own.
    const short = sum(channel.expected, ({ amount, row }) =>
      row?.currency === currency && row.date <= through ? amount - row.amount : 0,
    );
    const rest = balance - on_its_way - short;
    const recent = books.number(
      'SELECT sum(net) FROM report_line WHERE processor = ? AND currency = ? AND date BETWEEN ? AND ? AND net > 0',
      name,
      currency,
      addDays(through, -HELD_DAYS),
      through,
    );
    const figure = money(Math.abs(rest), currency);
    const text = isPayroll
      ? rest !== 0 && `${account.name} holds ${figure} that no payroll journal explains.`
      : rest < 0
        ? `${name} paid out ${figure} more than its reports took in. A report is missing, or the opening balance of ${account.name}.`
        : rest > recent &&
          `${account.name} holds ${figure}, more than the last two weeks’ takings. If ${name} does not hold that much, a payout is coded elsewhere.`;
    const about = {
      kind: kindOf(channel),
      id: `${kindOf(channel)}:${account.id}:${currency}:${rest}`,
    } as const;
    return text ? [{ ...about, text, rows: { account: account.name, currency, to: through } }] : [];
  });
}

/** Checks and delivery apps reach the bank by their own way, where they look like more sales. */
const otherTender = (books: Books, account: Account, through: string): Finding[] =>
  heldIn(books, account, through)
    .filter(({ amount }) => amount !== 0)
    .map(({ currency, amount }) => ({
      kind: 'processor',
      id: `processor:${account.id}:${currency}:${amount}`,
      text: `${account.name} holds ${money(amount, currency)} of sales that were paid neither by card nor in cash. Code their deposits to it, or they count twice.`,
      rows: { account: account.name, currency, to: through },
    }));

function invoicedToo(books: Books, { from = '', through }: Span): Finding[] {
  const found = books.all<{
    number: string;
    processor: string;
    date: string;
    charged: number;
    currency: string;
  }>(
    `SELECT number, processor, min(date) AS date, charged, invoice.currency FROM invoice
     JOIN report_line ON charged = subtotal + tax_total AND report_line.currency = invoice.currency
       AND date BETWEEN issued_on AND date(issued_on, '+${INVOICE_DAYS} days')
     WHERE state = 'issued' AND charged > 0 AND date BETWEEN ? AND ? GROUP BY invoice.id`,
    from,
    through,
  );
  if (found.length === 0) return [];
  return [
    {
      kind: 'processor',
      id: `processor:${found.map(({ number }) => number).join()}`,
      text: `A processor’s report has a sale for the total of ${counted(found.length, 'invoice')}. An invoice that was paid so counts twice.`,
      details: found.map(
        ({ number, processor, date, charged, currency }) =>
          `${date} · ${processor} · ${number} · ${money(charged, currency)}`,
      ),
    },
  ];
}

const paidTwice = (books: Books, { from = '', through }: Span): Finding[] =>
  books
    .all<{ date: string; runs: number }>(
      'SELECT date, count(*) AS runs FROM pay_run WHERE date BETWEEN ? AND ? GROUP BY date HAVING runs > 1',
      from,
      through,
    )
    .map(({ date, runs }) => ({
      kind: 'payroll',
      id: `payroll:${date}:${runs}`,
      text: `${counted(runs, 'payroll journal')} have the pay date ${date}. If one corrects another, discard the earlier.`,
    }));

export const takings: Check = (books, span) => {
  const tender = mapped(books, 'processor', 'other-tender');
  return [
    ...channelsOf(books).flatMap((channel) => unarrived(books, channel, span)),
    ...unexplained(books, span.through),
    ...(tender ? otherTender(books, tender, span.through) : []),
    ...invoicedToo(books, span),
    ...paidTwice(books, span),
  ];
};
