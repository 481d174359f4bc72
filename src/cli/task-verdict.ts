// Whether a model drove a server. It is judged by the calls that were made, never by what the model says.
import type { CallEntry, Outcome } from '../contract/events.ts';

export interface Task {
  server: string;
  outcome: Outcome;
  calls: Pick<CallEntry, 'server' | 'tool' | 'write' | 'status'>[];
  /** Tools that must have been called with success. */
  expected: string[];
}

/** Each reason why the task did not pass; none when it did. */
export function taskFailures({ server, outcome, calls, expected }: Task): string[] {
  const own = calls.filter((call) => call.server === server);
  const worked = ({ status }: Task['calls'][number]) => status === 'done' || status === 'proposed';
  const lastOfEach = [...new Map(own.map((call) => [call.tool, call])).values()];
  const unsettled = lastOfEach.filter((call) => !worked(call) && (call.write || call === own.at(-1)));
  return [
    ...(outcome === 'answered' ? [] : [`The turn did not finish: it ended as ${outcome}.`]),
    ...(own.length ? [] : [`No tool of ${server} was called.`]),
    ...unsettled.map(({ tool, status }) => `The last call of ${tool} ended as ${status}.`),
    ...expected
      .filter((tool) => !own.some((call) => call.tool === tool && worked(call)))
      .map((tool) => `${tool} was never called with success.`),
  ];
}
