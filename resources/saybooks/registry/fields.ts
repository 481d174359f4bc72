// The kinds of argument that tools take. Each error completes the sentence "<argument> …".
import { z } from 'zod';

/** Nine hundred such amounts still add up exactly in a double. */
export const LARGEST_AMOUNT = 10_000_000_000_000;
export const LONGEST_TEXT = 2000;
const LONGEST_FILE = 10_000_000;
const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

export const REQUIRED = 'is required';

/** Text in a patch, where an empty string clears the field. */
export const clearable = z.string().trim().max(LONGEST_TEXT, `must be at most ${LONGEST_TEXT} characters`);
export const text = clearable.min(1, REQUIRED);
export const name = text.max(120, 'must be at most 120 characters');

export const fileText = z
  .string()
  .min(1, REQUIRED)
  .max(LONGEST_FILE, 'must be under 10 MB')
  .meta({ contentMediaType: 'text/plain' });

export const whole = (least: number, most: number) => {
  const error = `must be from ${least} to ${most}`;
  return z.int('must be a whole number').min(least, error).max(most, error);
};

export const cents = z
  .int('must be a whole number of cents')
  .refine((amount) => Math.abs(amount) <= LARGEST_AMOUNT, `must be at most ${LARGEST_AMOUNT} cents in size`)
  .describe('cents');
export const positiveCents = cents.refine((amount) => amount > 0, 'must be above zero').describe('cents');
export const nonZeroCents = cents.refine((amount) => amount !== 0, 'must not be zero').describe('cents');

export const day = z.iso
  .date({ error: 'must be a real date, as YYYY-MM-DD', abort: true })
  .refine((date) => date >= '1900' && date < '2200', 'must be between the years 1900 and 2199')
  .describe('YYYY-MM-DD');

export const currency = z
  .string()
  .trim()
  .toUpperCase()
  .refine((code) => CURRENCIES.has(code), 'must be a three-letter currency code, such as USD');

export const dateOrder = z.enum(['dmy', 'mdy']);

export const period = { from: day.optional(), to: day.optional() };
export const paging = { limit: whole(1, 1_000_000).optional(), offset: whole(0, 100_000_000).optional() };

export const list = <Item extends z.ZodType>(item: Item, least: number, most: number) =>
  z
    .array(item)
    .min(least, least === 1 ? REQUIRED : `needs at least ${least} items`)
    .max(most, `takes at most ${most} items`);

/** A patch in which empty text clears a field. */
export const cleared = <Patch extends Record<string, string | number | undefined>>(patch: Patch) =>
  Object.fromEntries(Object.entries(patch).map(([field, value]) => [field, value === '' ? null : value]));
