// The chart, trial balance or journal of another program: QuickBooks, Xero, Wave, or any that lists the same things.
import { best, sum } from '../counting.ts';
import type { Checked, KindReader } from '../kinds/kind.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import { readChart } from './chart.ts';
import { combine } from './combine.ts';
import { isIif, readIif } from './iif.ts';
import { readJournal } from './journal.ts';
import type { OldBooks } from './old-books.ts';
import { ownExport } from './own-export.ts';
import { sheetsOf } from './sheet.ts';
import { readTrialBalance } from './trial-balance.ts';

const READERS = { chart: readChart, 'trial-balance': readTrialBalance, journal: readJournal };
const MOST_ACCOUNTS = 2000;

const counted = (count: number, one: string, many: string) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;

function summaryOf({ accounts, hasChart, journals, trialBalances, currency }: OldBooks): string {
  const debits = (lines: { amount: number }[]) => sum(lines, ({ amount }) => Math.max(amount, 0));
  return [
    ...(hasChart ? [`Chart of ${counted(accounts.length, 'account', 'accounts')}`] : []),
    ...journals.map(({ entries }) => {
      const total = displayAmount(
        sum(entries, ({ lines }) => debits(lines)),
        currency,
      );
      return `Journal of ${counted(entries.length, 'entry', 'entries')}, ${entries[0]?.date} to ${entries.at(-1)?.date}, ${total} on each side`;
    }),
    ...trialBalances.map(
      ({ day, lines }) =>
        `Trial balance${day ? ` of ${day}` : ''}, ${displayAmount(debits(lines), currency)} on each side`,
    ),
  ].join(' · ');
}

export const oldBooks: KindReader<OldBooks> = {
  recognise(file) {
    if (file.form === 'pages' || file.form === 'structured' || ownExport(file)) return undefined;
    if (isIif(file)) return { sure: true, why: 'It is an IIF file from QuickBooks Desktop.' };
    return best(
      sheetsOf(file).flatMap(({ evidence }) => evidence ?? []),
      ({ sure }) => Number(sure),
    );
  },

  read(file, options): Checked<OldBooks> {
    if (file.form === 'pages')
      throw new ReadError(
        'refused',
        'Books move in from CSV, Excel or IIF. Export the report in one of those forms.',
      );
    const sheets = isIif(file) ? [] : sheetsOf(file);
    const known = sheets.filter(({ evidence }) => evidence);
    const parts = isIif(file)
      ? readIif(file, options)
      : (known.length > 0 ? known : sheets.slice(0, 1)).map((sheet) => READERS[sheet.report](sheet, options));
    const questions = [
      ...new Map(parts.flatMap((part) => part.questions ?? []).map((one) => [one.id, one])).values(),
    ];
    const most = Math.max(0, ...parts.map(({ data }) => data.accounts.length));
    if (most > MOST_ACCOUNTS)
      throw new ReadError(
        'refused',
        `It names ${counted(most, 'account', 'accounts')}, and the limit is 2,000.`,
      );
    if (most === 0 && questions.length === 0)
      throw new ReadError('refused', 'It holds no accounts, balances or entries.');
    const data =
      parts.length === 1
        ? parts[0]!.data
        : combine(
            parts.map((part) => part.data),
            null,
          );
    return {
      data,
      summary: most > 0 ? summaryOf(data) : '',
      questions,
      notes: parts.flatMap(({ notes = [] }) => notes),
    };
  },
};
