// What the checks of one run work with.
import type { Check } from '../../contract/doctor.ts';
import type { OpArguments, OpInput, OpName, OpReply } from '../../contract/ops.ts';
import type { Services } from '../services.ts';

export interface ScratchHost {
  run<Name extends OpName>(name: Name, input: OpInput<Name>): Promise<OpReply<Name>>;
  close(): Promise<void>;
}

export interface Visit extends OpArguments<'doctor'> {
  /** The person's own, with the runtime of the model that is tried. */
  services: Services;
  /** A whole host on a folder that is thrown away afterwards. */
  scratch: ScratchHost;
  /** `model` was asked for by name, and is not merely the one in the settings. */
  named: boolean;
  signal: AbortSignal;
}

export interface Trial {
  name: Check['name'];
  title: string;
  /** It is skipped unless this one passed. */
  needs?: Check['name'];
  /** What to do when it fails, where the error's own sentence does not say. */
  remedy?: string;
  /** Gives what it found, or why it does not apply here. It fails by throwing. */
  run(visit: Visit): Promise<string | { skipped: string }>;
}

export const REINSTALL = 'Install hostel again. If that does not help, send us this report.';

export async function timed<Value>(work: Promise<Value>): Promise<[Value, took: string]> {
  const started = performance.now();
  const value = await work;
  const seconds = (performance.now() - started) / 1000;
  return [value, `${seconds.toFixed(seconds < 10 ? 1 : 0)} seconds`];
}
