import { Command } from 'commander';
import type { Event } from '../contract/events.ts';
import { modelAt } from '../contract/model-name.ts';
import { counted } from '../host/sentences.ts';
import { modelChoiceFlags, modelOf, type ModelFlags } from './model-flags.ts';
import { line } from './print-event.ts';
import { EXIT_STOPPED, printJson, withHost, type Programs } from './with-host.ts';

interface Flags extends ModelFlags {
  loadAnyway?: boolean;
  json?: boolean;
}

/** An endpoint that does not answer has no first model. The checks then say so, under any name. */
async function modelToTry(flags: Flags): Promise<string | undefined> {
  const { endpointUrl } = await import('../host/model/endpoints.ts');
  const url = flags.endpoint && endpointUrl(flags.endpoint);
  return url ? modelOf(flags).catch(() => modelAt('that can use tools', url)) : flags.model;
}

async function doctor(programs: Programs, flags: Flags): Promise<void> {
  function emit(event: Event): void {
    const running = event.type === 'doctor' && event.checks.find(({ state }) => state === 'running');
    if (running && !flags.json) console.error(`${running.title}…`);
  }
  await withHost({ programs, emit, warm: false }, async (host) => {
    const model = await modelToTry(flags);
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.once(signal, () => {
        process.exitCode = EXIT_STOPPED;
        void host.run('stop-doctor', {});
      });
    const found = await host.run('doctor', { model, loadAnyway: flags.loadAnyway });
    if (flags.json) printJson(found);
    else process.stdout.write(line(found.report));
    const failed = found.checks.filter(({ state }) => state === 'failed');
    if (!found.ok) throw new Error(`${counted(failed.length, 'check')} failed. ${failed[0]?.text}`);
  });
}

export const doctorCommand = (programs: Programs): Command =>
  modelChoiceFlags(new Command('doctor'))
    .description('try this computer, its runtime and its model on scratch books, and say what works')
    .option('--load-anyway', 'load the model even if it may not fit in memory')
    .option('--json', 'print one JSON object')
    .action((flags: Flags) => doctor(programs, flags));
