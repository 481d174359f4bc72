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
  const kept = taken.filter((one) => !isOwn(one)).length;
  const own = taken.filter((one) => isOwn(one) && used.has(answerOf(one))).length;
  // Accounts that were only added beside the first ones do not replace them, where the client uses both.
  const isBoth = kept > 0 && kept * 5 >= own;
  const seeded = Math.max((kept + 5) / (taken.length + 5), isBoth ? 0.8 : 0);
  return chartFitter(
    expenses.map((one) => ({
      key: answerOf(one),
      name: one.name,
      about: one.account.about,
      standing: used.has(answerOf(one)) ? 1 : isOwn(one) ? 0.9 : 0.9 * seeded,
    })),
  );
}
