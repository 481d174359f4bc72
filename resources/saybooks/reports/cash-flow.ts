// From the period's profit to its change in cash, by the change in every other account.
import { type Account, isProfitAndLoss, natural } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import { postingsOn } from '../ledger/cash-basis.ts';
import { accountLabel, chartOrder } from '../ledger/chart-order.ts';
import { addDays, longDate } from '../ledger/dates.ts';
import { type Subtype, subtypeOf } from '../ledger/subtypes.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { framing, heading, type Line, type Report, type Scope } from './report.ts';

type Activity = 'operating' | 'investing' | 'financing';

const ACTIVITIES: Partial<Record<Subtype, Activity>> = {
  fixed_asset: 'investing',
  other_asset: 'investing',
  long_term_debt: 'financing',
  equity: 'financing',
  retained_earnings: 'financing',
};

const isCash = (account: Account) => subtypeOf(account) === 'cash';

/** What the bank and cash accounts hold at the end of a day. */
export function cashOn(books: Books, day: string, { basis, currency }: Scope): number {
  const cash = new Set(chartOrder(books).flatMap((account) => (isCash(account) ? account.id : [])));
  return sum(balances(books, { to: day }, basis), (one) =>
    one.currency === currency && cash.has(one.account_id) ? one.amount : 0,
  );
}

interface Move {
  account: Account;
  /** `opening` takes in what old books brought forward. `paper` is an entry against income or expense that moves no cash, such as depreciation. */
  by: 'opening' | 'paper' | 'dealing';
  /** Credits less debits: what it brought in. */
  flow: number;
}

function movesIn(books: Books, { from, to, basis, currency }: Scope): Move[] {
  const chart = chartOrder(books);
  const ids = (test: (account: Account) => boolean) => JSON.stringify(chart.filter(test).map(({ id }) => id));
  const touching = (list: string) =>
    `SELECT entry_id FROM posting WHERE entry_id IS NOT NULL AND account_id IN (SELECT value FROM json_each(${list}))`;
  const moves = books.all<Omit<Move, 'account'> & { account_id: number }>(
    `SELECT account_id, -sum(amount) AS flow, CASE
       WHEN opening_of IS NOT NULL OR entry_id IN (SELECT forward_id FROM move UNION ${touching('@opening')}) THEN 'opening'
       WHEN entry_id IN (${touching('@earning')} EXCEPT ${touching('@cash')}) THEN 'paper' ELSE 'dealing' END AS "by"
     FROM ${postingsOn(books, basis)} WHERE currency = @currency AND date BETWEEN @from AND @to GROUP BY account_id, "by"`,
    {
      from,
      to,
      currency,
      cash: ids(isCash),
      opening: ids(({ role }) => role === 'opening'),
      earning: ids(({ type }) => isProfitAndLoss(type)),
    },
  );
  return chart.flatMap((account) =>
    moves.flatMap(({ account_id, ...move }) => (account_id === account.id ? [{ account, ...move }] : [])),
  );
}

export function cashFlowReport(books: Books, scope: Scope): Report {
  const moves = movesIn(books, scope);
  const flowOf = (some: Move[]) => sum(some, ({ flow }) => flow);
  const figure = (style: Line['style'], words: string, amount: number): Line => ({
    style,
    cells: [words, amount],
  });
  const unlessZero = (words: string, amount: number) => (amount ? [figure('item', words, amount)] : []);

  const earned = moves.filter(({ account }) => isProfitAndLoss(account.type));
  const changes = moves.filter(
    ({ account, by }) => !isProfitAndLoss(account.type) && !isCash(account) && by !== 'opening',
  );
  const activityOf = ({ account }: Move) => ACTIVITIES[subtypeOf(account)] ?? 'operating';
  const isWriteDown = (move: Move) => move.by === 'paper' && activityOf(move) === 'investing';
  const itemsOf = (activity: Activity) =>
    [
      ...Map.groupBy(
        changes.filter((move) => activityOf(move) === activity && !isWriteDown(move)),
        ({ account }) => account,
      ),
    ].flatMap(([account, own]) =>
      unlessZero(
        activity === 'operating'
          ? `${accountLabel(account)}, ${natural(account.type, flowOf(own)) < 0 ? 'increase' : 'decrease'}`
          : accountLabel(account),
        flowOf(own),
      ),
    );
  const sections: [title: string, items: Line[]][] = [
    [
      'Operating activities',
      [
        figure('item', 'Net profit', flowOf(earned)),
        ...unlessZero(
          'Less profit in opening balances',
          0 - flowOf(earned.filter(({ by }) => by === 'opening')),
        ),
        ...unlessZero('Depreciation and the like', flowOf(changes.filter(isWriteDown))),
        ...itemsOf('operating'),
      ],
    ],
    ['Investing activities', itemsOf('investing')],
    ['Financing activities', itemsOf('financing')],
  ];
  const totalOf = (items: Line[]) => sum(items, ({ cells }) => Number(cells[1]));
  const opened = 0 - flowOf(moves.filter(({ account, by }) => isCash(account) && by === 'opening'));
  return {
    title: 'Cash flow',
    ...framing(books, scope),
    columns: [
      { title: 'Money in, less money out', kind: 'words' },
      { title: 'Amount', kind: 'money' },
    ],
    lines: [
      ...sections
        .filter(([, items]) => items.length > 0)
        .flatMap(([title, items]) => [
          heading(title),
          ...items,
          figure('total', `Cash from ${title.toLowerCase()}`, totalOf(items)),
        ]),
      figure('result', 'Net change in cash', totalOf(sections.flatMap(([, items]) => items))),
      figure(
        'item',
        `Cash at the start of ${longDate(scope.from)}`,
        cashOn(books, addDays(scope.from, -1), scope),
      ),
      ...unlessZero('Opening balances of accounts that began in the period', opened),
      figure('result', `Cash at the end of ${longDate(scope.to)}`, cashOn(books, scope.to, scope)),
    ],
  };
}
