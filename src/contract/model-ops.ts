// Looking after Ollama and its models.
import { z } from 'zod';
import { InstalledModel } from './conversation.ts';
import { op } from './op.ts';

const model = z.string().trim().min(1).max(300);

export const ListedModel = InstalledModel.extend({
  /** Under about 8B parameters. */
  small: z.boolean(),
  loaded: z.boolean(),
  /** `tight` fits once other apps are closed. Absent for a model on another computer. */
  fit: z.enum(['fits', 'tight', 'too-large']).optional(),
});
export type ListedModel = z.infer<typeof ListedModel>;

export const Suggestion = z.object({
  name: z.string(),
  title: z.string(),
  /** Roughly. The download itself gives the true size. */
  bytes: z.number(),
  /** The memory that it calls for, in GB as computers are sold. */
  memory: z.int(),
  small: z.boolean(),
  fit: z.enum(['recommended', 'fits', 'too-large']),
});
export type Suggestion = z.infer<typeof Suggestion>;

export const PullEvent = z.object({
  type: z.literal('pull'),
  model: z.string(),
  state: z.enum(['downloading', 'verifying', 'done', 'cancelled', 'failed']),
  /** Bytes. `total` is 0 until Ollama knows it. */
  completed: z.number(),
  total: z.number(),
  bytesPerSecond: z.number().optional(),
  problem: z.string().optional(),
});
export type PullEvent = z.infer<typeof PullEvent>;

export const modelOps = {
  /** Starts the Ollama that is installed on this computer, and replies when it answers. */
  'start-ollama': op({}, z.null()),
  models: op({}, z.array(ListedModel)),
  /** Models to download, largest first, and this computer's memory in GB. */
  suggestions: op({}, z.object({ memory: z.int(), models: z.array(Suggestion) })),
  /** Has Ollama download a model, with `pull` events on the way. */
  pull: op({ model }, z.enum(['done', 'cancelled'])),
  /** Without `model`, every download. */
  'cancel-pull': op({ model: model.optional() }, z.null()),
  'unload-model': op({ model }, z.null()),
  'delete-model': op({ model }, z.null()),
};
