// Reads a payroll journal: as debits and credits, or as a register with a row for each person paid.
import { count, plural, sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import type { Checked, Contents, Evidence, KindReader } from '../kinds/kind.ts';
import { inColumns } from '../kinds/printed-table.ts';
import { type Columns, findHeader, readTable } from '../kinds/table.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import { stillOpen } from '../settle/questions.ts';
import type { ReadOptions } from '../statement.ts';
import { anyOf, fold, onlyOf } from '../vocabulary/fold.ts';
import { type PayLine, type PayrollJournal, type PayRun, purposeOf, spaced } from './journal.ts';
import { checkTotals, dated, type Dated, DATE, PAY_DATE, payDateIn, TOTAL } from './pay-dates.ts';
import { readRegister, REGISTER } from './register.ts';

const LEDGER = {
  date: DATE,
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

const PROVIDER = /\b(Gusto|ADP|Paychex|OnPay|Rippling|Justworks|Patriot|Paylocity|Paycor)\b/i;
const TYPE_OF_ACCOUNT = onlyOf('expenses?, (?:current )?(?:liabilit\\w+|assets?), bank');

function readLedger(file: Contents, options: ReadOptions, currency: string | null) {
  const table = readTable(file, LEDGER, options);
  const rows = dated(table, 'debit', 'credit');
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
  return { lines, questions: table.questions(), notes: [] };
}

const headerOf = <Key extends string>(file: Contents, columns: Columns<Key>) =>
  findHeader(inColumns(file, columns).top, columns);

function isRegister(file: Contents): boolean {
  const [register, ledger] = [headerOf(file, REGISTER), headerOf(file, LEDGER)];
  return (
    register?.missing.length === 0 || (ledger?.at.debit === undefined && ledger?.at.credit === undefined)
  );
}

function read(file: Contents, options: ReadOptions): Checked<PayrollJournal> {
  const currency = options.currency ?? null;
  // Gusto's journal does not name it, but only it calls a withdrawal so. It pays in the United States alone.
  const isGusto = file.text.includes('DebitNetPay');
  const told = { ...options, dateOrder: options.dateOrder ?? (isGusto ? 'mdy' : undefined) };
  const { lines, questions, notes } = isRegister(file)
    ? readRegister(inColumns(file, REGISTER), told, currency)
    : readLedger(inColumns(file, LEDGER), told, currency);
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
    notes,
    fault:
      uneven && stillOpen(questions, options).length === 0
        ? `The pay of ${uneven.date} does not add up: what it cost and where that went differ by ${money(uneven.lines)}.`
        : undefined,
  };
}

const PAY_WORDS = anyOf(
  'wages?, salar\\w+, (?:net|gross) pay, (?:employer|payroll) tax\\w*, withh\\w+, payroll, benefits?',
);

const PAY_LABEL =
  anyOf(`employees?, employers?, hours, wages?, earnings, salary, (?:gross|net|total) pay, pay (?:date|period),
  take home, deductions, fica, medicare, social security`);
const FEWEST_PAY_LABELS = 2;

/** "Gross" and "Net" alone are a processor's headers too. */
function asRegister(file: Contents): Evidence | undefined {
  const header = headerOf(file, REGISTER);
  const labels = header?.record.cells.map(fold) ?? [];
  const ofPay = new Set(labels.flatMap((label) => PAY_LABEL.exec(label)?.[0].trim() ?? [])).size;
  if (header?.missing.length === 0 && ofPay > 0 && !labels.some((label) => /^fees?$/.test(label)))
    return { sure: true, why: 'It has columns for gross pay and net pay.' };
  return ofPay >= FEWEST_PAY_LABELS ? { sure: false, why: 'Its columns are about pay.' } : undefined;
}

export const payroll: KindReader<PayrollJournal> = {
  recognise(file) {
    const register = asRegister(file);
    if (register?.sure) return register;
    const { top } = inColumns(file, LEDGER);
    const header = findHeader(top, LEDGER);
    if (header?.at.debit === undefined || header.at.credit === undefined) return register;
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
    if (above.some(({ cells }) => /\bstatement\b/i.test(cells.join(' ')))) return undefined;
    return count(below, ({ cells }) => cells.some((cell) => /\d/.test(cell))) <= ofPay.length * 1.5
      ? { sure: false, why: 'Most of its debits and credits are about pay.' }
      : undefined;
  },
  read,
};
