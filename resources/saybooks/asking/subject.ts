// What a request is about: its names and periods as real records and days, or a question back.
import { z } from 'zod';
import { decimalsOf } from '../../../src/statements/money.ts';
import type { Account } from '../ledger/accounts.ts';
import type { Period } from '../ledger/dates.ts';
import { text } from '../registry/fields.ts';
import { askBack } from './asking-back.ts';
import { excepting } from './excepting.ts';
import type { Reading } from './periods.ts';
import { EVERYTHING, type Fit, type Meaning, type Named, type Records } from './records.ts';
import { capital, listed } from './reply.ts';
import { periodTitle } from './spans.ts';

const MOST_NAMES = 20;
const MOST_TO_RETRY = 60;
/** Up to this many records that suit a request are worth offering, though none is like the name. */
const FEW = 10;

export const loose = text.max(400, 'must be at most 400 characters');
export const dollars = z.number().refine((amount) => Math.abs(amount) < 1e11, 'is too large');

/** Its size: people give money out with either sign. */
export const inCents = (amount: number, currency: string) =>
  Math.round(Number((Math.abs(amount) * 10 ** decimalsOf(currency)).toPrecision(15)));
export const inDollars = (amount: number | undefined, currency: string) =>
  amount === undefined ? undefined : amount / 10 ** decimalsOf(currency);

export const titleOf = ({ kind, name }: Named) =>
  kind === 'check' ? `Check ${name}` : kind === 'words' ? `“${name}”` : name;

export const namesOf = (records: Named[], kind: Named['kind']) =>
  records.filter((one) => one.kind === kind).map(({ name }) => name);

export const accountsOf = (records: Named[], kind?: 'category' | 'account'): Account[] =>
  records.flatMap((one) => ('account' in one && one.kind === (kind ?? one.kind) ? one.account : []));

export const spelledAll = (all: Records, records: Named[]) =>
  records.map(all.spelled).join(', ') || undefined;

const meaningTitle = ({ records }: Meaning) => listed(records.map(titleOf)) || 'Everything';

/** Of several that fit equally, those that suit the request, and then those that the books have used. */
export function likeliest(best: Meaning[], suits: (record: Named) => boolean): Meaning[] {
  return [suits, ({ used }: Named) => used].reduce((left, test) => {
    const passing = left.filter(({ records }) => records.every(test));
    return passing.length > 0 ? passing : left;
  }, best);
}

/** Then any of them gives the same figure, as the payee "Interest Paid" and the category Interest earned may. */
const haveSameRows = (all: Records, meanings: Meaning[]) =>
  new Set(meanings.map(({ records }) => records.map(all.rowsKey).join())).size === 1 &&
  !meanings.some(({ records }) => accountsOf(records, 'account').length > 0);

export interface Subject {
  records: Named[];
  side?: Meaning['side'];
  notes: string[];
  /** Other readings, each with the argument that says it. */
  others: [title: string, typed: string][];
  /** Each name is one record's own, or whole words of it. */
  exact: boolean;
}

/** A word such as "except" is in what was typed, and is no part of what the records are called. */
function leavesOut({ typed }: Fit, { records, side }: Meaning): boolean {
  const called = records.flatMap((one) => [one.name, 'account' in one ? one.account.about : '']);
  return Boolean(excepting(typed) && (side ?? records[0])) && !called.some(excepting);
}

/** `whole` is false where the whole books are no answer, as for a change. */
export function subjectOf(
  all: Records,
  argument: string,
  typed: string | undefined,
  { suits = () => true, whole = true }: { suits?: (record: Named) => boolean; whole?: boolean } = {},
): Subject {
  if ((typed ?? '').split(/[,;+/&]/).length > MOST_NAMES)
    askBack(`That is more than ${MOST_NAMES} names. Which few are meant?`);
  const fits = typed ? all.fitAll(typed) : [];
  const instead = (fit: Fit, { records }: Meaning) =>
    fits.map((one) => (one === fit ? (spelledAll(all, records) ?? EVERYTHING) : one.typed)).join(', ');
  const option = (
    fit: Fit,
    meaning: Meaning,
    title = meaningTitle(meaning),
  ): [string, Record<string, string>] => [title, { [argument]: instead(fit, meaning) }];

  if (fits.some((fit) => fit.best.some((meaning) => leavesOut(fit, meaning)))) {
    const { kept, word, left } = excepting(typed!)!;
    const apart = [kept || EVERYTHING, left].filter(Boolean);
    askBack(
      `I cannot leave something out with “${word}”. ${whole ? 'Which figure do you want by itself?' : 'Which rows are to change?'}`,
      whole
        ? { options: apart.map((name) => [capital(name), { [argument]: name }]) }
        : { pages: [{ title: 'Open Transactions', page: 'transactions' }] },
    );
  }

  const [lost] = fits.filter(({ best }) => best.length === 0);
  if (lost && (!whole || fits.every(({ best }) => best.length === 0))) {
    const near = all.nearest(lost.typed);
    const suiting = [...all.accounts, ...all.payees].filter((one) => one.used && suits(one));
    const banksFirst = suiting.toSorted(
      (a, b) => Number(b.kind === 'account') - Number(a.kind === 'account'),
    );
    const offered = new Set([...near, ...(whole && suiting.length <= FEW ? banksFirst : [])]);
    const likely = [...near, ...all.accounts.filter(({ used }) => used), ...all.accounts, ...all.payees];
    const names = [...new Set(likely)].slice(0, MOST_TO_RETRY).map(all.spelled);
    askBack(`Nothing in these books is named “${lost.typed}”. What is it called here?`, {
      options: [
        ...[...offered].slice(0, 3).map((record) => option(lost, { records: [record] })),
        ...(whole ? [option(lost, { records: [] })] : []),
      ],
      retry: { [argument]: [typed!, ...(whole ? [EVERYTHING] : []), ...names] },
      pages: [{ title: 'Search the transactions', page: 'transactions', filter: { q: lost.typed } }],
    });
  }

  const subject: Subject = { records: [], notes: [], others: [], exact: true };
  for (const fit of fits) {
    const several = likeliest(fit.best, suits);
    const [meant, second] = several;
    if (second && !(whole && haveSameRows(all, several))) {
      const together = { records: several.flatMap(({ records }) => records) };
      askBack(`“${fit.typed}” fits ${listed(several.slice(0, 8).map(meaningTitle))}. Which is meant?`, {
        options: [
          ...several.slice(0, 3).map((one) => option(fit, one)),
          option(fit, together, several.length === 2 ? 'Both' : 'All of them'),
        ],
      });
    }
    subject.exact &&= fit.exact && fit.best.length === 1;
    subject.side ??= meant?.side;
    if (!meant) subject.notes.push(`Nothing in these books is named “${fit.typed}”, so it is left out.`);
    else if (meant.records.length === 0 && !meant.side && fit.typed !== EVERYTHING)
      subject.notes.push(`Nothing in these books is named “${fit.typed}”, so it narrows nothing.`);
    else if (!fit.exact && meant.records[0]?.kind !== 'words')
      subject.notes.push(`“${fit.typed}” is taken as ${meaningTitle(meant)}.`);
    for (const record of meant?.records ?? [])
      if (!subject.records.some(({ kind, name }) => kind === record.kind && name === record.name))
        subject.records.push(record);
    const rivals = [...fit.best, ...fit.others].filter(
      (one) => one !== meant && one.records.some(({ used }) => used),
    );
    if (meant?.records.length)
      subject.others.push(...rivals.map((one): [string, string] => [meaningTitle(one), instead(fit, one)]));
  }
  return subject;
}

export const USUAL_PERIODS = [
  'This month',
  'Last month',
  'This quarter',
  'Last quarter',
  'This year',
  'Last year',
  'All dates',
];

/** The one period that the words name. A note says so if some of them may have been passed over. */
export function periodMeant(
  argument: string,
  typed: string,
  { periods, loose }: Reading,
  notes: string[],
): Period {
  const [period, second] = periods;
  const offer = (titles: string[]) => ({
    options: titles.map((title): [string, Record<string, string>] => [title, { [argument]: title }]),
  });
  if (!period)
    askBack(
      `I cannot tell which days “${typed}” means. Which period is it?`,
      offer(['Last month', 'Last quarter', 'This year', 'All dates']),
    );
  if (second)
    askBack(`“${typed}” may mean more than one period. Which is meant?`, offer(periods.map(periodTitle)));
  if (loose) notes.push(`“${typed}” is taken as ${periodTitle(period)}.`);
  return period;
}
