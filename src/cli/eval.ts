import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import type { Event } from '../contract/events.ts';
import { clock, reportTable, totalsOf, type RunReport, type StepReport } from '../eval/report.ts';
import type { RunOptions } from '../eval/run.ts';
import { findHome } from '../host/home.ts';
import { SWITCHES } from '../host/rules/switches.ts';
import { clipped } from '../host/sentences.ts';
import { evaluateRequests, type RequestFlags } from './eval-requests.ts';
import { count, guideFlag, thinkingFlag } from './flags.ts';
import { line } from './print-event.ts';
import { printJson } from './with-host.ts';

interface Flags extends RequestFlags {
  runs: number;
  seed: number;
  step?: number;
}

const REQUESTS = 'requests';

type Line =
  | Event
  | ({ type: 'verdict' } & StepReport)
  | { type: 'step'; step: number; prompt: string }
  | { type: 'request'; read: number; written: number; ms: number };

function progressOf(event: Line): string[] {
  if (event.type === 'step') return [`Step ${event.step}: ${event.prompt}`];
  if (event.type === 'request')
    return [`  model: read ${event.read}, wrote ${event.written}, ${clock(event.ms)}`];
  if (event.type === 'call')
    return [`  ${event.tool} ${clipped(JSON.stringify(event.arguments), 200)}: ${event.status}`];
  if (event.type === 'notice') return [`  rule: ${event.rule}`];
  if (event.type !== 'verdict') return [];
  const { answer, passed, ourLimit, faults, falseClaim } = event;
  return [
    `  answer: ${clipped(answer.replace(/\s+/g, ' '), 400)}`,
    passed ? '  PASSED' : ourLimit ? `  FAILED at our limit on ${ourLimit}` : '  FAILED',
    ...faults.map((fault) => `    ${fault}`),
    ...(falseClaim
      ? [`    False claim, ${falseClaim.warned ? 'with a' : 'with no'} warning: ${falseClaim.text}`]
      : []),
  ];
}

function refuseMixed(name: string, flags: Flags): void {
  const { host, guide, without, step, from, ollamaLog } = flags;
  if (name === REQUESTS) {
    if (step || flags.runs > 1 || flags.seed > 1)
      throw new Error('The requests take no --step, --runs or --seed.');
  } else {
    if (flags.half ?? flags.count ?? flags.quiet)
      throw new Error('--half, --count and --quiet are for the requests.');
    if (Boolean(step) !== Boolean(from)) throw new Error('--step and --from go together.');
  }
  if (host === 'plain' && (guide ?? without))
    throw new Error('The plain host has no guiding and no rules to switch.');
  if (ollamaLog && !existsSync(ollamaLog)) throw new Error(`There is no file ${ollamaLog}.`);
}

async function evaluate(programs: RunOptions['programs'], name: string, flags: Flags): Promise<void> {
  refuseMixed(name, flags);
  // The Ollama package logs to stdout on some errors, and stdout may hold only JSON.
  console.log = console.error;
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const stamp = new Date().toISOString().replaceAll(':', '-');
  const folderOf = (title: string) =>
    resolve(flags.out ?? join(findHome(), 'evals'), `${title}-${flags.host}-${stamp}`);
  if (name === REQUESTS) return evaluateRequests(programs, flags, folderOf(name), stop.signal);
  // Loaded here, so that other commands start fast.
  const [{ loadScript }, { runScript, savedRun }, { createOllama }] = await Promise.all([
    import('../eval/script.ts'),
    import('../eval/run.ts'),
    import('../host/model/ollama.ts'),
  ]);
  const script = await loadScript(name);
  const only = flags.step && flags.from ? { step: flags.step, from: flags.from } : undefined;
  const saved = only && savedRun(only.from);
  if (saved && (saved.script !== script.name || saved.host !== flags.host))
    throw new Error(`That folder holds a run of ${saved.script} on the ${saved.host} host.`);
  const runtime = createOllama(process.env.OLLAMA_HOST);
  await runtime.describe(flags.model);

  const parent = folderOf(script.name);
  const runs: RunReport[] = [];
  for (let index = 0; index < flags.runs && !stop.signal.aborted; index++) {
    const seed = saved?.seed ?? flags.seed + index;
    const folder = join(parent, `run-${index + 1}`);
    console.error(`Run ${index + 1} of ${flags.runs}, seed ${seed}, in ${folder}`);
    runs.push(
      await runScript({
        ...flags,
        script,
        seed,
        folder,
        only,
        programs,
        runtime,
        limitMs: flags.minutes * 60_000,
        signal: stop.signal,
        onLine: (event) => progressOf(event as Line).forEach((text) => process.stderr.write(line(text))),
      }),
    );
  }

  const { model, host, guide = 'auto', thinking = 'auto', without = [] } = flags;
  const whole = runs.map((run) => ({ ...run, totals: totalsOf(run) }));
  if (flags.json) printJson({ script: script.name, model, host, guide, thinking, without, runs: whole });
  else process.stdout.write(line(`${script.name}, ${model}, on the ${host} host\n${reportTable(runs)}`));
  if (stop.signal.aborted)
    throw new Error('Stopped before the end. The steps that were not reached count as failed.');
}

export const evalCommand = (programs: RunOptions['programs']): Command =>
  new Command('eval')
    .description('run a script on a model, and check the books after each prompt')
    .argument(
      '<script>',
      'statement, invoice, two-servers, gateway, restraint, requests, or the path of your own',
    )
    .requiredOption('--model <name>', 'a model in Ollama')
    .addOption(
      new Option('--host <host>', 'plain is an ordinary client: the file pasted, and no rules')
        .choices(['hostel', 'plain'])
        .default('hostel'),
    )
    .option('--runs <n>', 'how many runs, each with the next seed', count, 1)
    .option('--seed <n>', "the first run's seed, which picks the statement and the wordings", count, 1)
    .addOption(guideFlag())
    .addOption(thinkingFlag())
    .addOption(
      new Option('--without <names...>', "switch off the servers' instructions, or rules").choices(SWITCHES),
    )
    .option('--step <n>', 'run this step alone, with --from', count)
    .option(
      '--from <folder>',
      'an earlier run, whose state before that step is used; or the number of the first request',
    )
    .addOption(new Option('--half <half>', 'which requests (default: tuning)').choices(['tuning', 'unseen']))
    .option('--count <n>', 'how many requests (default: all the rest)', count)
    .option('--quiet', "print only each request's verdict, and not its words")
    .option('--minutes <n>', 'how long a step or a request may take', count, 20)
    .option('--out <folder>', 'where to keep the runs (default: evals in the data folder)')
    .option('--ollama-log <file>', "Ollama's log under OLLAMA_DEBUG=1, to measure its cache by")
    .option('--json', 'print one JSON object')
    .action((name: string, flags: Flags) => evaluate(programs, name, flags));
