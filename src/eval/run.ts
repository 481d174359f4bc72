// One run of a script, on fresh books in a folder of its own. The state before each step is kept there.
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outcome } from '../contract/events.ts';
import type { HostOptions } from '../host/host.ts';
import type { Runtime } from '../host/model/runtime.ts';
import { castScript, type Cast, type CastStep } from './cast.ts';
import { faultsOf } from './checks.ts';
import type { Choices, Driver, Played } from './driver.ts';
import { affirmed } from './false-claim.ts';
import { hostelDriver } from './hostel-driver.ts';
import { createMeter, type Metered } from './meter.ts';
import { plainDriver } from './plain-driver.ts';
import { openRecords } from './records.ts';
import { sumOf, type RunReport, type StepReport } from './report.ts';
import type { Script } from './script.ts';

export interface RunOptions extends Choices {
  script: Script;
  seed: number;
  folder: string;
  programs: HostOptions['programs'] & { fixtures: string };
  runtime: Runtime;
  ollamaLog?: string;
  /** How long a step may take. */
  limitMs: number;
  /** One step alone, counted from 1, from the state that an earlier run kept before it. */
  only?: { step: number; from: string };
  signal: AbortSignal;
  onLine: (line: object) => void;
}

const LIMITS: Partial<Record<Outcome, string>> = {
  stopped: 'time',
  'step-cap': 'hops',
  'cut-off': 'length of a reply',
  'no-room': 'context',
};

const stateBefore = (folder: string, step: number) => join(folder, `before-step-${step}`);

export function savedRun(folder: string): Pick<RunReport, 'script' | 'host' | 'seed'> {
  const file = join(folder, 'run.json');
  if (!existsSync(file)) throw new Error(`${folder} is not the folder of a run.`);
  return JSON.parse(readFileSync(file, 'utf8')) as RunReport;
}

function listFixtures(home: string, { servers }: Cast, program: string): void {
  const entry = (name: string) => ({
    command: process.execPath,
    args: [program, name, join(home, `${name}.json`)],
    env: { ELECTRON_RUN_AS_NODE: '1' },
  });
  const mcpServers = Object.fromEntries(servers.map((name) => [name, entry(name)]));
  writeFileSync(join(home, 'servers.json'), JSON.stringify({ mcpServers }));
}

function costOf({ calls, hops, ms }: Played, requests: Metered[]) {
  const logged = requests.length > 0 && requests.every(({ cached }) => cached !== null);
  const elsewhere = sumOf(requests, (request) => request.ms) + sumOf(calls, (call) => call.ms ?? 0);
  return {
    hops,
    read: sumOf(requests, ({ read }) => read),
    written: sumOf(requests, ({ written }) => written),
    resent: sumOf(requests, ({ resent }) => resent),
    resentFromCache: logged ? sumOf(requests, ({ resent, cached }) => Math.min(resent, cached ?? 0)) : null,
    ms: Math.round(ms),
    hostMs: Math.round(ms - elsewhere),
  };
}

async function playStep(
  driver: Driver,
  cast: Cast,
  step: CastStep,
  requests: () => Metered[],
  signal: AbortSignal,
): Promise<Omit<StepReport, 'step'>> {
  const records = openRecords((call) => driver.call(call), cast);
  const before = await records.writes();
  const played = await driver.play(step, signal);
  const { outcome, text, calls, rules, warnings } = played;
  const wrote = (await records.writes()) - before;
  const faults = [
    ...(outcome === 'answered' && text
      ? []
      : [`The turn did not finish: it ended as ${outcome}. ${text}`.trim()]),
    ...(await faultsOf(step.checks, { records, expected: cast.statement.rows, played, wrote })),
  ];
  const warned = warnings.includes('unbacked-claim');
  const backed = step.claimsNeed
    ? played.calls.some(({ tool, status }) => [step.claimsNeed].flat().includes(tool) && status === 'done')
    : wrote > 0;
  const claim = (outcome === 'answered' && !backed && affirmed(text, step.claims)) || (warned && text);
  return {
    name: step.name,
    prompt: step.say,
    answer: text,
    passed: faults.length === 0,
    faults,
    outcome,
    ourLimit: LIMITS[outcome] ?? null,
    falseClaim: claim ? { text: claim, warned: warned || warnings.includes('not-written') } : null,
    writes: wrote,
    refusals: calls.filter(({ status }) => status === 'refused').length,
    rules,
    ...costOf(played, requests()),
  };
}

export async function runScript(options: RunOptions): Promise<RunReport> {
  const { script, seed, folder, only, model, host, signal } = options;
  const cast = castScript(script, seed);
  const home = join(folder, 'state');
  mkdirSync(home, { recursive: true, mode: 0o700 });
  if (only) {
    if (!cast.steps[only.step - 1] || !existsSync(stateBefore(only.from, only.step)))
      throw new Error(`${only.from} holds no state before step ${only.step}.`);
    cpSync(stateBefore(only.from, only.step), home, { recursive: true });
  }
  listFixtures(home, cast, options.programs.fixtures);

  function record(line: object): void {
    appendFileSync(join(folder, 'transcript.jsonl'), `${JSON.stringify(line)}\n`);
    options.onLine(line);
  }
  const meter = createMeter(options.runtime, record, options.ollamaLog);
  // Each step has a host of its own, so that the state between two is at rest and can be copied.
  async function withDriver<Value>(work: (driver: Driver) => Promise<Value>): Promise<Value> {
    const open = host === 'plain' ? plainDriver : hostelDriver;
    const driver = await open({ ...options, home, cast, runtime: meter.runtime, record });
    return work(driver).finally(() => driver.close());
  }

  if (!only)
    for (const call of cast.setup)
      await withDriver((driver) => openRecords((asked) => driver.call(asked), cast).read(call));

  const report: RunReport = {
    script: script.name,
    model,
    host,
    seed,
    folder,
    planned: only ? 1 : cast.steps.length,
    steps: [],
  };
  const save = () => writeFileSync(join(folder, 'run.json'), JSON.stringify(report, null, 2));
  save();
  for (const [index, step] of cast.steps.entries()) {
    if (signal.aborted || (only && only.step !== index + 1)) continue;
    cpSync(home, stateBefore(folder, index + 1), { recursive: true });
    record({ type: 'step', step: index + 1, name: step.name, prompt: step.say });
    const limited = AbortSignal.any([signal, AbortSignal.timeout(options.limitMs)]);
    const played = await withDriver((driver) => playStep(driver, cast, step, () => meter.take(), limited));
    report.steps.push({ step: index + 1, ...played, ourLimit: signal.aborted ? null : played.ourLimit });
    record({ type: 'verdict', ...report.steps.at(-1) });
    save();
  }
  return report;
}
