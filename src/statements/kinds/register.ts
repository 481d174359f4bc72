// A check register: what its keeper wrote and banked, whether or not the bank shows it yet.
import { count, plural, sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import { answerTo } from '../settle/questions.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { currencyIn } from '../values/currency.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { Checked, Contents, KindReader } from './kind.ts';
import { named } from './labelled.ts';
import { inColumns } from './printed-table.ts';
import { type Columns, findHeader, readTable, type Table } from './table.ts';

export interface RegisterRow {
  date: string;
  /** A check is negative. */
  amount: number;
  payee: string;
  checkNumber: string | undefined;
  memo: string | undefined;
  category: string | undefined;
  /** Its keeper has marked it as shown by the bank. */
  cleared: boolean;
}

export interface Register {
  /** Its title lines, which may name the account. */
  title: string;
  currency: string | null;
  rows: RegisterRow[];
}

const WRITTEN_TO = named('(?:paid|pay|payable|written|issued) to(?: the order of)?(?: .*)?, to the order of');
const COLUMNS = {
  date: {
    label: 'the date',
    names: named('(?:check |cheque |transaction )?date(?: written| issued)?'),
    required: true,
  },
  number: {
    label: 'the check number',
    names: named('(?:check|cheque|chk|chq|ck|ref) ?(?:number|no|num|#)?, number(?: or code)?, num, no, #'),
    asked: true,
  },
  payee: {
    label: 'the payee',
    names: [
      WRITTEN_TO,
      named('payee(?: .*)?, name, vendor'),
      named('(?:transaction )?description(?: of transaction)?, transaction, details'),
    ],
    required: true,
  },
  out: {
    label: 'the payments',
    names: [
      named('(?:(?:payments?|withdrawals?|debits?|fee|checks|spent|paid out|money out) ?)+(?: amount)?'),
      named('(?:check |cheque )?amount(?: [a-z]{3})?'),
    ],
    required: true,
  },
  in: {
    label: 'the deposits',
    names: named('(?:(?:deposits?|credits?|received|paid in|money in) ?)+(?: amount)?'),
    asked: true,
  },
  balance: { label: 'the balance', names: named('(?:running )?balance') },
  cleared: {
    label: 'the mark of a cleared row',
    names: [named('cleared, clr, reconciled, reconciliation status, rec, c, r, x'), named('status')],
  },
  type: { label: 'the type', names: named('(?:transaction )?type') },
  memo: { label: 'the memo', names: named('memo, notes?, for, purpose, description') },
  category: { label: 'the category', names: named('category, account') },
} satisfies Columns;
type Key = keyof typeof COLUMNS;

const TITLE = anyOf(
  '(?:check|cheque|checking|checkbook|chequebook)(?: book| account)? register, checkbook, cheque ?book',
);
const BALANCE_LINE = named(
  '(?:opening|beginning|starting|closing|ending|previous) balance, balance(?: brought| carried)?(?: forward)?',
);
const TOTAL_LINE = named('(?:grand )?totals?');
const VOID = named('void(?:ed)?(?: check| cheque)?');
const DEPOSIT = named('dep, deposit');
const CLEARED = /^(?:[crxy*✓✔√]|yes|true|cleared|reconciled)$/i;

const titleAbove = ({ top }: Contents, { sheet, record }: { sheet: number; record: GridRecord }) =>
  top[sheet]!.filter(({ line }) => line < record.line)
    .flatMap(({ cells }) => cells.filter(Boolean))
    .join(' ');

type Line = RegisterRow & { line: number; balance: number | undefined; isDeposit: boolean };

/** One column holds both ways. A numbered check is money out, which settles how the others are signed. */
function signed(lines: Line[], options: ReadOptions, questions: Question[]): Line[] {
  const turned = (sign: (line: Line) => number) =>
    lines.map((line) => ({ ...line, amount: sign(line) * line.amount + 0 }));
  const moving = lines.filter(({ amount }) => amount !== 0);
  const checks = moving.filter(({ checkNumber, isDeposit }) => checkNumber && !isDeposit);
  if (moving.some(({ amount }) => amount < 0))
    return turned(() => (count(checks, ({ amount }) => amount > 0) * 2 > checks.length ? -1 : 1));
  const unknown = moving.find(({ checkNumber, isDeposit }) => !checkNumber && !isDeposit);
  const told = answerTo(options, 'unnumbered', ['out', 'in']);
  if (unknown && !told)
    questions.push({
      id: 'unnumbered',
      text: `Its amounts have no signs. Are the rows without a check number, such as ${unknown.payee} on line ${unknown.line}, payments or deposits?`,
      choices: [
        { value: 'out', label: 'Payments' },
        { value: 'in', label: 'Deposits' },
      ],
    });
  return turned(({ checkNumber, isDeposit }) => (isDeposit || (!checkNumber && told === 'in') ? 1 : -1));
}

/** The first line whose balance does not follow from the one before. */
function breakIn(lines: Line[]): Line | undefined {
  let reached: number | undefined;
  return lines.find(({ amount, balance }) => {
    const expected = reached === undefined ? balance : reached + amount;
    reached = expected;
    return balance !== undefined && balance !== expected;
  });
}

function lineOf(table: Table<Key>, row: GridRecord, currency: string | null): Line & { isVoid: boolean } {
  const text = (key: Key) => table.text(row, key);
  const says = (words: RegExp, ...keys: Key[]) => keys.some((key) => words.test(fold(text(key))));
  const isBalance = says(BALANCE_LINE, 'payee', 'memo', 'type', 'date', 'number');
  const isVoid = says(VOID, 'payee', 'memo', 'cleared', 'type', 'out');
  const [out, into] = isVoid ? [0, 0] : [table.money(row, 'out', currency), table.money(row, 'in', currency)];
  const amount = isBalance ? 0 : table.has('in') ? into - Math.abs(out) : out;
  const date = amount === 0 ? '' : table.date(row, 'date');
  if (date === undefined) throw new ReadError('refused', `Line ${row.line} has an amount and no date.`);
  const checkNumber = /^#? ?(\d{1,12})$/.exec(text('number'))?.[1];
  return {
    line: row.line,
    date,
    amount,
    payee: text('payee') || text('memo') || (checkNumber ? `Check ${checkNumber}` : 'Unnamed'),
    checkNumber,
    memo: text('memo') || undefined,
    category: text('category') || undefined,
    cleared: CLEARED.test(text('cleared')) || /^\d+[-/.]\d/.test(text('cleared')),
    balance: text('balance') ? table.money(row, 'balance', currency) : undefined,
    isDeposit: says(DEPOSIT, 'number', 'type', 'payee'),
    isVoid,
  };
}

const totalsOf = (rows: RegisterRow[]): [paid: number, banked: number] => [
  0 - sum(rows, ({ amount }) => Math.min(amount, 0)),
  sum(rows, ({ amount }) => Math.max(amount, 0)),
];

function summaryOf(rows: RegisterRow[], currency: string | null): string {
  const [paid, banked] = totalsOf(rows).map((amount) => displayAmount(amount, currency));
  return `${plural(rows.length, 'row')} · ${paid} paid · ${banked} deposited`;
}

/** Only where a figure stands on its page says which way it went, and the reader of statements knows that. */
function readPrinted(file: Contents, title: string): Checked<Register> {
  const [statement, another] = file.statements();
  if (!statement || another)
    throw new ReadError(
      'refused',
      statement ? 'It lists more than one account.' : 'No rows were found in it.',
    );
  const { currency, check } = statement;
  const rows = statement.rows
    .filter(({ amount, description }) => amount !== 0 && !/\bvoid(?:ed)?\b/i.test(description))
    .map(({ date, amount, description, checkNumber, memo, category }): RegisterRow => {
      const [, number, payee = description] = /^#?(\d{3,12}) (.+)/.exec(description) ?? [];
      return { date, amount, payee, memo, category, cleared: false, checkNumber: checkNumber ?? number };
    });
  return {
    data: { title, currency, rows },
    summary: summaryOf(rows, currency),
    questions: file.questions(),
    fault: check === 'mismatch' ? 'Its balances do not follow from its rows.' : undefined,
  };
}

function readCells(file: Contents, options: ReadOptions): Checked<Register> {
  const table = readTable(file, COLUMNS, options);
  const currency =
    options.currency ??
    currencyIn(
      [...table.labels, ...(table.rows[0]?.cells ?? []).filter((cell) => /\d/.test(cell))].join(' '),
    ) ??
    null;
  const isTotal = ({ cells }: GridRecord) => TOTAL_LINE.test(fold(cells.find(Boolean)!));
  const read = table.rows.filter((row) => !isTotal(row)).map((row) => lineOf(table, row, currency));
  const questions = table.questions();
  const lines = table.has('in') ? read : signed(read, options, questions);
  const rows = lines
    .filter(({ amount }) => amount !== 0)
    .map(({ date, amount, payee, checkNumber, memo, category, cleared }) => ({
      date,
      amount,
      payee,
      memo,
      category,
      cleared,
      checkNumber: amount < 0 ? checkNumber : undefined,
    }));

  const shown = (amount: number) => displayAmount(amount, currency);
  const [paid, banked] = totalsOf(rows);
  const broken = breakIn(lines.toReversed()) && breakIn(lines);
  const total = table.rows.findLast(isTotal);
  const printed = (key: Key) =>
    total && table.text(total, key) ? Math.abs(table.money(total, key, currency)) : undefined;
  const totalsHold = table.has('in')
    ? (printed('out') ?? paid) === paid && (printed('in') ?? banked) === banked
    : [paid, Math.abs(paid - banked), paid + banked].includes(printed('out') ?? paid);
  const voided = count(read, ({ isVoid }) => isVoid);
  return {
    data: { title: table.above.flatMap(({ cells }) => cells.filter(Boolean)).join(' '), currency, rows },
    summary: summaryOf(rows, currency),
    questions,
    notes: voided > 0 ? [`Void checks are left out: ${voided}.`] : [],
    fault:
      questions.length > 0
        ? undefined
        : broken
          ? `The balance on line ${broken.line}, ${shown(broken.balance!)}, does not follow from the rows before it.`
          : totalsHold
            ? undefined
            : `Its payments come to ${shown(paid)} and its deposits to ${shown(banked)}, which is not the total on line ${total!.line}.`,
  };
}

const SAYS_CHECK = /\b(?:e?checks?|cheques?|chk|chq|ck|draft)\b/;
/** Checks come from one book, while a bank's references leap about. */
const WIDEST_STEP = 20;

/** Whether most numbered rows follow one another as checks do, and have a name where a bank would print "Check". */
function namesItsChecks(file: Contents): boolean {
  const { top } = inColumns(file, COLUMNS);
  const header = findHeader(top, COLUMNS);
  if (!header || /statement/i.test(titleAbove({ ...file, top }, header))) return false;
  const { at, sheet, record } = header;
  const cell = ({ cells }: GridRecord, key: Key) => cells[at[key] ?? -1] ?? '';
  const numbered = top[sheet]!.filter(
    (row) => row.line > record.line && /^#?[1-9]\d{2,5}$/.test(cell(row, 'number')),
  );
  const checks = numbered.filter(
    (row) =>
      /\p{L}/u.test(cell(row, 'payee')) &&
      !/[1-9]/.test(cell(row, 'in')) &&
      !SAYS_CHECK.test(fold(row.cells.join(' '))),
  );
  const numbers = checks.map((row) => Number(cell(row, 'number').replace('#', ''))).sort((a, b) => a - b);
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]!);
  const inTurn = count(steps, (step) => step > 0 && step <= WIDEST_STEP);
  const isCheckColumn = SAYS_CHECK.test(fold(cell(record, 'number')));
  return (
    checks.length * 4 > numbered.length * 3 && (steps.length > 0 ? inTurn * 2 >= steps.length : isCheckColumn)
  );
}

export const register: KindReader<Register> = {
  hasRows: true,
  recognise(file) {
    const header = findHeader(file.top, COLUMNS);
    if (!header) return undefined;
    if (TITLE.test(fold(titleAbove(file, header))))
      return { sure: true, why: 'It calls itself a check register.' };
    if (header.missing.length > 0 || header.at.number === undefined) return undefined;
    const label = (key: Key) => fold(header.record.cells[header.at[key] ?? -1] ?? '');
    if (WRITTEN_TO.test(label('payee')) || COLUMNS.cleared.names[0]!.test(label('cleared')))
      return {
        sure: true,
        why: 'It has check numbers, and says to whom each was written or whether it has cleared.',
      };
    if (namesItsChecks(file))
      return {
        sure: false,
        addsUp: true,
        why: 'It says to whom each numbered check was written, which a bank seldom knows.',
      };
    return label('payee').startsWith('payee') && /^(?:payment|check amount)/.test(label('out'))
      ? { sure: false, why: 'It has check numbers, payees and payments, as a register has.' }
      : undefined;
  },
  read(file, options) {
    const header = findHeader(file.top, COLUMNS);
    const isPrinted =
      file.form === 'pages' ||
      (file.form === 'text' && !/[,;\t|]/.test(file.text.split('\n')[(header?.record.line ?? 1) - 1]!));
    // The reader of statements knows nothing of marks.
    if (header?.at.cleared !== undefined) return readCells(inColumns(file, COLUMNS), options);
    return isPrinted ? readPrinted(file, header ? titleAbove(file, header) : '') : readCells(file, options);
  },
};
