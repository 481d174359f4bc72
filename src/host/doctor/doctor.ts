// Tries this computer, its runtime and its model, on a host of its own whose folder is then thrown away.
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Check } from '../../contract/doctor.ts';
import type { Event } from '../../contract/events.ts';
import type { OpArguments, OpReply } from '../../contract/ops.ts';
import { defaultModel } from '../ops/connect.ts';
import { messageOf } from '../sentences.ts';
import { servicesFor, type Services } from '../services.ts';
import { COMPUTER_TRIALS } from './computer.ts';
import { CONVERSATION_TRIALS } from './conversation.ts';
import { reportOf, withoutPrivate } from './report.ts';
import { RUNTIME_TRIALS } from './runtime.ts';
import type { ScratchHost, Trial, Visit } from './visit.ts';

const TRIALS = [...COMPUTER_TRIALS, ...RUNTIME_TRIALS, ...CONVERSATION_TRIALS];
const STOPPED = { state: 'skipped', text: 'The check was stopped.' } as const;

async function outcomeOf(
  trial: Trial,
  visit: Visit,
  checks: Check[],
): Promise<Pick<Check, 'state' | 'text'>> {
  if (visit.signal.aborted) return STOPPED;
  const needed = checks.find(({ name }) => name === trial.needs);
  if (needed?.state === 'failed') return { state: 'skipped', text: `“${needed.title}” has to pass first.` };
  if (needed?.state === 'skipped') return { state: 'skipped', text: needed.text };
  try {
    const found = await trial.run(visit);
    return typeof found === 'string'
      ? { state: 'passed', text: found }
      : { state: 'skipped', text: found.skipped };
  } catch (error) {
    if (visit.signal.aborted) return STOPPED;
    return { state: 'failed', text: [messageOf(error), trial.remedy].filter(Boolean).join(' ') };
  }
}

async function examine(visit: Visit): Promise<OpReply<'doctor'>> {
  const { services, model } = visit;
  let checks = TRIALS.map(({ name, title }): Check => ({ name, title, state: 'waiting', text: '' }));
  function show(changed: Check['name'], change: Partial<Check>): void {
    checks = checks.map((check) => (check.name === changed ? { ...check, ...change } : check));
    services.emit({ type: 'doctor', checks });
  }
  for (const trial of TRIALS) {
    show(trial.name, { state: 'running' });
    const { state, text } = await outcomeOf(trial, visit, checks);
    show(trial.name, { state, text: withoutPrivate(text, { url: services.runtime.url, model }) });
  }
  return { ok: checks.every(({ state }) => state !== 'failed'), checks, report: reportOf(checks) };
}

export function createDoctor(
  home: string,
  services: Services,
  openHost: (home: string, emit: (event: Event) => void) => ScratchHost,
) {
  let running: { stop: AbortController; ended: Promise<unknown> } | undefined;

  async function visit(asked: OpArguments<'doctor'>, signal: AbortSignal) {
    // Where there is no model to be had, the checks say why.
    const model = asked.model ?? (await defaultModel(services).catch(() => undefined));
    const own = servicesFor(services, model ?? '');
    const folder = await mkdtemp(join(home, 'scratch-'));
    const scratch = openHost(folder, (event) => {
      // Its books are invented, and a model on another computer gets this far only when it was asked for by name.
      if (event.type === 'approval')
        void scratch.run('decide', {
          conversation: event.conversation,
          approval: event.approval,
          allow: event.reason === 'remote-model',
        });
    });
    try {
      return await examine({
        ...asked,
        model,
        named: Boolean(asked.model),
        services: own,
        scratch,
        signal,
      });
    } finally {
      await scratch.close();
      await rm(folder, { recursive: true, force: true });
    }
  }

  return {
    start(asked: OpArguments<'doctor'>): Promise<OpReply<'doctor'>> {
      if (running) throw new Error('This computer is being checked already.');
      const stop = new AbortController();
      const done = visit(asked, stop.signal).finally(() => (running = undefined));
      running = { stop, ended: done.catch(() => {}) };
      return done;
    },
    /** Resolves once the scratch folder is gone. */
    async stop(): Promise<null> {
      running?.stop.abort();
      await running?.ended;
      return null;
    },
  };
}
