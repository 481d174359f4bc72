// A small model may put a period, a name or an amount in another's place.
import { excepting } from './excepting.ts';
import { readPeriod } from './periods.ts';
import type { Asked, Setting } from './question.ts';

/** Moves a period from either end of `about`, or all of it, to `during`. A real name is left alone. */
export function unmixed<Args extends { about?: string | undefined; during?: string | undefined }>(
  { all, calendar }: Setting,
  args: Args,
): Args {
  const { about = '', during } = args;
  const isName = (words: string) =>
    readPeriod(words, calendar).periods.length === 0 && all.fit(words, { sure: true }).best[0]?.records[0];
  if (!about && during && isName(during)) return { ...args, about: during, during: undefined };
  const fits = all.fitAll(about);
  if (excepting(about) || fits.every(({ exact }) => exact)) return args;
  const words = about.split(/\s+/);
  const cuts = words.map((_, at) => [words.slice(0, at).join(' '), words.slice(at).join(' ')] as const);
  const leading = cuts.slice(1).map(([start, end]) => [end, start] as const);
  for (const [name, rest] of [
    ...cuts.slice(fits.some(({ best }) => best.length > 0) ? 1 : 0),
    ...leading.toReversed(),
  ]) {
    const {
      periods: [period],
      loose,
    } = readPeriod(rest, calendar);
    // A number after a name is as likely a check's or an account's.
    if (!loose && (period?.from ?? period?.to) && (!name || /\D/.test(rest)))
      return { ...args, about: name || undefined, during: during ?? rest };
  }
  return args;
}

/** A bare number that is no check's or account's is the size of the row, and so is a sum before a name. */
export function withAmount<Args extends { about?: string | undefined; amount?: number | undefined }>(
  { all }: Setting,
  args: Args,
): Args {
  const [, digits, name] = /^(?:\$|(?=\S+$))(\d+(?:\.\d\d)?)(?: (.+))?$/.exec(args.about?.trim() ?? '') ?? [];
  return digits && all.fit(args.about!, { sure: true }).best.length === 0
    ? { ...args, about: name, amount: args.amount ?? Number(digits) }
    : args;
}

/** In a question, such a number is both limits. */
export function sized(setting: Setting, asked: Asked): Asked {
  const { about, amount } = withAmount(setting, {
    about: asked.about,
    amount: undefined as number | undefined,
  });
  return amount ? { ...asked, about, min: asked.min ?? amount, max: asked.max ?? amount } : asked;
}
