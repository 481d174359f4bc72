// Which months, as YYYY-MM, a period stands for: each whose 15th it holds, so that a card's cycle fills one month.

const serial = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
const monthAt = (number: number) =>
  `${String(Math.floor(number / 12)).padStart(4, '0')}-${String((number % 12) + 1).padStart(2, '0')}`;
const between = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, step) => monthAt(first + step));

export const monthsBetween = (first: string, last: string): string[] => between(serial(first), serial(last));

/** Empty for a few days that hold no 15th. */
export const wholeMonths = (from: string, to: string): string[] =>
  between(serial(from) + Number(from.slice(8) > '15'), serial(to) - Number(to.slice(8) < '15'));

/** A period too short for a whole month stands for the one in which it ends. */
export function monthsOf(from: string, to: string): string[] {
  const whole = wholeMonths(from, to);
  return whole.length > 0 ? whole : [to.slice(0, 7)];
}
