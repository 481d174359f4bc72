// What a run needs from a host, hostel's or the plain one.
import type { Reply } from '../contract/books.ts';
import type { Guide, Thinking } from '../contract/conversation.ts';
import type { CallEntry, Outcome, Warning } from '../contract/events.ts';
import type { HostOptions } from '../host/host.ts';
import type { Runtime } from '../host/model/runtime.ts';
import type { Switch } from '../host/rules/switches.ts';
import type { Cast, CastStep } from './cast.ts';
import type { PersonCall } from './script.ts';

export const SPACE = 'eval';

export interface Choices {
  model: string;
  host: 'hostel' | 'plain';
  guide?: Guide;
  thinking?: Thinking;
  without?: Switch[];
}

export interface DriverOptions extends Choices {
  home: string;
  cast: Pick<Cast, 'modules' | 'servers'>;
  programs: HostOptions['programs'];
  runtime: Runtime;
  /** Takes each line of the transcript. */
  record: (line: object) => void;
}

export type MadeCall = Pick<
  CallEntry,
  'server' | 'tool' | 'arguments' | 'result' | 'write' | 'status' | 'ms'
>;

export interface Played {
  outcome: Outcome;
  text: string;
  hops: number;
  ms: number;
  calls: MadeCall[];
  /** The rules that stepped in. */
  rules: string[];
  warnings: Warning['kind'][];
}

export interface Driver {
  play(step: Pick<CastStep, 'say'> & Partial<Pick<CastStep, 'attach'>>, signal: AbortSignal): Promise<Played>;
  /** On the connection that the model uses, so that only a live one answers. */
  call(call: PersonCall): Promise<Reply>;
  close(): Promise<void>;
}
