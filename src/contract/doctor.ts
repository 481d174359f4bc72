// Trying this computer, its runtime and its model.
import { z } from 'zod';
import { op } from './op.ts';

export const Check = z.object({
  name: z.enum([
    'text-pdf',
    'scan',
    'books',
    'keyring',
    'memory',
    'runtime',
    'model',
    'schemas',
    'logprobs',
    'speed',
    'import',
    'question',
  ]),
  title: z.string(),
  /** Only an event has the first two. */
  state: z.enum(['waiting', 'running', 'passed', 'failed', 'skipped']),
  /** What was found, what to do about a failure, or why it was skipped. */
  text: z.string(),
});
export type Check = z.infer<typeof Check>;

/** Every check as it stands now. */
export const DoctorEvent = z.object({ type: z.literal('doctor'), checks: z.array(Check) });

export const doctorOps = {
  /** Runs every check on scratch books, with `doctor` events on the way. `report` holds nothing private. */
  doctor: op(
    { model: z.string().min(1).optional(), loadAnyway: z.boolean().optional() },
    z.object({ ok: z.boolean(), checks: z.array(Check), report: z.string() }),
  ),
  /** The checks that are left are skipped. */
  'stop-doctor': op({}, z.null()),
};
