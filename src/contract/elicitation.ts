// A form that a server asks the person to fill in, in the middle of a call.
import { z } from 'zod';

export const FormValue = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]);
export type FormValue = z.infer<typeof FormValue>;

export const FormField = z.object({
  name: z.string(),
  title: z.string(),
  description: z.string().optional(),
  required: z.boolean(),
  /** `one` and `many` choose among `choices`. */
  kind: z.enum(['text', 'email', 'url', 'date', 'number', 'integer', 'boolean', 'one', 'many']),
  choices: z.array(z.object({ value: z.string(), label: z.string() })),
  initial: FormValue.optional(),
});
export type FormField = z.infer<typeof FormField>;

export const FormAnswer = z.object({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z.record(z.string(), FormValue).optional(),
});
export type FormAnswer = z.infer<typeof FormAnswer>;

export const ElicitationEvent = z.object({
  type: z.literal('elicitation'),
  conversation: z.string(),
  /** For the `fill` op. The form lapses when its call ends. */
  elicitation: z.string(),
  /** The `id` of the waiting call's entry. */
  call: z.int(),
  server: z.string(),
  message: z.string(),
  fields: z.array(FormField),
});
export type ElicitationEvent = z.infer<typeof ElicitationEvent>;
