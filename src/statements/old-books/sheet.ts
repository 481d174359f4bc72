// One sheet of a file: which report it is, and what shows that.
import { commonest, count, runsOf, sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import type { Contents, Evidence } from '../kinds/kind.ts';
import { findHeader } from '../kinds/table.ts';
import { currencyIn } from '../values/currency.ts';
import { parseFigure, signed } from '../values/figure.ts';
import { parseDate } from '../values/printed-date.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import { CHART, DEBIT, JOURNAL, TRIAL_BALANCE } from './columns.ts';
import { statedKinds } from './stated-kinds.ts';
import { wordsOn } from './title.ts';

export interface Sheet {
  /** As a file of this one sheet. */
  file: Contents;
  report: 'chart' | 'trial-balance' | 'journal';
  title: string;
  currency: string | undefined;
  evidence: Evidence | undefined;
}

const PAYROLL = anyOf(
  'payroll, wages?, salar\\w+, net pay, withh\\w+, fica, medicare, social security, employer, (?:check|pay) (?:date|period)',
);
const LEDGER_TITLE =
  /^(?:.* )?(?:journals?(?: report| entries)?|general ledger(?: detail| report)?|transaction list(?: by \w+)?)$/m;

export const isDay = (cell: string) => parseDate(cell)?.parts[2] !== undefined;
export const isDebitLabel = (label = '') => DEBIT.some((pattern) => pattern.test(fold(label)));
const figureIn = (cell = '') => (isDay(cell) ? undefined : parseFigure(cell.replace(/^=/, ''), '.'));

/** A trial balance heads an earlier year's column with its date, and QuickBooks heads the accounts with nothing. */
function withPlainHeader(top: GridRecord[]): GridRecord[] {
  const at = top.findIndex(({ cells }) => cells.some(isDebitLabel));
  if (at < 0) return top;
  const cells = top[at]!.cells.map((cell) => (/^\W*\d/.test(cell) ? '' : cell));
  const isBare = !cells.some((cell) => /account|acct|name|code|date|desc/i.test(cell));
  const named = commonest(top.slice(at + 1).map((row) => row.cells.findIndex((cell) => /\p{L}/u.test(cell))));
  if (isBare && named !== undefined && cells[named] === '') cells[named] = 'Account';
  return top.with(at, { ...top[at]!, cells });
}

/** Whether the lines of most days add up to nothing. A line with no date has that of the line above. */
function daysBalance(rows: GridRecord[], amountOf: (row: GridRecord) => number, least: number): boolean {
  let day = '';
  const lines = rows
    .map((row) => ({ day: (day = row.cells.find(isDay) ?? day), amount: amountOf(row) }))
    .filter((line) => line.day && line.amount);
  const days = runsOf(lines, (a, b) => a.day !== b.day);
  const even = count(days, (own) => sum(own, ({ amount }) => amount) === 0);
  return even >= least && even * 2 >= days.length;
}

const net = (debit = -1, credit = -1) => {
  const value = (cell?: string) => signed(figureIn(cell) ?? { size: 0, mark: '', places: 0 });
  return ({ cells }: GridRecord) => value(cells[debit]) - value(cells[credit]);
};

/** Under headers that say nothing, some column, or one less its neighbour, still shows double entry. */
function anyColumnsBalance(rows: GridRecord[]): boolean {
  const width = Math.min(Math.max(0, ...rows.map(({ cells }) => cells.length)), 30);
  const figured = Array.from({ length: width }, (_, at) => at).filter((at) =>
    rows.some(({ cells }) => figureIn(cells[at])),
  );
  const isEverywhere = (amountOf: (row: GridRecord) => number) => 2 * count(rows, amountOf) > rows.length;
  return figured
    .flatMap((at, index) => [net(at), net(at, figured[index + 1])])
    .some((amountOf) => isEverywhere(amountOf) && daysBalance(rows, amountOf, 2));
}

function journalEvidence(file: Contents, title: string, rows: GridRecord[]): Evidence | undefined {
  const { at, record, missing } = findHeader(file.top, JOURNAL)!;
  const account = at.account ?? at.code;
  const headings = (some: GridRecord[]) =>
    count(some, ({ cells }) => count(cells, Boolean) === 1 && cells.some((cell) => /\p{L}/u.test(cell)));
  const isByAccount = () =>
    at.type !== undefined &&
    (headings(rows) > 0 || /account transactions/i.test(title)) &&
    count(
      file.sheets()[0]!,
      ({ cells }) => !cells.some(isDay) && cells.some((cell) => /^total \S/i.test(cell)),
    ) > 1;
  const hasAccounts =
    account !== undefined && new Set(rows.map(({ cells }) => cells[account]).filter(Boolean)).size > 1;
  const sure =
    !PAYROLL.test(fold(title)) &&
    2 * count(rows, ({ cells }) => PAYROLL.test(fold(cells.join(' ')))) <= rows.length;
  if (missing.length === 0) {
    const isNamed = LEDGER_TITLE.test(title.split('\n').map(fold).join('\n'));
    if (isNamed && (hasAccounts || at.split !== undefined))
      return { sure, why: 'Its title says that it is a journal or a ledger.' };
    if (
      account !== undefined &&
      at.id !== undefined &&
      (at.group !== undefined || /^(journal|trans #)/.test(fold(record.cells[at.id]!)))
    )
      return { sure, why: 'It lists journal entries by number, with an account on each line.' };
    if (hasAccounts && daysBalance(rows, net(at.debit, at.credit), 1))
      return { sure, why: 'Its lines name accounts, and their debits equal their credits.' };
    if (isByAccount()) return { sure, why: 'It lists transactions under a heading for each account.' };
    if (hasAccounts && at.split !== undefined)
      return {
        sure: false,
        why: 'Its lines name an account on either side, as a list from another program does.',
      };
  }
  return anyColumnsBalance(rows)
    ? { sure: false, why: 'The lines of each day add up to nothing, as a journal’s do.' }
    : undefined;
}

function reportOn(file: Contents): Omit<Sheet, 'file' | 'currency'> | undefined {
  const top = file.top[0]!;
  const parted = ({ line }: GridRecord) => ({
    title: wordsOn(top.filter((record) => record.line < line)),
    rows: top.filter((record) => record.line > line),
  });
  const journal = findHeader(file.top, JOURNAL);
  if (!journal) return undefined;
  const isDated = ({ cells }: GridRecord) => count(cells, Boolean) > 2 && cells.some(isDay);
  const asJournal = parted(journal.record);
  if (
    journal.missing.length === 0 ||
    (asJournal.rows.some(isDated) &&
      (journal.at.date !== undefined || findHeader(file.top, CHART)!.missing.length > 0))
  )
    return {
      report: 'journal',
      title: asJournal.title,
      evidence: journalEvidence(file, asJournal.title, asJournal.rows),
    };

  const [balance, chart] = [findHeader(file.top, TRIAL_BALANCE)!, findHeader(file.top, CHART)!];
  const { title, rows } = parted(balance.record);
  const hasSides = balance.at.credit !== undefined && balance.missing.length === 0;
  if (/trial balance/i.test(title) && balance.at.debit !== undefined)
    return {
      report: 'trial-balance',
      title,
      evidence: { sure: true, why: 'It calls itself a trial balance.' },
    };
  if (hasSides && journal.at.date === undefined) {
    const sure =
      !PAYROLL.test(fold(title)) && !/description/i.test(balance.record.cells[balance.at.account!]!);
    return {
      report: 'trial-balance',
      title,
      evidence: { sure, why: 'It has a debit or a credit for each account, and no dates.' },
    };
  }
  const listed = parted(chart.record).rows.filter(({ cells }) => count(cells, Boolean) > 1);
  const isTyped = ({ cells }: GridRecord) => statedKinds(cells[chart.at.accountType!] ?? '', '').length > 0;
  if (
    chart.missing.length === 0 &&
    journal.at.date === undefined &&
    2 * count(listed, isTyped) > listed.length
  )
    return { report: 'chart', title, evidence: { sure: true, why: 'It lists accounts with their types.' } };
  const hasAmounts =
    2 * count(rows, ({ cells }) => cells.some((cell) => figureIn(cell)?.places)) > rows.length;
  return { report: hasAmounts ? 'trial-balance' : 'chart', title, evidence: undefined };
}

/** The sheets that have a line of headers. */
export const sheetsOf = (whole: Contents): Sheet[] =>
  whole.top.flatMap((records, index) => {
    const top = withPlainHeader(records);
    const file: Contents = { ...whole, top: [top], sheets: () => [whole.sheets()[index]!] };
    const found = reportOn(file);
    // Only a header or an amount names the currency: a description may name any.
    const marks = top.flatMap(({ cells }) => cells.filter((cell) => isDebitLabel(cell) || figureIn(cell)));
    return found ? { ...found, file, currency: currencyIn(marks.join(' ')) } : [];
  });
