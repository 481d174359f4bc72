// How a server tells a host what people ask of it, so that a small model can be guided by examples.
import { z } from 'zod';

const Fields = z.record(z.string(), z.unknown());

/** A short way to write one kind of call. */
export const Form = z.object({
  /** What the model writes. Names that start differently are told apart best. */
  name: z.string(),
  /** For a button. */
  title: z.string(),
  tool: z.string(),
  /** The arguments that the form itself settles. */
  fixed: Fields.default({}),
  /** The arguments that the model fills in, each with its JSON Schema. */
  fields: Fields.default({}),
  /** A model skips an optional field too readily. In one of these, it writes "any" for nothing. */
  required: z.array(z.string()).default([]),
  /** The argument of a field that has another name. Fields are written in the order of their names. */
  renames: z.record(z.string(), z.string()).default({}),
  /** For a form that saves: what the message would have to do, such as "ask for an invoice". */
  check: z.string().optional(),
  /** For a form that saves what was shown: the form whose fields it takes as a correction. */
  carries: z.string().optional(),
  /** Fields that are too weighty to take on trust, each with what the message would have to do, as in `check`. */
  doubts: z.record(z.string(), z.string()).default({}),
  /** Fields that hold the person's own words, which a model must not translate or reword. */
  quotes: z.array(z.string()).default([]),
});
export type Form = z.infer<typeof Form>;

/** A message and its filled form. `next` names the form of a second request in the same message. */
export const Example = z.object({
  said: z.string(),
  form: z.string(),
  fields: Fields.default({}),
  next: z.string().optional(),
});
export type Example = z.infer<typeof Example>;

export const GuideSheet = z.object({
  /** What the server is for, on a menu beside other servers. */
  label: z.string(),
  /** What the fields mean, and the names that they may take. */
  about: z.string(),
  forms: z.array(Form),
  /** In the order of a conversation. */
  examples: z.array(Example),
  /** Worked examples of a form's `check`. */
  checks: z.array(z.object({ said: z.string(), check: z.string(), holds: z.boolean() })).default([]),
  /** More messages of each form, which the host learns from and the model never reads. Those under `same` follow up a message of any form. */
  wordings: z.record(z.string(), z.array(z.string())).default({}),
  /**
   * For each of a form's wordings, in their order, the fields that it gives, written like a URL's query.
   * A field of a few fixed values has its value: "about&show=by month".
   */
  given: z.record(z.string(), z.array(z.string())).default({}),
  /** Names that a correction would use. A go that has one is never taken as a bare go. */
  names: z.array(z.string()).default([]),
  /** For a message that nothing fits, in place of the model's own words. */
  otherwise: Example.omit({ said: true }).optional(),
});
export type GuideSheet = z.infer<typeof GuideSheet>;
