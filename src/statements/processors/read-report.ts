// Reads a processor's report, and checks it by its own totals and running balance.
import { count, plural, sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import type { Checked, Contents } from '../kinds/kind.ts';
import { readTable, type Table } from '../kinds/table.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import { currencyIn, currencyOf } from '../values/currency.ts';
import { anyOf, fold, onlyOf } from '../vocabulary/fold.ts';
import { columnsFor, type Key, makerOf } from './columns.ts';
import {
  figuresOf,
  isTill,
  type Nature,
  natureOf,
  partsOf,
  refuseSum,
  statedBy,
  typeAmong,
} from './lines.ts';
import { undatedRefunds, unsignedRows } from './questions.ts';
import { netOf, type Part, type Payout, type ProcessorReport, type ReportLine } from './report.ts';

const NEVER_MOVED = anyOf('failed, denied, declined, cancell?ed, voided, expired, removed');
const PENDING = anyOf('pending, unclaimed');
const AUTHORISATION = /authori[sz]ation$/;
const TOTAL = onlyOf('(?:grand )?totals?, sum');

const FIGURES = ['total', 'fee', 'net'] as const;

interface Read {
  row: GridRecord;
  line: ReportLine;
  nature: Nature;
  /** What it does to the processor's balance. */
  moves: number;
  pending: boolean;
  isRefund: boolean;
}

function payoutOf(table: Table<Key>, row: GridRecord, date: string, isPayout: boolean): Payout | undefined {
  const reference = table.text(row, 'payout') || (isPayout && table.text(row, 'id')) || undefined;
  const status = fold(table.text(row, 'payoutStatus'));
  const stated = table.date(row, 'payoutDate');
  if (!isPayout && (!(reference ?? stated) || PENDING.test(status) || NEVER_MOVED.test(status)))
    return undefined;
  const day = stated ?? table.date(row, 'available') ?? date;
  return { key: reference ?? day, date: day, reference };
}

function readRows(
  table: Table<Key>,
  rows: GridRecord[],
  usual: string | null,
  unsigned: Set<GridRecord>,
): Read[] {
  const feeSign = Math.sign(sum(rows, (row) => Math.sign(table.money(row, 'fee', usual)))) || 1;
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const text = (key: Key) => table.text(row, key);
    const currency = currencyOf(text('currency')) ?? currencyIn(text('total')) ?? usual;
    const date = table.date(row, 'date');
    if (!date) throw new ReadError('refused', `Line ${row.line} has an amount, but no date.`);
    const printed = figuresOf(table, row, currency, feeSign);
    const figures = unsigned.has(row)
      ? { total: 0 - printed.total, fee: text('net') ? 0 - printed.fee : printed.fee }
      : printed;
    const type = table.has('type') || isTill(table) ? text('type') : typeAmong(text('words'), figures);
    const nature = natureOf(type, figures, isTill(table));
    // An order's id comes again on its refund, and some reports have no ids at all.
    const marks = [text('id') || date, currency, figures.total, figures.fee].join(' ');
    seen.set(marks, (seen.get(marks) ?? 0) + 1);
    const key = `${marks} ${seen.get(marks)}`;
    const payout = payoutOf(table, row, date, nature === 'payout');
    const line: ReportLine = {
      key,
      date,
      currency,
      words: [text('type'), text('name'), text('words')].filter(Boolean).join(' · ').slice(0, 200),
      parts: partsOf(table, row, currency, nature, figures),
      ...(payout && { payout: nature === 'payout' && !text('payout') ? { ...payout, key } : payout }),
      ...(nature === 'payout' && { paid: 0 - figures.total }),
    };
    return {
      row,
      line,
      nature,
      moves: figures.total + figures.fee,
      pending: PENDING.test(fold(text('status'))),
      isRefund: statedBy(type) === 'refund',
    };
  });
}

/** The rows of one currency that the running balance counts, and where it began. Either end of the file may be first. */
function byBalance(table: Table<Key>, all: Read[]) {
  const { currency } = all[0]!.line;
  const balanceOf = ({ row }: Read) => table.money(row, 'balance', currency);
  const follow = (reads: Read[]) => {
    const opening = balanceOf(reads[0]!) - reads[0]!.moves;
    let balance = opening;
    const counted: Read[] = [];
    for (const [at, read] of reads.entries()) {
      const gap = table.text(read.row, 'balance') ? balanceOf(read) - balance - read.moves : 0;
      if (gap !== 0 && !(read.pending && gap === -read.moves)) return { broken: read, gap, at };
      if (gap !== 0) continue;
      counted.push(read);
      balance += read.moves;
    }
    return { counted, opening: { currency, amount: opening }, at: Infinity };
  };
  const [forwards, backwards] = [follow(all), follow(all.toReversed())];
  const found = backwards.at > forwards.at ? backwards : forwards;
  return found.broken ? refuseSum(found.broken.row, 'the balance breaks', found.gap, currency) : found;
}

/** What is bought with money drawn from the bank for the purpose is on the bank's statement, and is coded there. So is its refund. */
function withoutFunded(reads: Read[]): Read[] {
  const mark = ({ line }: Read, amount: number) => `${line.date} ${line.currency} ${amount}`;
  const fundings = Map.groupBy(
    reads.filter(({ nature, moves }) => nature === 'payout' && moves !== 0),
    (read) => mark(read, read.moves),
  );
  const paired = new Set<Read>();
  for (const read of reads) {
    const isBought = read.nature === 'unexplained' && (read.moves < 0 || read.isRefund);
    const funding = isBought && fundings.get(mark(read, -read.moves))?.pop();
    if (funding) paired.add(read).add(funding);
  }
  return reads.filter((read) => !paired.has(read));
}

/** The balances that a printed report gives in its summary, which its lines must lead between. */
function statedEnds(
  file: Contents,
  reads: Read[],
): { opening?: ProcessorReport['openings'][number]; fault?: string } {
  const [only, another] = file.form === 'pages' ? file.statements() : [];
  if (!only || another || only.opening === null || only.closing === null || !reads[0]) return {};
  const { currency } = reads[0].line;
  const reached = only.opening + sum(reads, ({ moves }) => moves);
  return reached === only.closing
    ? { opening: { currency, amount: only.opening } }
    : {
        fault: `Its lines lead to a balance of ${displayAmount(reached, currency)}, but it gives ${displayAmount(only.closing, currency)}.`,
      };
}

function checkTotals(
  table: Table<Key>,
  totals: GridRecord[],
  rows: GridRecord[],
  currency: string | null,
): void {
  const last = totals.at(-1);
  for (const key of FIGURES) {
    if (!last || !table.text(last, key)) continue;
    const gap = table.money(last, key, currency) - sum(rows, (row) => table.money(row, key, currency));
    if (gap !== 0) refuseSum(last, `the lines above miss this total of ${table.label(key)}`, gap, currency);
  }
}

const SHOWN: [label: string, part: Part, sign: number][] = [
  ['Sales', 'sales', 1],
  ['Discounts', 'discounts', -1],
  ['Refunds', 'refunds', -1],
  ['Sales tax', 'tax', 1],
  ['Tips', 'tips', 1],
  ['Gift cards', 'gift-cards', 1],
  ['Fees', 'fees', -1],
  ['Cash', 'cash', -1],
  ['Other tender', 'other-tender', -1],
  ['Unexplained', 'unexplained', 1],
];

function factsOf(lines: ReportLine[]): [string, string][] {
  const byCurrency = [...Map.groupBy(lines, ({ currency }) => currency)];
  return SHOWN.flatMap(([label, part, sign]) =>
    byCurrency.flatMap(([currency, own]): [string, string][] => {
      const total = sum(own, ({ parts }) => parts[part] ?? 0);
      return total === 0 ? [] : [[label, displayAmount(total * sign, currency)]];
    }),
  );
}

export function readReport(file: Contents, options: ReadOptions): Checked<ProcessorReport> {
  const table = readTable(file, columnsFor(file), options);
  const processor =
    options.account ?? makerOf(table.labels, table.above.map(({ cells }) => cells.join('  ')).join('\n'));
  const currency = options.currency ?? currencyIn(table.label('total')) ?? null;
  const filled = table.rows.filter((row) => FIGURES.some((key) => table.text(row, key)));
  const { totals = [], rows = [] } = Object.groupBy(filled, ({ cells }) =>
    TOTAL.test(fold(cells.find(Boolean)!)) ? 'totals' : 'rows',
  );
  const moved = rows.filter((row) => {
    const said = (key: Key) => fold(table.text(row, key));
    if (said('impact')) return said('impact') !== 'memo';
    return !NEVER_MOVED.test(said('status')) && !AUTHORISATION.test(said('type'));
  });
  const signs = unsignedRows(table, moved, currency, options);
  const all = readRows(table, moved, currency, signs.out);
  checkTotals(table, totals, rows, all[0]?.line.currency ?? currency);

  const hasBalance = all.some(({ row }) => table.text(row, 'balance'));
  const checked = hasBalance
    ? [...Map.groupBy(all, ({ line }) => line.currency).values()].map((own) => byBalance(table, own))
    : [];
  const counted = hasBalance
    ? checked.flatMap((one) => one.counted)
    : all.filter(({ row, pending, nature }) => !pending || nature === 'payout' || table.text(row, 'impact'));
  const kept = withoutFunded(counted);
  const lines = kept
    .map(({ line }) => line)
    .filter((line) => Object.keys(line.parts).length > 0 || line.paid)
    .sort((a, b) => a.date.localeCompare(b.date) || a.key.localeCompare(b.key));

  const ends = hasBalance ? {} : statedEnds(file, counted);
  const questions = [...table.questions(), ...signs.questions, ...undatedRefunds(table, moved, currency)];
  if (lines.length === 0 && questions.length === 0)
    throw new ReadError('refused', 'It has no sales, fees or payouts.');
  const payouts = new Set(
    lines.flatMap((line) => (line.paid || netOf(line) ? (line.payout?.key ?? []) : [])),
  );
  const unexplained = count(lines, ({ parts }) => parts.unexplained);
  const noted = (number: number, noun: string, words: string) =>
    number > 0 ? [words.replace('#', plural(number, noun))] : [];
  return {
    data: {
      processor,
      layout: table.labels.filter(Boolean).map(fold).join(),
      lines,
      openings: ends.opening ? [ends.opening] : checked.map(({ opening }) => opening),
    },
    summary: lines[0]
      ? [
          processor,
          `${lines[0].date} to ${lines.at(-1)!.date}`,
          plural(lines.length, 'line'),
          plural(payouts.size, 'payout'),
        ]
          .filter(Boolean)
          .join(' · ')
      : '',
    facts: factsOf(lines),
    questions,
    fault: ends.fault,
    notes: [
      ...noted(rows.length - counted.length, 'line', 'Left out # that moved no money.'),
      ...noted(
        (counted.length - kept.length) / 2,
        'line',
        'Left out # of buying through a bank or card, whose statement has the same.',
      ),
      ...noted(unexplained, 'line', 'Ask client gets # that the report does not explain.'),
    ],
  };
}
