// The accounts of one type as lines of a report: each under its parent, with a subtotal for each parent and each kind.
import type { Account } from '../ledger/accounts.ts';
import { accountLabel, chartOrder, type Placed } from '../ledger/chart-order.ts';
import { groupOf, subtypeOf } from '../ledger/subtypes.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import type { Line } from './report.ts';

export interface Figured {
  account: Account;
  figures: number[];
  /** No ledger adds up to it, so it opens to none. */
  derived?: true | undefined;
}

export const totalsOf = (some: Figured[], columns: number) =>
  Array.from({ length: columns }, (_, index) => sum(some, ({ figures }) => figures[index]!));

export const itemOf = ({ account, figures, derived }: Figured): Line => ({
  style: 'item',
  ...(!derived && { account: account.name }),
  cells: [accountLabel(account), ...figures],
});

/** `after` gives lines to follow a kind's subtotal, such as gross profit. */
export function outline(books: Books, all: Figured[], after: (group: string) => Line[] = () => []): Line[] {
  const columns = all[0]?.figures.length ?? 0;
  const chart = chartOrder(books);
  const figured = new Map(all.map((one) => [one.account.id, one]));
  const within = (top: Placed) =>
    chart.flatMap(
      (one) => ([...one.above, one].some(({ id }) => id === top.id) && figured.get(one.id)) || [],
    );
  const subtotal = (title: string, some: Figured[]): Line => ({
    style: 'subtotal',
    cells: [`Total ${title}`, ...totalsOf(some, columns)],
  });

  const linesOf = (account: Placed): Line[] => {
    const below = chart.filter(({ parent_id }) => parent_id === account.id).flatMap(linesOf);
    const own = figured.get(account.id);
    const indent = account.above.length > 0 && { depth: account.above.length };
    if (below.length === 0) return own ? [{ ...itemOf(own), ...indent }] : [];
    const head = itemOf(own ?? { account, figures: [] });
    return [{ ...head, ...indent }, ...below, { ...subtotal(account.name, within(account)), ...indent }];
  };

  const tops = chart.filter((account) => !account.parent_id && within(account).length > 0);
  const groups = [...Map.groupBy(tops, (account) => groupOf(subtypeOf(account)))];
  return [
    ...groups.flatMap(([group, accounts]) => [
      ...accounts.flatMap(linesOf),
      ...(groups.length > 1 ? [subtotal(group.toLowerCase(), accounts.flatMap(within))] : []),
      ...after(group),
    ]),
    ...all.filter(({ account }) => account.id === 0).map(itemOf),
  ];
}
