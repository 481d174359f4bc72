// A lender's statement that parts each payment into principal and interest. One that only lists rows is a statement.
import { plural, sum } from '../counting.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import type { PrintedDate } from '../values/printed-date.ts';
import type { Contents, KindReader } from './kind.ts';
import { calendarOf, datesAmong, fullDate, labelled, letterhead, named } from './labelled.ts';
import { activityOf, hasActivity, type Parts, withoutHeader } from './loan-activity.ts';
import { scheduleIn } from './loan-schedule.ts';
import { breakdowns, listedOn, partedByLine } from './loan-breakdown.ts';

/** What lowers the debt is positive, so the principal of a draw is negative. */
export interface LoanPayment extends Parts {
  date: string;
}

export interface Loan {
  lender: string | null;
  last4: string | null;
  currency: string | null;
  /** Percent a year. */
  rate: number | null;
  from: string;
  to: string;
  /** The principal owed at the end of `to`. */
  closing: number | null;
  payments: LoanPayment[];
  /** The next payment, where it says how that will be parted. */
  due: LoanPayment | null;
  /** Its payments are planned, so it proves no balance and no payment. */
  isSchedule?: true;
}

const MOST_LINES = 2000;
const OWED = '(?:principal(?: balance)?|(?:loan )?balance)';
const OPENING = named(`(?:previous|beginning|opening|starting|prior) ${OWED}`);
const CLOSING = [
  named(`(?:current|ending|closing|new|remaining) principal(?: balance)?`),
  named('(?:outstanding|unpaid) principal(?: balance)?, principal (?:balance|outstanding)'),
  named(`(?:current|ending|closing|new|remaining|outstanding) ${OWED}, loan balance`),
];
const NUMBER = named('(?:loan|account|acct|note)(?: (?:number|no|#|id))?, loan#');
const RATE = named('(?:current |annual )?(?:interest )?rate(?: of interest)?');
const PERIOD = named('(?:statement |billing )?period, for the period, activity from');
const DATE = named('statement date, (?:billing |closing )?date, as of(?: date)?');
const DUE_DATE = named(
  '(?:next )?(?:payment )?due date, (?:next )?payment due(?: on)?, due (?:on|by), (?:total )?amount due(?: by| on)?',
);
const PAID_DATE = named(
  '(?:date of )?last payment(?: date| received| made)?(?: on)?, payment (?:received|date)(?: on)?, paid on',
);
const LENDER = named('lender(?: name)?, servicer');

const asRate = (text: string) => {
  const figure = /^(\d{1,2}(?:[.,]\d{1,5})?) ?%/.exec(text)?.[1];
  return figure === undefined ? undefined : Number(figure.replace(',', '.'));
};
const asLast4 = (text: string) =>
  fullDate(text) ? undefined : /^[\w*•-]*?(\d{4})$/.exec(text.replace(/(?<=\d)[ -](?=\d)/g, ''))?.[1];
const asDates = (text: string) => (datesAmong(text).length === 2 ? datesAmong(text) : undefined);

const pageOf = (file: Contents, options: ReadOptions) =>
  labelled(withoutHeader(file, file.sheets().flat().slice(0, MOST_LINES)), options);

export const loan: KindReader<Loan> = {
  hasRows: true,
  recognise(file) {
    if (file.form === 'structured' || !/principal/i.test(file.text.slice(0, 32_000))) return undefined;
    if (hasActivity(file)) return { sure: true, why: 'It parts payments into principal and interest.' };
    const page = labelled(file.top.flat(), {});
    return page.first(CLOSING.slice(0, 2), page.money) &&
      (breakdowns(page).length > 0 ||
        partedByLine(page).some(({ parts }) => parts.interest > 0) ||
        file.statements().length === 0)
      ? { sure: true, why: 'It gives the principal that is owed on a loan.' }
      : undefined;
  },

  read(file, options) {
    const page = pageOf(file, options);
    const { currency } = page;
    const [opening, closing] = [page.first(OPENING, page.money), page.first(CLOSING, page.money)];
    const parted = breakdowns(page);
    const activity = activityOf(file, page, options, parted.length > 0 || closing !== undefined);
    const period = page.first(PERIOD, asDates, 8)?.value;
    const stated = period?.[1] ?? datesAmong(closing?.aside ?? '')[0] ?? page.first(DATE, fullDate)?.value;
    const [past, coming] = [true, false].map((isPast) => parted.find((one) => one.isPast === isPast)?.parts);
    const paidOn = page.first(PAID_DATE, fullDate)?.value ?? (past && listedOn(page, past));
    const dueOn = page.first(DUE_DATE, fullDate)?.value;
    const byLine = partedByLine(page);
    const { iso, questions } = calendarOf(
      [...(period ?? []), stated, paidOn, dueOn, ...activity.dates, ...byLine.map(({ date }) => date)],
      options,
    );
    const dated = (date: PrintedDate | undefined, parts: Parts | undefined) =>
      date && parts && parts.principal + parts.interest > 0 ? [{ date: iso(date), ...parts }] : [];

    const listed = activity.read(iso, opening && Math.abs(opening.value));
    const payments = (
      [listed.payments, byLine.flatMap(({ date, parts }) => dated(date, parts)), dated(paidOn, past)].find(
        (some) => some.length > 0,
      ) ?? []
    ).toSorted((a, b) => a.date.localeCompare(b.date));
    const to = [stated && iso(stated), listed.last, payments.at(-1)?.date]
      .flatMap((day) => day ?? [])
      .sort()
      .at(-1);
    const schedule = scheduleIn(file, activity.labels, listed, options);
    const asked = [...activity.questions, ...questions, ...schedule.questions];
    if (!to && asked.length === 0)
      throw new ReadError('refused', 'It gives no date for its balance, and lists no payment.');
    const from =
      [period && iso(period[0]!), listed.first, payments[0]?.date, to]
        .flatMap((day) => day ?? [])
        .sort()[0] ?? '';

    const repaid = sum(payments, ({ principal }) => principal);
    const began = opening ? Math.abs(opening.value) : listed.opening;
    const owed = closing
      ? Math.abs(closing.value)
      : (listed.closing ?? (began === undefined ? null : began - repaid));
    const shown = (amount: number) => displayAmount(amount, currency);
    const reached = began === undefined ? listed.closing : began - repaid;
    const data: Loan = {
      lender: page.first(LENDER, (text) => text, 8)?.value ?? letterhead(page) ?? null,
      last4: page.first(NUMBER, asLast4)?.value ?? null,
      currency,
      rate: page.first(RATE, asRate)?.value ?? null,
      from,
      to: to ?? '',
      closing: owed,
      payments,
      due: dated(dueOn, coming)[0] ?? null,
    };
    const disagrees = reached !== undefined && owed !== null && reached !== owed;
    return {
      data: schedule.isSchedule ? { ...data, isSchedule: true } : data,
      notes: schedule.isSchedule
        ? ['It is a schedule: it parts the payments that the bank shows, and proves no balance.']
        : [],
      summary: [
        data.lender,
        data.last4,
        plural(payments.length, schedule.isSchedule ? 'planned payment' : 'payment'),
        owed !== null && !schedule.isSchedule && `${shown(owed)} owed on ${to}`,
      ]
        .filter(Boolean)
        .join(' · '),
      questions: asked,
      fault:
        asked.length > 0
          ? undefined
          : (listed.fault ??
            (disagrees && !schedule.isSchedule
              ? `Its payments leave ${shown(reached)} of principal, but it says that ${shown(owed)} is owed.`
              : undefined)),
    };
  },
};
