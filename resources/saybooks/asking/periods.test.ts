import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../ledger/dates.ts';
import { readPeriod, readVersus } from './periods.ts';
import { monthsFrom, periodTitle } from './spans.ts';

const CALENDAR = { today: '2026-10-09', startMonth: 1, dayFirst: false };
const read = (typed, calendar = CALENDAR) =>
  readPeriod(typed, calendar)
    .periods.map(({ from = '', to = '' }) => `${from}..${to}`)
    .join(' or ');

test.each([
  [
    '2026-08-01..2026-08-31',
    [
      'August',
      'in aug',
      'Agust',
      'August 2026',
      '2026-08',
      '08/2026',
      'last August',
      'end of August',
      '2 months ago',
      'the month of August',
      'agosto',
      'en agosto de 2026',
      'août',
      'август',
      '8月',
      '2026年8月',
    ],
  ],
  ['2027-03-01..2027-03-31', ['next March']],
  ['2025-01-01..2025-12-31', ['tax year 2025', 'last calendar year', 'last tax year']],
  ['2027-03-01..2027-03-31', ['March of next year', 'next March', 'marzo dell’anno prossimo']],
  ['2025-03-01..2025-03-31', ['marzo del año pasado', 'marzo dell’anno scorso']],
  ['2025-11-01..2025-11-30', ['November', "Nov '25", 'November last year']],
  [
    '2026-09-01..2026-09-30',
    ['last month', 'Sept', 'el mes pasado', 'mes pasado', 'letzten Monat', 'le mois dernier', '先月'],
  ],
  [
    '2026-07-01..2026-09-30',
    [
      'Q3',
      'q3 2026',
      '2026-Q3',
      'the third quarter',
      'last quarter',
      'last 3 months',
      'the last three months',
      'July to September',
      'Jul-Sep',
      'between July and September',
      'July, August and September',
      'September, August and July',
      'de julio a septiembre',
      '2026-07-01 to 2026-09-30',
      '2026-07..2026-09',
    ],
  ],
  ['2026-10-01..2026-12-31', ['this quarter', 'Q4']],
  ['2025-01-01..2025-12-31', ['last year', '2025', 'FY25', 'el año pasado']],
  ['2026-01-01..2026-10-09', ['year to date', 'YTD', 'year-to-date', 'this year so far', 'January to now']],
  [
    '2026-04-01..2026-06-30',
    [
      'the quarter before July to September',
      'quarter after Q1',
      'quarter before Q3',
      'quarter before month before August',
    ],
  ],
  ['2026-09-10..2026-10-09', ['last 30 days']],
  ['2026-09-28..2026-10-04', ['last week']],
  [
    '2026-06-01..',
    [
      'since June',
      'after May',
      'since the start of June',
      'June 1 onwards',
      'from June onward',
      'June and later',
      'starting June',
      'from June on',
    ],
  ],
  ['..2026-07-31', ['before August', 'through July', 'as of July 31']],
  ['2026-01-01..2026-06-30', ['first half', 'the first half of the year', 'H1', 'first six months']],
  ['2026-06-01..2026-08-31', ['summer', 'over the summer']],
  [
    '2026-08-14..2026-08-14',
    ['August 14', '14th of August', '8/14', '14.8.2026', '2026-08-14', '14 de agosto'],
  ],
  ['2026-08-01..2026-08-15', ['August 1-15', '1 to 15 August', 'first half of August']],
  ['2025-11-01..2026-02-28', ['November to February']],
  ['2025-07-01..2025-09-30', ['July to September 2025']],
  ['..', ['all time', 'so far', 'All dates', 'now']],
  ['', ['February 30', 'whenever it rained', '2026-13']],
  ['', ['this year except September', 'all but September', 'not August']],
  ['2026-09-01..2026-10-31', ['this month and last month', 'September & October']],
  ['2025-07-01..2025-08-31', ['July and August 2025']],
  [
    '2026-05-01..2026-09-30 or 2026-05-01..2026-05-31 or 2026-09-01..2026-09-30',
    ['May and September', 'May, September', 'May or September 2026'],
  ],
  ['2026-01-01..2026-09-30 or 2026-01-01..2026-03-31 or 2026-07-01..2026-09-30', ['Q1 and Q3']],
  ['2025-11-01..2025-11-30 or 2026-10-01..2026-10-31', ['listopad']],
])('%s', (period, wordings) => {
  expect(wordings.map((typed) => [typed, read(typed)])).toEqual(wordings.map((typed) => [typed, period]));
});

test('years and quarters are the books’ own', () => {
  const july = { ...CALENDAR, startMonth: 7, dayFirst: true };
  expect(['this year', 'Q1', 'FY2026', '2026', '3/4'].map((typed) => read(typed, july))).toEqual([
    '2026-07-01..2027-06-30',
    '2026-07-01..2026-09-30',
    '2025-07-01..2026-06-30',
    '2026-01-01..2026-12-31',
    '2026-04-03..2026-04-03',
  ]);
});

test('another period is read beside the first', () => {
  const march = monthsFrom('2025-03-01', 1);
  expect(
    ['previous', 'the month before', 'last year', 'April'].map((typed) =>
      periodTitle(readVersus(typed, march, CALENDAR).periods[0]),
    ),
  ).toEqual(['February 2025', 'February 2025', 'March 2024', 'April 2025']);
});

test('the name of any period is read back as that period', async () => {
  const day = fc.nat(1500).map((days) => addDays('2024-01-01', days));
  const period = fc.oneof(
    fc.tuple(day, fc.nat(500)).map(([from, days]) => ({ from, to: addDays(from, days) })),
    fc
      .tuple(day, fc.integer({ min: 1, max: 26 }))
      .map(([from, count]) => monthsFrom(`${from.slice(0, 8)}01`, count)),
    day.map((from) => ({ from })),
    day.map((to) => ({ to })),
  );
  await fc.assert(
    fc.property(period, (one) => {
      expect(readPeriod(periodTitle(one), CALENDAR)).toEqual({ periods: [one], loose: false });
    }),
    { seed: 1, numRuns: 400 },
  );
});
