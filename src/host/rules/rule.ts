// What rules look at, and what they give back. A rule is a pure function; the turn acts on its verdict.
import type { ApprovalEvent, Offer, Outcome } from '../../contract/events.ts';
import type { Json } from '../../contract/meta.ts';
import type { Reference } from '../files/references.ts';
import type { SentFile } from '../files/sent-files.ts';
import type { Chunk } from '../model/runtime.ts';
import type { Attempt } from '../store/transcript.ts';
import type { Tool } from '../tools/toolbox.ts';

/** A rule stepping in: one sentence for the model, and one for the person. */
export interface Notice {
  rule: string;
  told?: string;
  text: string;
  offer?: Offer;
}

/** The conversation so far. */
export interface Seen {
  /** The person's latest message. */
  said: string;
  tools: Tool[];
  files: SentFile[];
  /** Files that this turn attached, or the unanswered turns that it continues, and that no call has used. */
  waiting: SentFile[];
  /** The calls of this turn. */
  turn: Attempt[];
  /** The calls since the last answer: this turn, and those that it continues. */
  thread: Attempt[];
  /** The calls before this turn. */
  earlier: Attempt[];
  /** The calls of the earlier tries, where the person has sent their message again. */
  retried?: Attempt[];
}

/** A call that has not run yet. */
export interface Call {
  tool: Tool;
  /** As the model wrote them. */
  arguments: Json;
  /** With each reference substituted. */
  filled: Json;
  references: Reference[];
  key: string;
}

export type Verdict =
  | { action: 'block'; notice: Notice }
  /** It runs only if the person says yes, which for a `grantable` one may be for good; `notice` is for a no. */
  | { action: 'ask'; reason: ApprovalEvent['reason']; question: string; grantable?: boolean; notice: Notice }
  | { action: 'rebuild'; arguments: Json; notice: Notice }
  | { action: 'end'; notice: Notice };

export type Gate = (call: Call, seen: Seen) => Verdict | undefined;

/** All that one request brought. It has no `finish` when the stream did not end properly. */
export interface Reply extends Chunk {
  /** Why the stream was broken off. */
  broke?: 'many-calls' | 'loop' | 'stall' | 'garbled';
}

/** How a turn ends. */
export interface Ending {
  outcome: Outcome;
  text: string;
  notice?: Notice;
  offers?: Offer[];
}

/** A reply that cannot be acted on. The model gets one more try; the same slip again brings `ending`. */
export interface Slip {
  notice: Notice;
  ending: Ending;
  /** `larger`: the next try has a larger budget. `none`: there is no next try. */
  retry: 'same' | 'larger' | 'none';
  /** It shows that the model needs guiding. */
  guides?: boolean;
}

export const block = (rule: string, told: string, text: string): Verdict => ({
  action: 'block',
  notice: { rule, told, text },
});

export const succeeded = ({ status }: Attempt): boolean => status === 'done' || status === 'proposed';

/** The attempts after the last write that went through, which may have removed the cause of a refusal. */
export const sinceLastWrite = (attempts: Attempt[]): Attempt[] =>
  attempts.slice(attempts.findLastIndex((attempt) => attempt.write && succeeded(attempt)) + 1);
