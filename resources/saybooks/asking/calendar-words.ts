// What months, and days such as "last month", are called in every language that the system knows.
import { folded } from '../registry/names.ts';

export const UNITS = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type Unit = (typeof UNITS)[number];

const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month, 15));
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');

export const ENGLISH_MONTHS = MONTHS.map((time) =>
  new Date(time).toLocaleDateString('en-US', { month: 'long', timeZone: 'UTC' }),
);

function gather() {
  const months = new Map<string, Set<number>>();
  const relative = new Map<string, { unit: Unit; by: number }>();
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  for (const locale of Intl.DateTimeFormat.supportedLocalesOf(codes)) {
    // Many languages spell a month otherwise beside a day.
    for (const day of [undefined, 'numeric'] as const) {
      const format = new Intl.DateTimeFormat(locale, { month: 'long', day, calendar: 'gregory' });
      MONTHS.forEach((time, index) => {
        const parts = format.formatToParts(time);
        const name = folded(
          day ? (parts.find(({ type }) => type === 'month')?.value ?? '') : format.format(time),
        );
        if (!/^([a-z]{0,2}|\d+)$/.test(name))
          months.set(name, (months.get(name) ?? new Set()).add(index + 1));
      });
    }
    const format = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
    for (const unit of UNITS)
      for (const by of [-1, 0, 1]) relative.set(folded(format.format(by, unit)), { unit, by });
  }
  return { months, relative };
}

let gathered: ReturnType<typeof gather> | undefined;

/** Folded. It takes a moment to gather, so it is asked for only once English has failed. */
export const calendarWords = () => (gathered ??= gather());
