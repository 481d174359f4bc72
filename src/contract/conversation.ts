import { z } from 'zod';

export const ConversationId = z.string().min(1).max(200);
export const SpaceName = z.string().trim().min(1).max(80);
export const Chart = z.enum(['business', 'household']);
export type Chart = z.infer<typeof Chart>;

export const Guide = z.enum(['auto', 'always', 'off']);
export type Guide = z.infer<typeof Guide>;
export const Thinking = z.enum(['auto', 'on', 'off']);
export type Thinking = z.infer<typeof Thinking>;

export const Cap = z.int().min(1).max(999);
export const USUAL_CAPS = { maxHops: 10, maxRefusals: 3 };

export const Conversation = z.object({
  id: ConversationId,
  /** Made from the first message, unless the person gave one; empty until then. */
  title: z.string(),
  space: z.string().nullable(),
  /** The books' modules that the model is shown. */
  modules: z.array(z.string()),
  /** Names from servers.json. */
  servers: z.array(z.string()),
  model: z.string(),
  guide: Guide,
  thinking: Thinking,
  /** Where the person has changed them: the hops of a turn, and the refusals in a row of one tool. */
  maxHops: Cap.optional(),
  maxRefusals: Cap.optional(),
  /** The one of `servers` that holds its books, where they are on saybooks.io. */
  hostedBooks: z.string().optional(),
  updatedAt: z.string(),
});
export type Conversation = z.infer<typeof Conversation>;

/** What new conversations start with. */
export const Settings = z.object({
  model: z.string().nullable(),
  guide: Guide,
  thinking: Thinking,
  /** Whether clients learn the kinds of merchants from each other. */
  shareKinds: z.boolean(),
});
export type Settings = z.infer<typeof Settings>;

export const InstalledModel = z.object({
  name: z.string(),
  bytes: z.number(),
  callsTools: z.boolean(),
  /** Where it runs, if not on this computer. */
  host: z.string().optional(),
});
export type InstalledModel = z.infer<typeof InstalledModel>;

export const Status = z.object({
  ollama: z.object({
    url: z.string(),
    version: z.string().nullable(),
    /** Its address is on this computer. */
    local: z.boolean(),
    reachable: z.boolean(),
    /** It is not running, and `start-ollama` could start it. */
    startable: z.boolean(),
  }),
  /** The OpenAI-compatible endpoint, whose models follow Ollama's. */
  endpoint: z.object({ url: z.string(), local: z.boolean(), problem: z.string().optional() }).optional(),
  models: z.array(InstalledModel),
  spaces: z.array(z.string()),
  servers: z.array(z.string()),
  /** What is wrong with servers.json, if anything. */
  serversProblem: z.string().optional(),
  settings: Settings,
  /** Present until the setting that cannot be read is saved again. */
  settingsProblem: z.string().optional(),
});
export type Status = z.infer<typeof Status>;
