// From an import's arguments to one checked statement. What the statement says wins; arguments fill what it lacks.
import { checked } from '../../../src/statements/check.ts';
import { shownKind } from '../../../src/statements/kinds/identify.ts';
import { decimalsOf, plainAmount } from '../../../src/statements/money.ts';
import { ReadError } from '../../../src/statements/read-error.ts';
import { openText, readText } from '../../../src/statements/read-text.ts';
import type { AccountKind, DateOrder, Reading, Statement } from '../../../src/statements/statement.ts';
import { refuseKind } from '../documents/given.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { LARGEST_AMOUNT } from '../registry/fields.ts';
import { named } from '../registry/names.ts';
import { refuse, refuseFaults } from '../registry/refusal.ts';
import { fault, type Fault } from '../registry/remark.ts';
import type { Caller } from '../registry/tool.ts';
import { counted, money, sum } from '../registry/wording.ts';
import { readGiven } from '../store/originals.ts';
import { ordinaryDates } from './odd-dates.ts';
import type { NewRow } from './stored.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'does-not-reconcile': { gap: number; row: number | null; currency: string };
    'reading-in-doubt': undefined;
    'which-statement': { accounts: string[] };
    'which-currency': undefined;
    'which-signs': undefined;
  }
}

export interface ImportArguments {
  text?: string | undefined;
  rows?: (NewRow & { check_number?: string | undefined; bank_id?: string | undefined })[] | undefined;
  account?: string | undefined;
  kind?: AccountKind | undefined;
  currency?: string | undefined;
  period_start?: string | undefined;
  period_end?: string | undefined;
  opening_balance?: number | undefined;
  closing_balance?: number | undefined;
  row_count?: number | undefined;
  date_order?: DateOrder | undefined;
  signs?: 'holder' | 'issuer' | undefined;
  file_kind?: 'statement' | undefined;
}

/** A statement fit to store. `account` is the label that it prints, if any. */
export interface Given extends Statement {
  currency: string;
  periodStart: string;
  periodEnd: string;
  rows: NewRow[];
}

type CurrencyFor = (label: string | null) => string;

const BLANK = {
  account: null,
  kind: null,
  currency: null,
  periodStart: null,
  periodEnd: null,
  opening: null,
  closing: null,
};

export const fileOf = (caller: Caller) => caller.files.find(({ argument }) => argument === 'text');

/** `currencyFor` says which currency to take for a statement that names none. */
export function givenStatement(args: ImportArguments, caller: Caller, currencyFor: CurrencyFor): Given {
  const fallback: CurrencyFor = (label) => args.currency ?? currencyFor(label);
  const read = statementIn(args, caller, fallback);
  const dates = ordinaryDates(read.rows.map(({ date }) => date));
  const filled = {
    ...read,
    account: read.account && withoutCardNumbers(read.account),
    kind: read.kind ?? (args.kind === 'loan' ? 'other' : args.kind) ?? null,
    currency: read.currency ?? fallback(read.account),
    periodStart:
      read.periodStart ??
      args.period_start ??
      dates[0] ??
      refuse('unreadable', 'The statement has no rows and no period.', { field: 'text' }),
    periodEnd:
      read.periodEnd ??
      args.period_end ??
      dates.at(-1) ??
      refuse('unreadable', 'The statement has no rows and no period.', { field: 'text' }),
    opening: read.opening ?? args.opening_balance ?? null,
    closing: read.closing ?? args.closing_balance ?? null,
    rows: read.rows.map((row) => ({ ...row, description: withoutCardNumbers(row.description) })),
  };
  const given = read.kind === null ? fromHoldersSide(filled, args.signs) : filled;
  const { check, mismatch } = checked(given);
  const field = args.rows ? 'rows' : 'text';
  refuseFaults([
    ...rowFaults(given, read, args, field),
    mismatch &&
      fault('does-not-reconcile', mismatchWords(given, mismatch), {
        field,
        mend: 'person',
        data: { gap: mismatch.gap, row: mismatch.row, currency: given.currency },
      }),
  ]);
  return { ...given, check };
}

function statementIn(args: ImportArguments, caller: Caller, currencyFor: CurrencyFor): Statement {
  if (args.rows && args.text)
    refuse('invalid', 'Give the statement as text or as rows, not both.', { field: 'rows' });
  if (args.rows) {
    const rows = args.rows.map((row) => ({ ...row, checkNumber: row.check_number, bankId: row.bank_id }));
    return { ...BLANK, check: 'unchecked', rows };
  }
  if (!args.text) refuse('missing', 'purch_import_statement: text is required.', { field: 'text' });

  const file = fileOf(caller);
  if (file?.document) refuseKind(file.name, file.kind!, 'statement');
  if (file?.kind === 'other') return onlyStatement([], undefined);
  if (file?.reading) {
    const statement = JSON.parse(readGiven(file.reading, file.name).toString()) as Statement;
    return statement.currency ? statement : rescaled(statement, currencyFor(statement.account));
  }
  const kind = args.file_kind ? undefined : shownKind(openText(args.text, {}));
  if (kind)
    refuseKind('text', kind, 'statement', 'If the person says that it is one, add file_kind: "statement".');
  // The currency decides how an amount is read, so a text that names none is read again in the one that it gets.
  const first = attempt(args.text, args);
  const printed = first instanceof ReadError ? undefined : first.statements[0];
  const reading = printed?.currency ? first : attempt(args.text, args, currencyFor(printed?.account ?? null));
  if (reading instanceof ReadError) refuse('unreadable', reading.message, { field: 'text' });
  refuseFaults(
    reading.questions.map(({ text }) =>
      fault('reading-in-doubt', `Only the person can settle this, so ask: ${text}`, {
        field: 'text',
        mend: 'person',
      }),
    ),
  );
  return onlyStatement(reading.statements, args.account);
}

function attempt(
  text: string,
  { date_order: dateOrder }: ImportArguments,
  currency?: string,
): Reading | ReadError {
  try {
    return readText(text, { dateOrder, currency });
  } catch (error) {
    if (error instanceof ReadError) return error;
    throw error;
  }
}

function onlyStatement(statements: Statement[], account: string | undefined): Statement {
  const [first, second] = statements;
  if (!first)
    refuse(
      'unreadable',
      'text holds no statement rows. Pass the whole statement; each row needs a date, a description and an amount.',
      { field: 'text', mend: 'caller' },
    );
  if (!second) return first;
  const labelOf = (statement: Statement) => statement.account ?? 'unnamed';
  return (
    named(account ?? '', statements, labelOf) ??
    refuse(
      'which-statement',
      `text holds ${statements.length} statements. Import each in turn, naming it in account: ${statements.map(labelOf).join('; ')}.`,
      { field: 'account', data: { accounts: statements.map(labelOf) } },
    )
  );
}

export function withAmounts<S extends Statement>(statement: S, change: (amount: number) => number): S {
  return {
    ...statement,
    opening: statement.opening === null ? null : change(statement.opening),
    closing: statement.closing === null ? null : change(statement.closing),
    datedBalance: statement.datedBalance && {
      ...statement.datedBalance,
      amount: change(statement.datedBalance.amount),
    },
    rows: statement.rows.map((row) => ({
      ...row,
      amount: change(row.amount),
      ...(row.balance !== undefined && { balance: change(row.balance) }),
    })),
  };
}

/** A statement with no currency was read at two decimals. */
function rescaled(statement: Statement, currency: string): Statement {
  const exact = (amount: number) => {
    const scaled = (amount * 10 ** decimalsOf(currency)) / 100;
    if (Number.isInteger(scaled)) return scaled;
    return refuse(
      'which-currency',
      `The statement names no currency, and ${plainAmount(amount, null)} is no amount of ${currency}. Ask the person for its currency.`,
      { field: 'currency', mend: 'person' },
    );
  };
  return { ...withAmounts(statement, exact), currency };
}

/** A card's issuer prints charges and debt as positive. Such rows reconcile too, and would be stored as money in. */
function fromHoldersSide(given: Given, signs: ImportArguments['signs']): Given {
  if (signs === 'issuer') return withAmounts(given, (amount) => 0 - amount);
  const mostlyIn = given.rows.filter(({ amount }) => amount > 0).length * 2 > given.rows.length;
  const inCredit = given.closing === null ? given.rows.length > 2 : given.closing > 0;
  if (!signs && given.kind === 'card' && mostlyIn && inCredit) {
    refuse(
      'which-signs',
      'This card looks backwards: here a charge is negative, and so is a balance owed. If charges are positive in what you sent, add signs: "issuer" and the books will turn them; if it is right as it is, add signs: "holder".',
      { field: 'signs' },
    );
  }
  return given;
}

function rowFaults(given: Given, read: Statement, args: ImportArguments, field: string): Fault[] {
  const { periodStart, periodEnd, rows } = given;
  if (periodStart > periodEnd)
    return [
      fault('invalid', `The period starts (${periodStart}) after it ends (${periodEnd}).`, {
        field: 'period_start',
      }),
    ];
  const faults = rows.flatMap(({ date, amount }, index) => {
    // A card prints the day of purchase, which may fall before the period that it prints.
    const outside =
      (!read.periodStart && date < (args.period_start ?? date)) ||
      (!read.periodEnd && date > (args.period_end ?? date));
    if (outside)
      return [
        fault(
          'invalid',
          `Row ${index + 1}: date ${date} is outside the period ${periodStart} to ${periodEnd}.`,
          { field },
        ),
      ];
    return Math.abs(amount) > LARGEST_AMOUNT
      ? [fault('too-large', `Row ${index + 1}: amount is too large to keep exactly.`, { field })]
      : [];
  });
  if (sum(rows, ({ amount }) => Math.abs(amount)) > LARGEST_AMOUNT * 10)
    faults.push(fault('too-large', 'The amounts are too large to add exactly.', { field }));
  if (args.row_count !== undefined && args.row_count !== rows.length) {
    faults.push(
      fault(
        'does-not-add-up',
        `row_count is ${args.row_count}, but the statement has ${counted(rows.length, 'row')}.`,
        { field: 'row_count' },
      ),
    );
  }
  return faults;
}

function mismatchWords(
  { opening, closing, currency, rows }: Given,
  { gap, row }: NonNullable<Statement['mismatch']>,
): string {
  const shown = (amount: number | null) => money(amount ?? 0, currency);
  const total = sum(rows, ({ amount }) => amount);
  const totals =
    gap === 0
      ? ''
      : ` Opening ${shown(opening)} plus rows ${shown(total)} is ${shown((opening ?? 0) + total)}, but closing is ${shown(closing)}. Gap ${shown(gap)}.`;
  const running = row === null ? '' : ` The running balance breaks at row ${row + 1}.`;
  return `The rows do not reconcile.${totals}${running}  The statement needs checking against the original; no figure may be changed just to make it fit.`;
}
