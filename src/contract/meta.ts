// What travels in `_meta.hostel`, beside plain MCP. Any server may use it and none must; the model never sees it.
import { z } from 'zod';
import { FileKind } from './attachment.ts';
import { GuideSheet } from './guide-sheet.ts';

export const Json = z.record(z.string(), z.unknown());
export type Json = z.infer<typeof Json>;

/** A group of a server's tools that a conversation can show to the model, or not. */
export const Module = z.object({
  name: z.string(),
  /** For the person: "Invoices". */
  title: z.string(),
  about: z.string(),
  aliases: z.array(z.string()).default([]),
  /** `always` is in every conversation; `default` in those that name no modules. */
  use: z.enum(['always', 'default', 'optional']),
  /** Accepted, and not used. */
  cues: z.array(z.string()).default([]),
  instructions: z.string().default(''),
  /**
   * The module joins a conversation that names none. The model is then shown only these tools and this module's
   * instructions, and can reach every other tool.
   */
  front: z.array(z.string()).optional(),
});
export type Module = z.infer<typeof Module>;

/** On the result of `tools/list`. With it, the model is given these instructions plus its modules' own. */
export const ListMeta = z.object({
  instructions: z.string(),
  modules: z.array(Module),
  guide: GuideSheet.optional().catch(undefined),
});
export type ListMeta = z.infer<typeof ListMeta>;

export const ToolMeta = z.object({
  module: z.string().optional(),
  /** For a tool of the module with `front`: the module without which a conversation does not have it. */
  needs: z.string().optional(),
  personOnly: z.boolean().optional(),
  /** It only proposes, and saves nothing. */
  proposes: z.boolean().optional(),
  /** What the person would be asking for, in a few of their own words. A guided model chooses by it. */
  when: z.string().optional(),
  /** It saves a proposal, and is of no use without one. */
  applies: z.boolean().optional(),
});

export const FileMeta = z.object({
  /** The argument that referred to the file. It still holds `@name` when the text is too large for a message. */
  argument: z.string(),
  name: z.string(),
  /** The original file. */
  path: z.string(),
  /** A JSON file with the one statement meant, as the person settled it. */
  reading: z.string().optional(),
  /** What the file is, where it is no statement, and a JSON file with what its kind's reader made of it. */
  kind: FileKind.optional(),
  document: z.string().optional(),
});
export type FileMeta = z.infer<typeof FileMeta>;

export interface RequestMeta {
  actor: 'person' | 'model';
  turn?: string;
  /** The model is a small one, whose guesses a server may want to check. */
  small?: true;
  /** The `shown` of this server's latest result in the conversation that had one. */
  shown?: string;
  /** That result is of the turn straight before the person's message, or is the one that they clicked. */
  justShown?: true;
  /** Every text among the arguments stands in the person's message. */
  quoted?: true;
  files?: FileMeta[];
  /** What the other clients' books know of merchants, which only the local books get, and only to propose. */
  kinds?: Record<string, string>;
}

export const ToolCall = z.object({ tool: z.string(), arguments: Json });
export type ToolCall = z.infer<typeof ToolCall>;

/** A call that the person can make with one button. */
export const Choice = ToolCall.extend({ title: z.string() });
export type Choice = z.infer<typeof Choice>;

/** Something for the window to draw. It ignores a kind that it does not know. */
export const View = z.looseObject({ kind: z.string() });
export type View = z.infer<typeof View>;

export const NextCall = z.object({
  tool: z.string(),
  /** Narrower than the tool's own schema; it holds until the tool next succeeds or is narrowed again. */
  schema: Json,
  /** The work is half done, and this says in a phrase what the call would finish. */
  unfinished: z.string().optional(),
  /** All that a model needs to see to make this call, where that is less than the result. */
  given: z.string().optional(),
  /** The same call as one short question for each entry of a list. In a long list, a small model repeats its own answers. */
  apart: z
    .object({
      /** The list, which takes a pair of `name` and answer for each entry. */
      argument: z.string(),
      entries: z.array(z.object({ name: z.string(), given: z.string() })),
      question: z.string(),
      /** What an answer is called, and the values that it may have. */
      key: z.string(),
      values: z.array(z.string()),
      examples: z.array(z.object({ given: z.string(), answer: z.string() })),
    })
    .optional(),
  /** What the person would be asking for with this call, as an order: "issue the draft". ` | ` parts several wordings. */
  when: z.string().optional(),
});
export type NextCall = z.infer<typeof NextCall>;

/** A refusal's fault, or a flag, with what code may read in place of its sentence. */
export const Remark = z.object({
  code: z.string(),
  text: z.string(),
  /** Who can put it right. The caller does so with another call. */
  mend: z.enum(['caller', 'person', 'nobody']),
  /** The argument at fault, as a path: `lines.0.account`. */
  field: z.string().optional(),
  data: Json.optional(),
});
export type Remark = z.infer<typeof Remark>;

/** A result's amounts with their names and days, so that an answer which gives one under others can be marked. */
export const Figures = z.object({
  amounts: z.array(
    z.object({
      /** As the result writes it. */
      text: z.string(),
      /** What it is, for a person. */
      title: z.string(),
      /** The names that it may go by. */
      labels: z.array(z.string()),
      from: z.string().optional(),
      to: z.string().optional(),
      /** It holds for each of those days, and is no total of them. */
      anyDay: z.boolean().optional(),
    }),
  ),
  /** Lists of names. An amount beside a name of a list must have one of that list's among its labels. */
  rivals: z.array(z.array(z.string())),
});
export type Figures = z.infer<typeof Figures>;

export const ResultMeta = z.object({
  /** One sentence for the receipt, in the person's words. */
  summary: z.string().optional(),
  /** A reply to the person that may stand in for a small model's own. Only the books' is used. */
  answer: z.string().optional(),
  /** Sentences on the receipt that ask for the person's eye. */
  flags: z.array(z.string()).optional(),
  /** The same flags, with their codes. */
  flagged: z.array(Remark).optional(),
  /** Why the call was refused. */
  faults: z.array(Remark).optional(),
  proposed: z.boolean().optional(),
  /** The kinds of write that it made, of `import`, `categorise`, `issue`, `send` and `remove`. It may be of none of them. */
  wrote: z.array(z.string()).optional(),
  undo: ToolCall.optional(),
  view: View.optional(),
  /** The server's own name for what this result put before the person. It comes back with later calls. */
  shown: z.string().optional(),
  /** The answers to a question that the result asks, or other readings of the request. */
  choices: z.array(Choice).optional(),
  figures: Figures.optional(),
  next: z.array(NextCall).optional(),
});
export type ResultMeta = z.infer<typeof ResultMeta>;

/** The notification by which a server says that its data changed, whoever changed it. */
export const COMMIT_NOTIFICATION = 'notifications/hostel/commit';
