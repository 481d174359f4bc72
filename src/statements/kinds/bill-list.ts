// Bills as a table, a line to each. Lines of one vendor and number are one bill.
import { sum } from '../counting.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import { currencyIn, currencyOf } from '../values/currency.ts';
import { fold } from '../vocabulary/fold.ts';
import type { Checked, Contents } from './kind.ts';
import { named } from './labelled.ts';
import { type Columns, findHeader, readTable } from './table.ts';

/** What a file leaves out is undefined, for the person to give. A credit note is below zero. */
export interface Bill {
  vendor: string | undefined;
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
  category: { label: 'the category', names: named('category, (?:expense )?account') },
  currency: { label: 'the currency', names: named('currency') },
} satisfies Columns;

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

export function readBillList(file: Contents, options: ReadOptions): Checked<Bill[]> {
  const table = readTable(file, COLUMNS, options);
  const usual = options.currency ?? currencyIn(table.labels.join(' ')) ?? null;
  const isTotal = (row: (typeof table.rows)[number]) =>
    /^(?:grand )?total$/.test(fold(row.cells.find(Boolean)!)) ||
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
      return { key: number ? `${fold(vendor)} ${number}` : row.line, bill };
    });
  const bills = [...Map.groupBy(lines, ({ key }) => key).values()].map((own): Bill => ({
    ...own[0]!.bill,
    lines: own.flatMap((one) => one.bill.lines),
  }));
  const last = table.rows.findLast((row) => isTotal(row) && table.text(row, 'amount'));
  const [listed, printed] = [sum(bills, totalOf), last && table.money(last, 'amount', usual)];
  const disagrees = printed !== undefined && printed !== listed;
  return {
    data: bills,
    summary: billsWords(bills),
    questions: table.questions(),
    fault: disagrees
      ? `Its bills come to ${displayAmount(listed, usual)}, but line ${last!.line} gives a total of ${displayAmount(printed, usual)}.`
      : undefined,
  };
}
