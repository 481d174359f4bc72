// Reads a payroll journal: as debits and credits, or as a register with a row for each person paid.
import { count, plural, sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import type { Checked, Contents, KindReader } from '../kinds/kind.ts';
import { type Columns, findHeader, readTable } from '../kinds/table.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import { parseDate } from '../values/printed-date.ts';
import { anyOf, fold, onlyOf } from '../vocabulary/fold.ts';
import { type PayLine, type PayrollJournal, type PayRun, purposeOf, spaced } from './journal.ts';

const date = {
  label: 'the pay date',
  names: [onlyOf('(?:check|cheque|pay|payment) date, payday'), onlyOf('(?:journal )?date')],
  asked: true as const,
};

const LEDGER = {
  date,
  name: {
    label: 'the name of each line',
    names: [
      onlyOf('account type, line, item, category'),
      onlyOf('(?:gl )?account(?: name)?'),
      onlyOf('(?:account )?description'),
    ],
    required: true,
  },
  debit: { label: 'the debits', names: onlyOf('debits?(?: amount)?'), required: true },
  credit: { label: 'the credits', names: onlyOf('credits?(?: amount)?'), required: true },
  words: { label: 'the description', names: onlyOf('(?:account )?description, memo') },
  account: { label: 'the account', names: onlyOf('(?:gl )?account(?: name)?') },
} satisfies Columns;

const REGISTER = {
  date,
  gross: { label: 'the gross pay', names: onlyOf('(?:total )?gross (?:pay|earnings|wages)'), required: true },
  net: { label: 'the net pay', names: onlyOf('net pay, take home(?: pay)?'), required: true },
  withheld: {
    label: 'the taxes withheld',
    names: onlyOf('(?:total )?employee tax(?:es)?, tax(?:es)? withheld, withholdings?'),
    asked: true,
  },
  taxes: { label: 'the employer’s taxes', names: onlyOf('(?:total )?employer tax(?:es)?'), asked: true },
  deductions: {
    label: 'the other deductions',
    names: onlyOf('(?:total |employee |other )?deductions'),
    asked: true,
  },
  benefits: { label: 'the employer’s contributions', names: onlyOf('(?:employer|company) contributions') },
  reimbursed: { label: 'the reimbursements', names: onlyOf('reimbursements?') },
} satisfies Columns;

const PAY_DATE = /^(?:check|cheque|pay|payment) ?(?:date|day)\b\W*/i;
const TOTAL = /^(?:\w+ )?totals?\b/;
const PROVIDER = /\b(Gusto|ADP|Paychex|OnPay|Rippling|Justworks|Patriot|Paylocity|Paycor)\b/i;
const TYPE_OF_ACCOUNT = onlyOf('expenses?, (?:current )?(?:liabilit\\w+|assets?), bank');

/** The date of a title line such as "Check date: 03/13/2026", in one cell or two. */
function payDateIn({ cells }: GridRecord): string | undefined {
  const line = cells.filter(Boolean).join(' ');
  const rest = PAY_DATE.test(line) ? line.replace(PAY_DATE, '') : '';
  return parseDate(rest) ? rest : undefined;
}

/** Such as "Pay period:" and its days, which may stand under any column. */
const isTitle = ({ cells }: GridRecord) =>
  !TOTAL.test(fold(cells[0] ?? '')) && Boolean(cells[0]?.endsWith(':'));

type Dated = { date: string; line: PayLine };

/** Each row with its pay date: its own, else that of the row or title line above it. */
function dated<Key extends string>(
  table: ReturnType<typeof readTable<Key | 'date'>>,
  isRow: (row: GridRecord) => boolean,
) {
  let day: string | undefined;
  const rows: { row: GridRecord; date: string; isTotal: boolean }[] = [];
  for (const row of table.rows.length > 0 ? [...table.above, ...table.rows] : []) {
    const titled = payDateIn(row);
    if (titled) day = table.dateOf(titled);
    if (titled || table.above.includes(row) || !isRow(row)) continue;
    const isTotal = TOTAL.test(fold(row.cells.find(Boolean)!));
    if (!isTotal) day = table.date(row, 'date') ?? day;
    if (!day)
      throw new ReadError('refused', `Line ${row.line} has no pay date, in a column or in a line above it.`);
    rows.push({ row, date: day, isTotal });
  }
  return rows;
}

/** A total is of the rows since the last one, or of all. */
function checkTotals(
  rows: ReturnType<typeof dated>,
  figure: (row: GridRecord) => number,
  currency: string | null,
) {
  let [since, ever] = [0, 0];
  for (const { row, isTotal } of rows) {
    if (!isTotal) [since, ever] = [since + figure(row), ever + figure(row)];
    else if (figure(row) === since || figure(row) === ever) since = 0;
    else
      throw new ReadError(
        'refused',
        `Line ${row.line} gives a total of ${displayAmount(figure(row), currency)}, but the lines above it come to ${displayAmount(since, currency)}.`,
      );
  }
}

function readLedger(file: Contents, options: ReadOptions, currency: string | null) {
  const table = readTable(file, LEDGER, options);
  const rows = dated(
    table,
    (row) => Boolean(table.text(row, 'debit') || table.text(row, 'credit')) && !isTitle(row),
  );
  const words = (row: GridRecord) => table.text(row, 'account') || table.text(row, 'words');
  for (const one of rows)
    one.isTotal ||= !table.text(one.row, 'name') && (!words(one.row) || TOTAL.test(fold(words(one.row))));
  checkTotals(rows, (row) => table.money(row, 'debit', currency), currency);
  const lines = rows.flatMap(({ row, date: day, isTotal }): Dated[] => {
    const type = table.text(row, 'name');
    const name = spaced(type && !TYPE_OF_ACCOUNT.test(fold(type)) ? type : words(row) || type);
    const amount = table.money(row, 'debit', currency) - table.money(row, 'credit', currency);
    return isTotal ? [] : [{ date: day, line: { name, amount, words: words(row) || undefined } }];
  });
  return { lines, questions: table.questions() };
}

function readRegister(file: Contents, options: ReadOptions, currency: string | null) {
  const table = readTable(file, REGISTER, options);
  const rows = dated(
    table,
    (row) => Boolean(table.text(row, 'gross') || table.text(row, 'net')) && !isTitle(row),
  );
  checkTotals(rows, (row) => table.money(row, 'gross', currency), currency);
  const lines = Map.groupBy(
    rows.filter(({ isTotal }) => !isTotal),
    (one) => one.date,
  )
    .entries()
    .flatMap(([day, paid]) => {
      const total = (key: keyof typeof REGISTER) => sum(paid, ({ row }) => table.money(row, key, currency));
      const off = (key: keyof typeof REGISTER) => Math.abs(total(key));
      return Object.entries({
        'Gross pay': total('gross'),
        'Employer taxes': total('taxes'),
        'Employer contributions': total('benefits'),
        Reimbursements: total('reimbursed'),
        'Net pay': -total('net'),
        'Taxes paid': -off('withheld') - total('taxes'),
        'Deductions and contributions owed': -off('deductions') - total('benefits'),
      }).map(([name, amount]): Dated => ({ date: day, line: { name, amount } }));
    });
  return { lines: [...lines], questions: table.questions() };
}

function isRegister({ top }: Contents): boolean {
  const [register, ledger] = [findHeader(top, REGISTER), findHeader(top, LEDGER)];
  return (
    register?.missing.length === 0 || (ledger?.at.debit === undefined && ledger?.at.credit === undefined)
  );
}

function read(file: Contents, options: ReadOptions): Checked<PayrollJournal> {
  const currency = options.currency ?? null;
  // Gusto's journal does not name it, but only it calls a withdrawal so. It pays in the United States alone.
  const isGusto = file.text.includes('DebitNetPay');
  const told = { ...options, dateOrder: options.dateOrder ?? (isGusto ? 'mdy' : undefined) };
  const { lines, questions } = (isRegister(file) ? readRegister : readLedger)(file, told, currency);
  const runs = [
    ...Map.groupBy(
      lines.filter(({ line }) => line.amount !== 0),
      (one) => one.date,
    ),
  ]
    .map(([day, own]): PayRun => ({ date: day, lines: own.map(({ line }) => line) }))
    .sort((a, b) => a.date.localeCompare(b.date));
  if (runs.length === 0 && questions.length === 0) throw new ReadError('refused', 'It has no lines of pay.');
  const all = runs.flatMap((run) => run.lines);
  const money = (some: PayLine[]) => displayAmount(Math.abs(sum(some, ({ amount }) => amount)), currency);
  const uneven = runs.find((run) => sum(run.lines, ({ amount }) => amount) !== 0);
  const provider = PROVIDER.exec(file.text.slice(0, 600))?.[1] ?? (isGusto ? 'Gusto' : null);
  return {
    data: { provider, currency, runs },
    summary:
      runs.length > 1
        ? `${plural(runs.length, 'pay date')}, ${runs[0]!.date} to ${runs.at(-1)!.date}`
        : runs[0]
          ? `Paid on ${runs[0].date}`
          : '',
    facts: runs[0] && [
      ['Cost', money(all.filter(({ amount }) => amount > 0))],
      ['Withdrawn', money(all.filter((line) => purposeOf(line) === 'withdrawal'))],
    ],
    questions,
    fault:
      uneven &&
      `The pay of ${uneven.date} does not add up: what it cost and where that went differ by ${money(uneven.lines)}.`,
  };
}

const PAY_WORDS = anyOf(
  'wages?, salar\\w+, (?:net|gross) pay, (?:employer|payroll) tax\\w*, withh\\w+, payroll, benefits?',
);

export const payroll: KindReader<PayrollJournal> = {
  recognise({ top }) {
    if (findHeader(top, REGISTER)?.missing.length === 0)
      return { sure: true, why: 'It has columns for gross pay and net pay.' };
    const header = findHeader(top, LEDGER);
    if (header?.at.debit === undefined || header.at.credit === undefined) return undefined;
    const { above = [], below = [] } = Object.groupBy(top[header.sheet]!, ({ line }) =>
      line <= header.record.line ? 'above' : 'below',
    );
    const ofPay = below
      .map(({ cells }) => fold(spaced(cells.join(' '))))
      .filter((words) => PAY_WORDS.test(words));
    const labels = header.record.cells.map(fold);
    // A payroll account's bank statement is all about pay too, but it keeps a balance.
    if (ofPay.length < 2 || labels.some((label) => label.includes('balance'))) return undefined;
    const hasPayDate = above.some(payDateIn) || header.record.cells.some((label) => PAY_DATE.test(label));
    const isTitled = above.some(({ cells }) =>
      /\bpayroll (journal|ledger|report|summary|entr)/.test(fold(cells.join(' '))),
    );
    if (hasPayDate || isTitled)
      return {
        sure: true,
        why: `It has debits and credits for wages, under ${hasPayDate ? 'a pay date' : 'a payroll’s title'}.`,
      };
    return count(below, ({ cells }) => cells.some((cell) => /\d/.test(cell))) <= ofPay.length * 1.5
      ? { sure: false, why: 'Most of its debits and credits are about pay.' }
      : undefined;
  },
  read,
};
