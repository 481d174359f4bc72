import { z } from 'zod';
import { FILE_KINDS } from '../../../src/statements/kinds/kind.ts';
import type { Books } from '../store/books.ts';
import type { ModuleName } from './modules.ts';
import type { Remark } from './remark.ts';
import type { Filled } from './shapes.ts';

export type Json = Record<string, unknown>;

/** What a request carries in `_meta.hostel`. */
export const Caller = z.object({
  actor: z.enum(['person', 'model']).default('model'),
  turn: z.string().optional(),
  small: z.boolean().optional(),
  /** The latest `Outcome.shown` of this conversation, and whether the person had it before them as they wrote. */
  shown: z.string().optional(),
  justShown: z.boolean().optional(),
  /** Every text among the arguments stands in the person's message. */
  quoted: z.boolean().optional(),
  /** The kinds of merchants that other books know, as `purch_merchant_kinds` gives them. */
  kinds: z.record(z.string(), z.string()).optional(),
  files: z
    .array(
      z.object({
        argument: z.string(),
        name: z.string(),
        path: z.string(),
        reading: z.string().optional(),
        kind: z.enum(FILE_KINDS).optional(),
        document: z.string().optional(),
      }),
    )
    .default([]),
});
export type Caller = z.infer<typeof Caller>;

export interface Call extends Caller {
  /** This call's row in the audit log; 0 for a read. */
  auditId: number;
}

export interface NextCall {
  tool: string;
  schema: Json;
  unfinished?: string;
  given?: string;
  apart?: Json;
  when?: string;
}

/** A call that the person can make with one button. */
export interface Choice {
  title: string;
  tool: string;
  arguments: Json;
}

/** Each amount of a result with what it may be called. Within each list of `rivals`, one name excludes the others. */
export interface Figures {
  amounts: { text: string; title: string; labels: string[]; from?: string; to?: string; anyDay?: boolean }[];
  rivals: string[][];
}

export interface Outcome<Result = Json> {
  result: Result;
  /** One sentence for the receipt and the audit log. */
  summary: string;
  /** The reply to the person, for a host whose model is too small to word it well. */
  answer?: string;
  /** The id of what was written, for the audit log. */
  subject?: string;
  flags?: Remark[];
  view?: { kind: string };
  next?: NextCall[];
  /** Names what this result puts before the person, for a later call to find. */
  shown?: string;
  choices?: Choice[];
  figures?: Figures;
  /** A tool that may write only showed something this time. */
  proposed?: boolean;
  /** This time it did something that only a person may undo. */
  personUndoes?: boolean;
  /** Files to keep beside the books, by name, once nothing can refuse the write. */
  files?: Map<string, string | Buffer>;
}

interface Declaration {
  name: string;
  title: string;
  module: ModuleName;
  /** For a tool of `asking`: the module whose work it does. */
  needs?: ModuleName;
  /**
   * `propose` and `undo` are logged but cannot be undone; `destroy` is a write that a client should ask about.
   * `restore` replaces the log too, so it takes its own transaction and logs itself.
   */
  kind: 'read' | 'propose' | 'write' | 'destroy' | 'undo' | 'restore';
  /** `call`: only a person may call it, or undo it. `undo`: anyone may call it, and only a person may undo it. */
  personOnly?: 'call' | 'undo';
  description: string;
  /** What the person would be asking for, where the title does not say it. A small model chooses by this. */
  when?: string;
  /** It saves a proposal, and is of no use without one. */
  applies?: true;
  /** A refused call may hold a secret in any argument, so the log keeps none of them. */
  takesSecret?: true;
}

export interface Tool extends Declaration {
  /** The arguments in the listed schema, and all that the tool accepts. */
  listed: z.ZodObject;
  accepted: z.ZodObject;
  output: z.ZodObject;
  run(books: Books, args: Json, call: Call): Outcome;
}

type Args<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** The fields of `Given`, at any depth, that `Declared` lacks. TypeScript itself lets them pass in what a function returns. */
export type Undeclared<Given, Declared> = Given extends readonly (infer Item)[]
  ? Undeclared<Item, Extract<Declared, readonly unknown[]>[number]>
  : Given extends object
    ? {
        [Key in keyof Given]-?: Key extends keyof Declared
          ? Undeclared<Given[Key], NonNullable<Declared[Key]>>
          : Key;
      }[keyof Given]
    : never;

type AllDeclared<Fields> = [Fields] extends [never] ? unknown : { undeclared: Fields };

type ViewOf<Given> = Given extends { view?: infer View } ? Extract<View, { kind: string }> : never;

export interface TypedTool<Name extends string, Types> extends Tool {
  name: Name;
  /** Never set. It carries the tool's types to `tool-types.ts`. */
  types?: Types;
}

/**
 * One declaration yields a tool's schemas, types, validation, annotations, audit row and undo. `unlisted` arguments
 * are accepted but left out of the schema, since a small model fills whatever it is shown.
 */
export function defineTool<
  Name extends string,
  Input extends z.ZodRawShape,
  Output extends z.ZodRawShape,
  Given extends Outcome<Filled<Output>>,
  Unlisted extends z.ZodRawShape = Record<never, never>,
>(
  declaration: Declaration & {
    name: Name;
    input: Input;
    unlisted?: Unlisted;
    output: Output;
    run: (books: Books, args: Args<Omit<Input, keyof Unlisted> & Unlisted>, call: Call) => Given;
  } & NoInfer<AllDeclared<Undeclared<Given['result'], Filled<Output>>>>,
): TypedTool<
  Name,
  { input: Filled<Omit<Input, keyof Unlisted> & Unlisted>; output: Args<Output>; view: ViewOf<Given> }
> {
  const { input, unlisted, output, run, ...rest } = declaration;
  return {
    ...(rest as Declaration & { name: Name }),
    listed: z.object(input),
    accepted: z.strictObject({ ...input, ...unlisted }),
    output: z.object(output),
    run: run as Tool['run'],
  };
}
