// What keeps a period from being ready. The checklists and the close itself all go by this one list.
import { doubtsTouching } from '../doubts/open.ts';
import { type Account, allAccounts, bankAccounts, isProfitAndLoss, natural } from '../ledger/accounts.ts';
import { balances, unreviewedIn } from '../ledger/balances.ts';
import { addDays, daysBetween, latest, monthEnd } from '../ledger/dates.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import { counted, money, shortened } from '../registry/wording.ts';
import { fiscalYearStart } from '../reports/scope.ts';
import type { Books } from '../store/books.ts';
import { paidWithNoBill } from './bills.ts';
import { agingGaps, staleTransfers, staleUndeposited, suspense, unappliedBesideOpen } from './clearing.ts';
import { type Check, type Finding, spanThrough } from './finding.ts';
import { takings } from './takings.ts';
import { type Tie, tiesThrough } from './ties.ts';

/** A statement's period, or an export's first row, may start a few quiet days into a month. */
const QUIET_DAYS = 7;

const untied = (ties: Tie[], through: string): Finding[] =>
  ties.length > 0
    ? ties.flatMap(({ account: { name, currency }, issues }) =>
        issues.map((text): Finding => ({
          kind: 'untied',
          text,
          rows: { account: name, currency, to: through },
        })),
      )
    : [{ kind: 'no-account', text: 'No account has a statement to tie to.' }];

/** Such an account ties, since its opening balance stands in for the missing days. But their rows are in no report. */
const lateStarts: Check = (books, span) => {
  const first = books.get<{ day: string | null }>('SELECT min(period_start) AS day FROM statement')?.day;
  if (!first) return [];
  const begun = addDays(monthEnd(addDays(first, -QUIET_DAYS - 1)), 1);
  const from = latest(latest(begun, span.from), fiscalYearStart(books, span.through));
  return bankAccounts(books).flatMap(({ id, name, currency }): Finding[] => {
    const opened = books.get<{ date: string; amount: number }>(
      // After a lock, an earlier statement moves the account's beginning and not its opening posting.
      `SELECT min(date, coalesce((SELECT min(period_start) FROM statement WHERE account_id = @id), date)) AS date, amount
       FROM posting WHERE opening_of = @id AND account_id = @id`,
      { id },
    );
    if (!opened || from > span.through || daysBetween(from, opened.date) <= QUIET_DAYS) return [];
    return [
      {
        kind: 'late-start',
        id: `late-start:${id}:${opened.date}`,
        text: `${name} begins on ${opened.date} with ${money(opened.amount, currency)}, so what happened on it from ${from} until then is in no report.`,
        rows: { account: name, currency, from, to: monthEnd(opened.date) },
      },
    ];
  });
};

const doubts: Check = (books, { through }) => {
  const open = doubtsTouching(books, through);
  if (open.length === 0) return [];
  const text = `${counted(open.length, 'open doubt')} could change a figure.`;
  return [
    {
      kind: 'doubt',
      text,
      details: open.map(
        ({ sides: [about], why }) => `${about!.date} · ${shortened(about!.words, 60)} · ${why}`,
      ),
    },
  ];
};

const unreviewedRows: Check = (books, { through }) => {
  const { unreviewed } = unreviewedIn(books, { to: through });
  const text = `${counted(unreviewed, 'row')} up to ${through} still to review.`;
  return unreviewed > 0 ? [{ kind: 'unreviewed', text }] : [];
};

/** Equity may stand on either side. Money that is waiting for its place has checks of its own. */
const hasASide = (account: Account) =>
  account.type !== 'equity' &&
  !['suspense', 'clearing'].includes(subtypeOf(account)) &&
  account.role !== 'asked';

const MEANING = {
  asset: 'an asset does not go below zero',
  liability: 'more has been paid than was owed',
  income: 'more has gone out than came in this year',
  expense: 'more has come in than was spent this year',
} as Record<Account['type'], string>;

const wrongSides: Check = (books, { through }) => {
  const yearStart = fiscalYearStart(books, through);
  const [ever, thisYear] = [
    balances(books, { to: through }),
    balances(books, { from: yearStart, to: through }),
  ];
  return allAccounts(books)
    .filter((account) => hasASide(account) && !account.contra)
    .flatMap(({ id, name, type }) =>
      (isProfitAndLoss(type) ? thisYear : ever)
        .filter(({ account_id, amount }) => account_id === id && natural(type, amount) < 0)
        .map(({ amount, currency }): Finding => ({
          kind: 'wrong-side',
          id: `wrong-side:${id}:${currency}:${amount}`,
          text: `${name} is on the wrong side, at ${money(natural(type, amount), currency)}: ${MEANING[type]}.`,
          rows: { account: name, currency, from: yearStart, to: through },
        })),
    );
};

const CHECKS = [
  lateStarts,
  doubts,
  unreviewedRows,
  suspense,
  wrongSides,
  staleUndeposited,
  staleTransfers,
  takings,
  agingGaps,
  unappliedBesideOpen,
  paidWithNoBill,
];

/** `open` is empty when the period is ready. `confirmed` would hold it back, but for the person's word. */
export function blockersThrough(books: Books, through: string, ties = tiesThrough(books, through)) {
  const span = spanThrough(books, through);
  const all = [...untied(ties, through), ...CHECKS.flatMap((check) => check(books, span))];
  const isConfirmed = ({ id }: Finding) =>
    id && books.get('SELECT 1 FROM confirmation WHERE finding = ?', id);
  return { open: all.filter((one) => !isConfirmed(one)), confirmed: all.filter(isConfirmed) };
}
