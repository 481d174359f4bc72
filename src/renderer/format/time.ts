// A statement's day has no time zone, so it is read and shown as UTC.
export const dayFormat = (options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' });
  return (day: string) => format.format(new Date(day));
};

export const formatDay = dayFormat({ day: 'numeric', month: 'short' });
export const formatDate = dayFormat({ day: 'numeric', month: 'short', year: 'numeric' });

const momentFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
export const formatMoment = (at: string) => momentFormat.format(new Date(at));

export function formatDuration(ms: number) {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : formatClock(ms);
}

/** A running time: "1:07". */
export function formatClock(ms: number) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The books write a day as 2026-09-30. One inside a longer word, such as a file's name, is left alone. */
export const withDatesInWords = (sentence: string) =>
  sentence.replace(/(?<=^|[\s(])\d{4}-\d\d-\d\d(?=[.,;:)]*(?:\s|$))/g, (day) =>
    new Date(day).toJSON()?.startsWith(day) ? formatDate(day) : day,
  );
