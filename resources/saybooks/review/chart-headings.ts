// This client's chart, as kinds of business are fitted to it.
import { chartFitter } from '../coding/chart-fit.ts';
import type { Coded } from '../coding/history.ts';
import type { Categories, Category } from './categories.ts';

export const answerOf = ({ account, elsewhere }: Category) => (elsewhere ? `@${elsewhere}` : `${account.id}`);

/** The more a client goes by accounts of their own, the less the unused ones that new books start with count. */
export function chartOf(categories: Categories, coded: Coded[]) {
  const used = new Set(coded.map(({ answer }) => answer));
  const lastSeeded = categories.forRole('ignored').account.id;
  const expenses = categories.offered.filter(({ account }) => account.type === 'expense');
  const isOwn = ({ account }: Category) => account.id > lastSeeded;
  const taken = expenses.filter((one) => isOwn(one) || used.has(answerOf(one)));
  const seeded = (taken.filter((one) => !isOwn(one)).length + 5) / (taken.length + 5);
  return chartFitter(
    expenses.map((one) => ({
      key: answerOf(one),
      name: one.name,
      about: one.account.about,
      standing: used.has(answerOf(one)) ? 1 : isOwn(one) ? 0.9 : 0.9 * seeded,
    })),
  );
}
