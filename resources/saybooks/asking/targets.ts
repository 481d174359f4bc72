// What rows are to become: a category, a payee, a note or parts, from loose words.
import { z } from 'zod';
import { accountFor } from '../ledger/accounts.ts';
import { name } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { categoriesOf } from '../review/categories.ts';
import type { Txn } from '../review/rows.ts';
import { askBack } from './asking-back.ts';
import type { Setting } from './question.ts';
import type { Meaning, Named } from './records.ts';
import { listed } from './reply.ts';
import { dollars, likeliest, loose } from './subject.ts';

export const what = z.enum(['category', 'payee', 'note', 'split', 'rule']);
export type What = z.output<typeof what>;

export const part = z.object({
  amount: dollars.optional(),
  category: loose.optional(),
  percent: z.number().optional(),
});
export type GivenPart = z.output<typeof part> & { category: string };

/** Exactly one of these. Names are as the books spell them. */
export interface Target {
  category?: string;
  payee?: string;
  note?: string;
  parts?: GivenPart[];
}

export interface Aim {
  target: Target;
  notes: string[];
  /** Other readings, as arguments. */
  others: [title: string, changed: { what?: What; to: string }][];
  exact: boolean;
}

const OWN_USE = /\b(personal|private|home|household)\b/;

const nameOf = ({ records }: Meaning) => records[0]!.name;

/** The categories that the words fit best, for money that goes the way of these rows. */
function categoriesFor({ books, all }: Setting, typed: string, rows: Txn[]) {
  const isIn = rows.length > 0 && rows.every(({ amount }) => amount > 0);
  const isOwn = (one: Named) =>
    'account' in one && rows.length > 0 && rows.every(({ account_id }) => account_id === one.account.id);
  const fit = all.fit(typed, { only: (one) => 'account' in one && !isOwn(one) });
  const suits = (one: Named) => 'account' in one && one.account.type !== (isIn ? 'expense' : 'income');
  const draw = OWN_USE.test(folded(typed))
    ? all.accounts.find((one) => 'account' in one && one.account.type === 'equity' && one.account.contra)
    : undefined;
  const isIncome = all.fit(typed).best[0]?.side === 'income';
  // The chart's own words for doubt and for a transfer, and accounts that these books do not have yet.
  const known = isIncome
    ? accountFor(books, 'sales')
    : fit.exact
      ? undefined
      : (categoriesOf(books).find(typed) ?? draw);
  const best =
    known && (isIncome || fit.best.length === 0 || fit.partial)
      ? [known.name]
      : likeliest(fit.best, suits).map(nameOf);
  const others = [...fit.best, ...fit.others].map(nameOf).filter((one) => !best.includes(one));
  return { best, others, exact: fit.exact && fit.best.length === 1 };
}

function categoryMeant(
  setting: Setting,
  typed: string,
  rows: Txn[],
  changed: (name: string) => Record<string, unknown>,
  retry?: string,
): string {
  const { best } = categoriesFor(setting, typed, rows);
  if (best.length === 1) return best[0]!;
  const options = (names: string[]) =>
    names.map((one): [string, Record<string, unknown>] => [one, changed(one)]);
  if (best.length > 1)
    askBack(`“${typed}” fits ${listed(best.slice(0, 8))}. Which is meant?`, { options: options(best) });
  const near = setting.all.nearest(typed).filter(({ kind }) => kind !== 'payee');
  const categories = categoriesOf(setting.books);
  const names = categories.offered.map((one) => one.name);
  // A part of a split often stays where the row is, under a name in another language.
  const own = retry ? [] : rows.flatMap(({ category_id }) => categories.stored(category_id) ?? []);
  return askBack(`No category is named “${typed}”. Which one is meant?`, {
    options: options([...new Set([...near, ...own].map((one) => one.name))]),
    ...(retry && { retry: { [retry]: [typed, ...names] } }),
    pages: [{ title: 'Add a category', page: 'chart' }],
  });
}

function toPayee({ all }: Setting, typed: string): Aim {
  if (!name.safeParse(typed).success) askBack('That is too long for a name. Who is the payee?');
  const fit = all.fit(typed, { only: ({ kind }) => kind === 'payee' });
  const names = fit.best.map(nameOf);
  // A new name must not be taken for an old one that is only like it.
  const known = fit.exact && names.length === 1 ? names[0] : undefined;
  return {
    target: { payee: known ?? typed },
    notes: known ? [] : [`${typed} is a new payee.`],
    others: known ? [] : names.map((to) => [`${to} instead`, { what: 'payee', to }]),
    exact: known !== undefined,
  };
}

export function aimOf(
  setting: Setting,
  args: { what: What; to?: string | undefined; parts?: z.output<typeof part>[] | undefined },
  rows: Txn[],
): Aim {
  const { to } = args;
  // What a part with no category would take stays where it is.
  const parts = (args.parts ?? []).filter((one): one is GivenPart => one.category !== undefined);
  if (parts.length > 1 || (parts.length === 1 && (args.what === 'split' || !to))) {
    const named = parts.map((one, at) => ({
      ...one,
      category: categoryMeant(setting, one.category, rows, (category) => ({
        parts: parts.with(at, { ...one, category }),
      })),
    }));
    return { target: { parts: named }, notes: [], others: [], exact: false };
  }
  if (args.what === 'split') askBack('How should it be split? Say how much goes to each category.');
  if (!to)
    askBack(
      args.what === 'note'
        ? 'What should the note say?'
        : `Which ${args.what === 'payee' ? 'payee' : 'category'} should it be?`,
    );
  if (args.what === 'note') return { target: { note: to }, notes: [], others: [], exact: false };

  const { best, others, exact } = categoriesFor(setting, to, rows);
  const isNameOf = (one: { name: string }) => folded(one.name) === folded(to);
  const isCategory = setting.all.accounts.some(isNameOf);
  const isPayee = setting.all.payees.some(isNameOf);
  const lackPayee = rows.length > 0 && rows.every(({ payee_id }) => payee_id === null);
  // Several words that only resemble a category, said of a check, are somebody's name.
  const soundsLikeName = lackPayee && !exact && (best.length === 0 || folded(to).includes(' '));
  const isForPayee =
    args.what === 'payee'
      ? isPayee || !isCategory
      : args.what === 'category' && !isCategory && (soundsLikeName || (isPayee && !exact));
  if (isForPayee) {
    const aim = toPayee(setting, to);
    aim.others.push(
      ...best.map((one): Aim['others'][number] => [
        `The category ${one} instead`,
        { what: 'category', to: one },
      ]),
    );
    return aim;
  }
  const category = categoryMeant(setting, to, rows, (one) => ({ to: one }), 'to');
  return {
    target: { category },
    notes: exact || isCategory ? [] : [`“${to}” is taken as ${category}.`],
    others: [
      ...others
        .slice(0, isCategory ? 0 : 1)
        .map((one): Aim['others'][number] => [`${one} instead`, { to: one }]),
      ...(lackPayee && !isCategory
        ? [[`The payee ${to} instead`, { what: 'payee', to }] as Aim['others'][number]]
        : []),
    ],
    exact: exact || isCategory,
  };
}
