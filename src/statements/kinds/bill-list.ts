// Bills as a table, a line to each. Lines of one vendor and number are one bill.
import { plural, sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import { currencyIn, currencyOf } from '../values/currency.ts';
import { fold } from '../vocabulary/fold.ts';
import { askOfPaid } from './bill-paid.ts';
import type { Checked, Contents } from './kind.ts';
import { fullDate, named } from './labelled.ts';
import { type Columns, findHeader, readTable, type Table } from './table.ts';

/** What a file leaves out is undefined, for the person to give. A credit note is below zero. */
export interface Bill {
  vendor: string | undefined;
  /** Whom it is addressed to. */
  billedTo?: string | undefined;
  number: string | undefined;
  date: string | undefined;
  due: string | undefined;
  currency: string | null;
  lines: { amount: number; category?: string | undefined }[];
}

const COLUMNS = {
  vendor: {
    label: 'the vendor',
    names: named('(?:vendor|supplier)(?: (?:display )?name)?, payee, from'),
    required: true,
  },
  due: { label: 'the due date', names: named('due(?: date| on)?, date due'), asked: true },
  date: {
    label: 'the date of the bill',
    names: [named('(?:bill|invoice|issue) date'), named('date')],
    required: true,
  },
  amount: {
    label: 'the amount',
    names: [
      named('line (?:amount|total)'),
      named('(?:bill |invoice )?(?:total|amount)(?: [a-z]{3})?'),
      named('amount due, open balance'),
    ],
    required: true,
  },
  number: {
    label: 'the number of the bill',
    names: named('(?:bill|invoice|inv) ?(?:number|no|#)?, num, number, no, ref(?:erence)?(?: no)?'),
    asked: true,
  },
  open: {
    label: 'what is still owed',
    names: named(
      '(?:open|outstanding|unpaid|remaining)(?: balance| amount)?, (?:amount|balance) due, balance',
    ),
  },
  paid: { label: 'what has been paid', names: named('(?:amount )?paid(?: amount)?') },
  status: { label: 'the status', names: named('(?:bill |payment )?status') },
  type: { label: 'the type', names: named('(?:transaction )?type') },
  category: { label: 'the category', names: named('category, (?:expense )?account') },
  currency: { label: 'the currency', names: named('currency') },
} satisfies Columns;

const NEVER_OWED = named('void(?:ed)?, draft, deleted, cancell?ed');
const PAID = named('paid(?: in full)?, closed, settled, yes, y, x, true');

export function isBillList({ form, top }: Contents): boolean {
  const header = form === 'pages' ? undefined : findHeader(top, COLUMNS);
  return header?.missing.length === 0 && header.at.due !== undefined;
}

export const totalOf = ({ lines }: Bill) => sum(lines, ({ amount }) => amount);

export function billsWords(bills: Bill[]): string {
  const [only, another] = bills;
  if (!only || another) return `${bills.length} bills`;
  const { vendor, number, date, due, currency, lines } = only;
  const total = lines.length > 0 && displayAmount(totalOf(only), currency);
  return [vendor, number, date, total, due && `due ${due}`].filter(Boolean).join(' · ');
}

/** A bill of several lines may give its own figure on each of them, or each line's. */
function paidOf(table: Table<keyof typeof COLUMNS>, rows: GridRecord[], bill: Bill): number {
  const total = totalOf(bill);
  const said = (key: 'status' | 'open' | 'paid') => table.text(rows[0]!, key);
  const figure = (key: 'open' | 'paid') => {
    const each = rows.map((row) => table.money(row, key, bill.currency));
    return each.every((one) => one === each[0]) && bill.lines.some(({ amount }) => amount !== each[0])
      ? each[0]!
      : sum(each, (one) => one);
  };
  if (PAID.test(fold(said('status'))) || PAID.test(fold(said('paid'))) || fullDate(said('paid')))
    return total;
  const paid = /\d/.test(said('open'))
    ? total - figure('open')
    : /\d/.test(said('paid'))
      ? figure('paid')
      : 0;
  // A column that passes the bill's own total is a running balance.
  return paid * total > 0 && Math.abs(paid) <= Math.abs(total) ? paid : 0;
}

/** What is paid comes off the first lines first. */
function lessPaid(bill: Bill, paid: number): Bill[] {
  let left = paid;
  const lines = bill.lines.flatMap((line) => {
    const off =
      line.amount * left > 0 ? Math.sign(left) * Math.min(Math.abs(left), Math.abs(line.amount)) : 0;
    left -= off;
    return off === line.amount ? [] : { ...line, amount: line.amount - off };
  });
  return paid === totalOf(bill) ? [] : [{ ...bill, lines }];
}

export function readBillList(file: Contents, options: ReadOptions): Checked<Bill[]> {
  const table = readTable(file, COLUMNS, options);
  const usual = options.currency ?? currencyIn(table.labels.join(' ')) ?? null;
  const isTotal = (row: (typeof table.rows)[number]) =>
    (!fullDate(table.text(row, 'date')) && row.cells.some((cell) => /^(?:grand )?total$/.test(fold(cell)))) ||
    !(table.text(row, 'vendor') || table.text(row, 'date'));
  const lines = table.rows
    .filter((row) => !isTotal(row))
    .map((row) => {
      const currency =
        currencyOf(table.text(row, 'currency')) ?? currencyIn(table.text(row, 'amount')) ?? usual;
      const [vendor, number, date] = [
        table.text(row, 'vendor'),
        table.text(row, 'number'),
        table.date(row, 'date'),
      ];
      const lacks = (['vendor', 'date', 'amount'] as const).find((key) => !table.text(row, key));
      if (lacks) throw new ReadError('refused', `Line ${row.line} has no ${lacks}.`);
      const line = {
        amount: table.money(row, 'amount', currency),
        category: table.text(row, 'category') || undefined,
      };
      const bill = {
        vendor,
        number: number || undefined,
        date,
        due: table.date(row, 'due'),
        currency,
        lines: [line],
      };
      // A payment that is listed among bills is a row of the bank's.
      const isBill =
        !NEVER_OWED.test(fold(table.text(row, 'status'))) && !/payment/i.test(table.text(row, 'type'));
      return { key: number ? `${fold(vendor)} ${number}` : row.line, bill, isBill, row };
    });
  const whole = [
    ...Map.groupBy(
      lines.filter(({ isBill }) => isBill),
      ({ key }) => key,
    ).values(),
  ].map((own) => {
    const bill: Bill = { ...own[0]!.bill, lines: own.flatMap((one) => one.bill.lines) };
    return {
      bill,
      paid: paidOf(
        table,
        own.map(({ row }) => row),
        bill,
      ),
    };
  });
  const settled = askOfPaid(
    'The list says',
    sum(whole, ({ paid }) => paid),
    sum(whole, ({ bill }) => totalOf(bill)),
    usual,
    options,
  );
  const bills = whole.flatMap(({ bill, paid }) => (settled.onlyOpen ? lessPaid(bill, paid) : bill));
  const others = lines.filter(({ isBill }) => !isBill).length;
  const last = table.rows.findLast((row) => isTotal(row) && table.text(row, 'amount'));
  const [listed, printed] = [
    sum(lines, ({ bill }) => totalOf(bill)),
    last && table.money(last, 'amount', usual),
  ];
  const disagrees = printed !== undefined && printed !== listed;
  return {
    data: bills,
    summary: billsWords(bills),
    questions: [...table.questions(), ...settled.questions],
    notes: others > 0 ? [`Left out ${plural(others, 'line')} marked as void, a draft or a payment.`] : [],
    fault: disagrees
      ? `Its bills come to ${displayAmount(listed, usual)}, but line ${last!.line} gives a total of ${displayAmount(printed, usual)}.`
      : undefined,
  };
}
