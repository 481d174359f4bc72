// What the host needs from whatever runs the model.
import type { InstalledModel } from '../../contract/conversation.ts';
import type { Json } from '../../contract/meta.ts';

export interface ModelCall {
  name: string;
  arguments: Json;
}

export type Message =
  | { role: 'system' | 'user'; content: string }
  | { role: 'assistant'; content: string; thinking?: string; calls?: (ModelCall & { id: string })[] }
  | { role: 'tool'; content: string; name: string; id: string };

export interface ShownTool {
  name: string;
  description: string;
  parameters: Json;
}

/** Assumed where a runtime does not give a model's `contextLimit`. */
export const UNKNOWN_CONTEXT_LIMIT = 32_768;

export interface ModelInfo extends InstalledModel {
  /** Null where the runtime does not say. */
  parameters: number | null;
  contextLimit: number;
  /** The cache of the layers that keep every token, and of those that keep only a window of them. */
  cacheBytesPerToken: number;
  cacheBytesFixed: number;
  /**
   * What switching thinking does to the prompt: it changes only the `tail`, or a `marker` at the top that the
   * system text can stand in for, or it rewrites the `top`. `none` cannot think.
   */
  thinkingSwitch: 'none' | 'tail' | 'marker' | 'top';
  /** Its template drops arguments with certain names. */
  hidesNames: boolean;
  /** `slow`: its engine writes more slowly with them. `needless`: its runtime streams a call while it is written. */
  logprobs: 'cheap' | 'slow' | 'needless';
}

export interface ModelRequest {
  model: string;
  messages: Message[];
  tools: ShownTool[];
  think: boolean;
  contextSize: number;
  /** The most tokens to write. */
  budget: number;
  /** A schema that the reply must fit. */
  format?: Json;
  /** The last message describes that schema, and the runtime is not given it. */
  inWords?: boolean;
  /** Asks for the tokens as generated, which show a call while it is written, or after a parser has dropped it. */
  logprobs?: boolean;
  /** With `logprobs`: how many of each token's likeliest rivals to give. */
  rivals?: number;
}

export interface Token {
  text: string;
  rivals: { text: string; odds: number }[];
}

export interface Finish {
  reason: 'stop' | 'length';
  read: number;
  written: number;
}

export interface Chunk {
  text: string;
  thinking: string;
  /** The tokens as generated, including those that the runtime's parser holds back or drops. */
  raw: string;
  /** Only where rivals were asked for, and the runtime has them. */
  tokens?: Token[];
  calls: ModelCall[];
  finish?: Finish;
}

/** A whole reply has the shape of a chunk. */
export const blankReply = (): Chunk => ({ text: '', thinking: '', raw: '', calls: [] });

export function addChunk(reply: Chunk, chunk: Chunk): void {
  reply.text += chunk.text;
  reply.thinking += chunk.thinking;
  reply.raw += chunk.raw;
  if (chunk.tokens?.length) (reply.tokens ??= []).push(...chunk.tokens);
  reply.calls.push(...chunk.calls);
  if (chunk.finish) reply.finish = chunk.finish;
}

export class RuntimeFault extends Error {
  /**
   * `garbled`: the runtime could not parse the model's call. `too-long`: the prompt exceeds the context. `refused`: it
   * would not take the request as it was made, and may take a plainer one.
   */
  readonly kind: 'garbled' | 'too-long' | 'refused' | 'failed';

  constructor(kind: RuntimeFault['kind'], sentence: string) {
    super(sentence);
    this.kind = kind;
  }
}

export interface LoadedModel {
  name: string;
  bytes: number;
  contextSize: number;
}

export interface Runtime {
  kind: 'ollama' | 'endpoint';
  url: string;
  /** Empty where the runtime does not say. */
  version(): Promise<string>;
  installed(): Promise<InstalledModel[]>;
  describe(model: string, signal?: AbortSignal): Promise<ModelInfo>;
  loaded(signal?: AbortSignal): Promise<LoadedModel[]>;
  /** A stream that just ends has no chunk with `finish`. */
  chat(request: ModelRequest, signal: AbortSignal): AsyncIterable<Chunk>;
  /** Absent where the runtime has no way to. */
  unload?(model: string): Promise<void>;
}
