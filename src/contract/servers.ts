// Other MCP servers: how one is described in servers.json, and what hostel finds out about it.
import { z } from 'zod';

/** Stands for a secret wherever an entry is shown. Sent back unchanged, it keeps the stored value. */
export const HIDDEN = '••••';

export const ServerName = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .refine((name) => name !== '__proto__', 'a server cannot have that name');

export const Preset = z.enum(['saybooks', 'search']);
export type Preset = z.infer<typeof Preset>;

export const WebUrl = z.url({ protocol: /^https?$/, error: 'It must start with http:// or https://' });

const Texts = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String));

const common = {
  disabled: z.boolean().optional(),
  /** How long the server may go without an answer or progress. */
  timeoutSeconds: z.number().positive().max(86_400).optional(),
  /** The model is shown only these tools. */
  onlyTools: z.array(z.string()).optional(),
  /** The model is shown every tool but these. */
  hiddenTools: z.array(z.string()).optional(),
};

export const CommandEntry = z.object({
  command: z.string().trim().min(1),
  args: z.array(z.string()).optional(),
  env: Texts.optional(),
  cwd: z.string().optional(),
  ...common,
});
export type CommandEntry = z.infer<typeof CommandEntry>;

export const UrlEntry = z.object({
  url: WebUrl,
  /** `sse` skips the try at Streamable HTTP. Other clients write other words here, which mean the default. */
  type: z.string().optional(),
  headers: Texts.optional(),
  /** For a server that does not register clients itself. */
  oauth: z.object({ clientId: z.string().optional(), clientSecret: z.string().optional() }).optional(),
  preset: Preset.optional(),
  ...common,
});
export type UrlEntry = z.infer<typeof UrlEntry>;

export type ServerEntry = CommandEntry | UrlEntry;
export const ServerEntry = z.union([CommandEntry, UrlEntry]);

/** An entry, or an error whose message is a clause that names each mistake. */
export function parseEntry(given: unknown): ServerEntry {
  const has = (key: string) => typeof given === 'object' && given !== null && key in given;
  if (has('command') === has('url')) throw new Error('it needs either a "command" or a "url"');
  const parsed = (has('url') ? UrlEntry : CommandEntry).safeParse(given);
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}

export const Diagnosis = z.object({
  kind: z.enum([
    'mistake',
    'switched-off',
    'not-found',
    'exited',
    'unreachable',
    'needs-key',
    'needs-sign-in',
    'rate-limited',
    'timed-out',
    'newer-protocol',
    'failed',
  ]),
  /** How far it got. */
  step: z.enum(['start', 'list', 'answer']),
  text: z.string(),
});
export type Diagnosis = z.infer<typeof Diagnosis>;

export const Server = z.object({
  name: z.string(),
  /** With its secrets hidden. Absent when the entry has a mistake, which `problem` names. */
  entry: ServerEntry.optional(),
  problem: z.string().optional(),
  preset: Preset.optional(),
  signIn: z.enum(['none', 'needed', 'waiting', 'signed-in']),
});
export type Server = z.infer<typeof Server>;

export const ReportedTool = z.object({
  name: z.string(),
  title: z.string(),
  description: z.string(),
  write: z.boolean(),
  /** An estimate of what it adds to every prompt. */
  tokens: z.int(),
  /** Whether the model is shown it. */
  picked: z.boolean(),
  /** The person has said that it may always run. */
  always: z.boolean(),
});
export type ReportedTool = z.infer<typeof ReportedTool>;

export const ServerReport = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(false), diagnosis: Diagnosis }),
  z.object({
    ok: z.literal(true),
    transport: z.enum(['stdio', 'http', 'sse']),
    preset: Preset.optional(),
    tools: z.array(ReportedTool),
    instructions: z.string(),
    instructionTokens: z.int(),
    /** The instructions and the picked tools together. */
    tokens: z.int(),
  }),
]);
export type ServerReport = z.infer<typeof ServerReport>;

export const Prompt = z.object({
  server: z.string(),
  name: z.string(),
  title: z.string(),
  description: z.string(),
  arguments: z.array(z.object({ name: z.string(), description: z.string(), required: z.boolean() })),
});
export type Prompt = z.infer<typeof Prompt>;

export const Resource = z.object({
  server: z.string(),
  uri: z.string(),
  title: z.string(),
  description: z.string(),
});
export type Resource = z.infer<typeof Resource>;
