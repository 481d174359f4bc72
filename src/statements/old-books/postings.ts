// The lines of a journal or a ledger, without its headings and totals, and with what a line leaves blank filled in.
import type { GridRecord } from '../grid/cells.ts';
import { findHeader, readTable } from '../kinds/table.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import { parseDate } from '../values/printed-date.ts';
import { accountList } from './account-list.ts';
import { JOURNAL } from './columns.ts';
import { type OldEntry, type OldLine, OPENING } from './old-books.ts';
import { isDebitLabel, type Sheet } from './sheet.ts';
import { orderByPeriod, orderBySequence } from './title.ts';
import { IS_TOTAL, isFormula, runningTotals, SAYS_TOTAL, type Sides } from './totals.ts';

export interface Posting extends OldLine, Omit<OldEntry, 'lines'> {
  line: number;
  /** Counts the headings and totals above it. */
  section: number;
  /** It prints its own date. */
  isDated: boolean;
  narration: string;
  /** The other account, as a ledger names it. */
  split: string;
  balance: number | undefined;
}

/** What a ledger says that an account began with. A running balance may be signed by the account's own side. */
export interface Beginning {
  account: number;
  amount: number;
  isRunning: boolean;
}

const SUMS_UP = /^(?:closing|ending) balance|^net (?:movement|change)|^balance change|^no transactions/i;

function tableOf({ file, title }: Pick<Sheet, 'file' | 'title'>, options: ReadOptions) {
  const { at, record } = findHeader(file.top, JOURNAL)!;
  const rows = file.top[0]!.filter(({ line }) => line > record.line);
  // A ledger names its accounts in headings.
  const hasAccounts =
    at.code !== undefined || rows[0]?.cells.filter(Boolean).length === 1 || at.split !== undefined;
  const columns = {
    ...JOURNAL,
    account: { ...JOURNAL.account, ...(!hasAccounts && { required: true as const }) },
    credit: {
      ...JOURNAL.credit,
      ...(isDebitLabel(record.cells[at.debit ?? -1]) && { required: true as const }),
    },
  };
  const printed = new Set(
    file
      .sheets()[0]!
      .map(({ cells }) => cells[at.date ?? -1] ?? '')
      .filter((cell) => /^\d/.test(cell)),
  );
  const dates = [...printed]
    .flatMap((cell) => parseDate(cell) ?? [])
    .filter(({ parts }) => parts[2] !== undefined);
  return readTable(file, columns, {
    ...options,
    dateOrder: options.dateOrder ?? orderByPeriod(title, dates) ?? orderBySequence(dates),
  });
}

/** Headings with no line between them stand one under another, until a total closes the innermost. */
function outline() {
  const path: string[] = [];
  let isUsed = false;
  return {
    path,
    open(heading: string) {
      if (isUsed) path.pop();
      path.push(heading);
      isUsed = false;
    },
    use: () => void (isUsed = true),
    close(total: string) {
      const at = path.findLastIndex((heading) => total.includes(heading));
      if (at >= 0) [path.length, isUsed] = [at, false];
    },
  };
}

export function readPostings(
  sheet: Pick<Sheet, 'file' | 'title'>,
  currency: string | null,
  options: ReadOptions,
) {
  const table = tableOf(sheet, options);
  const { text } = table;
  const [list, totals, headings] = [accountList(), runningTotals(currency), outline()];
  const postings: Posting[] = [];
  const beginnings: Beginning[] = [];
  const isByHeading = !table.has('account') && !table.has('code');
  const days = new Map<string, string | undefined>();
  const dayOn = (row: GridRecord) => {
    const cell = text(row, 'date');
    return days.get(cell) ?? days.set(cell, table.date(row, 'date')).get(cell);
  };
  const sidesOn = (row: GridRecord): Sides => {
    const [debit, credit] = [table.money(row, 'debit', currency), table.money(row, 'credit', currency)];
    return /^c/i.test(text(row, 'side')) && !table.has('credit') ? [0, Math.abs(debit)] : [debit, credit];
  };
  const balanceOn = (row: GridRecord) =>
    /\d/.test(text(row, 'balance')) && !isFormula(text(row, 'balance'))
      ? table.money(row, 'balance', currency)
      : undefined;
  const accountOn = (row: GridRecord) => {
    const [name, code] = [text(row, 'account'), text(row, 'code')];
    if (!name && !code && !(headings.path.length > 0 && (isByHeading || table.has('balance'))))
      throw new ReadError('refused', `Line ${row.line} has an amount and no account.`);
    const type = `${text(row, 'group')} ${text(row, 'accountType')}`;
    return list.placeOf({ name: name || (code ? '' : headings.path.join(':')), code, type });
  };

  let section = 0;
  let above: Posting | undefined;
  for (const row of table.rows) {
    const first = row.cells.find(Boolean)!;
    const [debit, credit, dated] = [
      text(row, 'debit'),
      text(row, 'credit'),
      /^\w{0,9}\.? ?\d/.test(text(row, 'date')) && !SAYS_TOTAL.test(first),
    ];
    const named = text(row, 'account') || text(row, 'code');
    const hasAmount = Boolean(debit || credit);

    if (
      !dated &&
      (IS_TOTAL.test(first) ||
        (SAYS_TOTAL.test(first) && !named) ||
        (hasAmount && !named && !/\p{L}{2}/u.test(first.replace(/^=.*|[A-Z]{3}$/, ''))))
    ) {
      totals.check(row, isFormula(debit) || isFormula(credit) ? [0, 0] : sidesOn(row));
      headings.close(first);
      section++;
    } else if (!dated && (isByHeading || first !== named) && SUMS_UP.test(first)) continue;
    else if (!dated && table.has('balance') && row.cells.some((cell) => OPENING.test(cell))) {
      const [left, right] = sidesOn(row);
      beginnings.push({
        account: accountOn(row),
        amount: hasAmount ? left - right : (balanceOn(row) ?? 0),
        isRunning: !hasAmount,
      });
      headings.use();
    } else if (
      !hasAmount &&
      row.cells.filter((cell) => cell && cell !== text(row, 'balance')).length <= 1 &&
      first !== named
    ) {
      headings.open(first);
      totals.mark();
      section++;
      const amount = balanceOn(row);
      if (amount) beginnings.push({ account: accountOn(row), amount, isRunning: true });
    } else if (hasAmount || dated) {
      const own = dayOn(row);
      const head = own ? undefined : above;
      const date = own ?? head?.date;
      if (!date) throw new ReadError('refused', `Line ${row.line} has no date, and nor has a line above it.`);
      const sides = sidesOn(row);
      const amount = sides[0] - sides[1];
      const heading = isByHeading || table.has('balance') ? '' : (headings.path.at(-1) ?? '');
      totals.add(sides);
      headings.use();
      above = {
        line: row.line,
        section,
        date,
        isDated: own !== undefined,
        id: text(row, 'id') || (head?.id ?? ''),
        type: text(row, 'type') || (head?.type ?? ''),
        number: text(row, 'number') || (head?.number ?? ''),
        account: amount === 0 ? -1 : accountOn(row),
        amount,
        name: text(row, 'name') || text(row, 'customer'),
        memo: text(row, 'memo'),
        narration: text(row, 'narration') || (/\p{L}/u.test(heading) ? heading : ''),
        split: text(row, 'split'),
        balance: balanceOn(row),
      };
      postings.push(above);
    }
  }
  return {
    postings,
    beginnings,
    accounts: list.accounts(),
    questions: table.questions(),
    /** It lists each account's lines in turn, and not each entry's. */
    isByAccount: isByHeading || table.has('split'),
    hasSides: table.has('credit') || table.has('side'),
  };
}
