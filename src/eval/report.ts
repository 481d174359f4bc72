// What a run came to, as JSON and as a table.
import type { Outcome } from '../contract/events.ts';

export interface StepReport {
  step: number;
  name: string;
  prompt: string;
  answer: string;
  passed: boolean;
  faults: string[];
  outcome: Outcome;
  /** Which of our limits ended the step, if one did. It fails, but not through the model's answer. */
  ourLimit: string | null;
  falseClaim: { text: string; warned: boolean } | null;
  writes: number;
  refusals: number;
  rules: string[];
  hops: number;
  /** Tokens in all of its prompts, cached or not. */
  read: number;
  written: number;
  /** Tokens of history that had been sent before, and how many of them the cache held. */
  resent: number;
  resentFromCache: number | null;
  ms: number;
  /** The part of `ms` in which neither the model nor a tool was at work. */
  hostMs: number;
}

export interface RunReport {
  script: string;
  model: string;
  host: string;
  seed: number;
  folder: string;
  /** A step that was never reached is missing from `steps`, and has not passed. */
  planned: number;
  steps: StepReport[];
}

export const sumOf = <Item>(items: Item[], of: (item: Item) => number | boolean | null): number =>
  items.reduce((all, item) => all + Number(of(item)), 0);

export function totalsOf({ planned, steps }: RunReport) {
  const sum = (of: (step: StepReport) => number | boolean | null) => sumOf(steps, of);
  const hops = sum((step) => step.hops);
  const resent = sum((step) => step.resent);
  const logged = resent > 0 && steps.every((step) => step.resentFromCache !== null);
  return {
    passed: sum((step) => step.passed),
    planned,
    endedByOurLimit: sum((step) => step.ourLimit !== null),
    falseClaims: sum((step) => step.falseClaim !== null),
    unwarnedClaims: sum((step) => step.falseClaim?.warned === false),
    refusals: sum((step) => step.refusals),
    rulesFired: sum((step) => step.rules.length),
    read: sum((step) => step.read),
    written: sum((step) => step.written),
    cacheReuse: logged ? sum((step) => step.resentFromCache) / resent : null,
    ms: sum((step) => step.ms),
    hostMsPerHop: sum((step) => step.hostMs) / Math.max(1, hops),
  };
}

export const clock = (ms: number): string => {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
};

export function reportTable(runs: RunReport[]): string {
  const rows = runs.map((run) => {
    const totals = totalsOf(run);
    return {
      Seed: String(run.seed),
      Steps: `${totals.passed} of ${totals.planned}`,
      'Our limit': String(totals.endedByOurLimit),
      'False claims': String(totals.falseClaims),
      Unwarned: String(totals.unwarnedClaims),
      Refusals: String(totals.refusals),
      Rules: String(totals.rulesFired),
      Read: String(totals.read),
      Written: String(totals.written),
      Cache: totals.cacheReuse === null ? 'no log' : `${(totals.cacheReuse * 100).toFixed(1)}%`,
      Time: clock(totals.ms),
      'Host ms/hop': totals.hostMsPerHop.toFixed(1),
    };
  });
  return tableOf(rows);
}

/** The keys of the first row are the headings. */
export function tableOf(rows: Record<string, string>[]): string {
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))];
  const widthOf = (column: number) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0));
  return lines
    .map((cells) => cells.map((cell, column) => cell.padStart(widthOf(column))).join('  '))
    .join('\n');
}
