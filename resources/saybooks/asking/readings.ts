// What was understood, part by part, and the likeliest other readings of a question.
import { addMonths, longDate } from '../ledger/dates.ts';
import type { Choice } from '../registry/tool.ts';
import { asking } from './answered.ts';
import { choice } from './asking-back.ts';
import { booksSpan } from './caveats.ts';
import { sizeWords } from './flows.ts';
import {
  argumentsOf,
  type Figure,
  FIGURES,
  isStanding,
  type Question,
  type Setting,
  SHOWS,
} from './question.ts';
import { capital, listed, type Part } from './reply.ts';
import { beside, isSpan, monthOf, periodTitle } from './spans.ts';
import { accountsOf, spelledAll, type Subject, titleOf, USUAL_PERIODS } from './subject.ts';

const MOST_READINGS = 3;

/** Those whose balance might have been meant. */
const otherAccounts = ({ all }: Setting, { figure, records }: Question) =>
  all.accounts.filter(
    (one) => figure === 'balance' && one.kind === 'account' && !records.some(({ name }) => name === one.name),
  );

export function partsOf(setting: Setting, question: Question, others: Subject['others']): Part[] {
  const { figure, records, period, versus, show } = question;
  const args = argumentsOf(setting, question);
  const changed = (title: string, change: Record<string, unknown>) =>
    choice(title, 'books_ask', { ...args, ...change });
  const typed = (argument: string, hint: string) => ({
    argument,
    hint,
    tool: 'books_ask',
    arguments: changed('', {}).arguments,
  });
  const last = booksSpan(setting.books).to;
  const near = isSpan(period)
    ? [beside(period, -1), beside(period, 1)]
    : [0, -1].map((by) => monthOf(addMonths(period.to ?? last, by)));
  const periods = [
    ...near.filter(({ from }) => from <= setting.calendar.today).map(periodTitle),
    ...USUAL_PERIODS,
  ];
  const size = sizeWords(question, setting.home);
  const standsOn = isStanding(figure) && !show;
  const titleFor = (some: Question['period']) =>
    standsOn ? (some.to ? longDate(some.to) : 'Latest') : periodTitle(some);

  const parts: (Part | false | undefined | '')[] = [
    {
      text: FIGURES[figure],
      options: Object.entries(FIGURES).flatMap(([other, title]) =>
        other === figure ? [] : changed(title, { figure: other }),
      ),
    },
    {
      text: listed(records.map(titleOf)) || (figure === 'balance' ? 'All cash' : 'Everything'),
      options: [
        ...others.map(([title, about]) => changed(title, { about })),
        ...(records.length > 1
          ? records.map((one) => asking(setting, `Only ${titleOf(one)}`, { ...question, records: [one] }))
          : []),
        ...(records.length > 0 ? [asking(setting, 'Everything', { ...question, records: [] })] : []),
        ...otherAccounts(setting, question).map((one) =>
          asking(setting, one.name, { ...question, records: [one] }),
        ),
      ].slice(0, 12),
      typed: typed('about', 'A category, payee or account'),
    },
    figure !== 'subscriptions' && {
      text: titleFor(period),
      options: periods
        .filter((title) => title !== periodTitle(period))
        .map((during) => changed(during, { during })),
      typed: typed('during', 'Another period'),
    },
    versus && {
      text: `Against ${titleFor(versus)}`,
      options: [
        changed('The period before', { versus: 'previous' }),
        changed('A year before', { versus: 'a year before' }),
        changed('No comparison', { versus: undefined }),
      ],
      typed: typed('versus', 'Another period'),
    },
    size && { text: size, options: [changed('Any size', { min: undefined, max: undefined })] },
    show && {
      text: capital(show),
      options: [
        changed('Total', { show: undefined }),
        ...SHOWS.filter(
          (other) => other !== show && (!isStanding(figure) || /month|quarter/.test(other)),
        ).map((other) => changed(capital(other), { show: other })),
      ],
    },
  ];
  return parts.filter((part) => typeof part === 'object');
}

/** Where nothing is named, what else the same words often ask. */
const RIVALS: Record<Figure, Figure[]> = {
  spent: ['rows', 'received'],
  received: ['profit'],
  profit: ['received'],
  balance: ['profit'],
  owed_to_us: ['owed_by_us'],
  owed_by_us: ['owed_to_us'],
  rows: ['spent', 'received'],
  subscriptions: [],
};

/** A question that follows one for the same figure may have meant to keep its subject, or to be set against it. */
function following(
  { all }: Setting,
  question: Question,
  before?: Question,
): [string, Partial<Question>] | undefined {
  if (before?.figure !== question.figure) return undefined;
  const { records, period } = before;
  if (records.length > 0 && question.records.length === 0)
    return [`Only ${listed(records.map(titleOf))}`, { records }];
  const isPair = isSpan(period) && isSpan(question.period) && period.from !== question.period.from;
  return isPair && !question.versus && spelledAll(all, records) === spelledAll(all, question.records)
    ? [`${periodTitle(period)} against ${periodTitle(question.period)}`, { period, versus: question.period }]
    : undefined;
}

/** `before` is the question that was in front of the person. */
export function readingsOf(
  setting: Setting,
  question: Question,
  others: Subject['others'],
  before?: Question,
): Choice[] {
  const { figure, records, period, show, versus, min, max } = question;
  const instead = (title: string, change: Partial<Question>) =>
    asking(setting, title, { ...question, ...change });
  const turned = (other: Figure) =>
    instead(other === 'rows' ? 'Money in and out' : `${FIGURES[other]} instead`, { figure: other });
  const onlyAccounts = records.length > 0 && accountsOf(records, 'account').length === records.length;
  const isFlow = !isStanding(figure) && figure !== 'subscriptions';
  const subscriptions = setting.all.accounts.filter(
    (one) => 'account' in one && one.account.role === 'subscriptions',
  );
  const followed = following(setting, question, before);
  const readings = [
    followed && instead(...followed),
    ...others
      .slice(0, 1)
      .map(([title, about]) =>
        choice(`${title} instead`, 'books_ask', { ...argumentsOf(setting, question), about }),
      ),
    records.length === 0 && show === 'by payee' && turned(figure === 'spent' ? 'received' : 'spent'),
    // Books lag behind the calendar, so a period that has not ended is often not the one that is meant.
    isSpan(period) &&
      period.to > setting.calendar.today &&
      !versus &&
      instead(periodTitle(beside(period, -1)), { period: beside(period, -1) }),
    ...(onlyAccounts
      ? otherAccounts(setting, question)
          .slice(0, MOST_READINGS - 1)
          .map((one) => instead(`${one.name} instead`, { records: [one] }))
      : []),
    ...(records.length === 0 ? RIVALS[figure].map(turned) : []),
    ...(onlyAccounts
      ? (['balance', 'spent', 'rows'] as const).filter((other) => other !== figure).map(turned)
      : []),
    figure === 'owed_to_us' && records.length > 0 && turned('received'),
    figure === 'owed_by_us' && records.length > 0 && turned('spent'),
    figure === 'received' &&
      records.some((one) => one.kind === 'payee' && one.customer) &&
      turned('owed_to_us'),
    figure === 'subscriptions' &&
      instead('What was spent on them', {
        figure: 'spent',
        records: records.length > 0 ? records : subscriptions,
      }),
    isFlow &&
      (min || max) &&
      !(min && max) &&
      instead(sizeWords({ min: max, max: min }, setting.home)!, { min: max, max: min }),
    isFlow && show === 'largest' && instead('By payee', { show: 'by payee' }),
    isFlow &&
      (show === 'by payee' || show === 'by category') &&
      instead('The largest rows', { show: 'largest' }),
    isFlow &&
      show !== 'list' &&
      figure !== 'rows' &&
      instead('List the rows', { show: 'list', versus: undefined }),
    figure !== 'subscriptions' &&
      show !== 'by month' &&
      !versus &&
      (!isSpan(period) || period.from.slice(0, 7) !== period.to.slice(0, 7)) &&
      instead('By month', { show: 'by month' }),
    (period.from || period.to) && instead(isFlow ? 'All dates' : 'Latest', { period: {}, versus: undefined }),
    isFlow && records.length > 0 && instead('Everything', { records: [] }),
  ];
  const offered = readings.filter((one) => typeof one === 'object');
  return [...new Map(offered.map((one) => [one.title, one])).values()].slice(0, MOST_READINGS);
}
