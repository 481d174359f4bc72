// hostel itself, through the ops that the window and `hostel ask` use. It approves calls as `--yes` does.
import type { Entry, Event } from '../contract/events.ts';
import { createHost, type Host } from '../host/host.ts';
import { mayApproveUnseen } from '../host/rules/before-call/approval.ts';
import { SPACE, type Driver, type DriverOptions } from './driver.ts';

const conversation = 'eval';

export function approveUnseen(host: Host, event: Event): void {
  if (event.type !== 'approval') return;
  const { approval, reason } = event;
  host
    .run('decide', { conversation: event.conversation, approval, allow: mayApproveUnseen(reason) })
    // A stop may already have answered it.
    .catch(() => {});
}

export async function hostelDriver(options: DriverOptions): Promise<Driver> {
  const { home, cast, programs, runtime, record, model, guide, thinking, without } = options;
  function emit(event: Event): void {
    if ('id' in event && !(event.type === 'call' && event.status === 'running')) record(event);
    approveUnseen(host, event);
  }
  const host = createHost({ home, programs, runtime, without, emit, warm: false });
  const { modules, servers } = cast;
  try {
    await host.run('connect', {
      conversation,
      space: modules && SPACE,
      modules,
      servers,
      model,
      guide,
      thinking,
    });
  } catch (error) {
    await host.close();
    throw error;
  }

  return {
    async play({ say, attach }, signal) {
      signal.addEventListener('abort', () => void host.run('stop', { conversation }));
      if (attach)
        await host.run('attach', {
          conversation,
          name: attach.file,
          base64: Buffer.from(attach.text).toString('base64'),
        });
      const { turn, outcome, text, warnings, usage } = await host.run('say', { conversation, text: say });
      const { entries } = await host.run('connect', { conversation });
      const own: Entry[] = entries.filter((entry) => entry.turn === turn);
      return {
        outcome,
        text,
        hops: usage.hops,
        ms: usage.ms,
        calls: own.filter((entry) => entry.type === 'call'),
        rules: own.flatMap((entry) => (entry.type === 'notice' ? entry.rule : [])),
        warnings: warnings.map(({ kind }) => kind),
      };
    },
    call: (call) => host.run('call', { ...call, space: call.server ? undefined : SPACE }),
    close: () => host.close(),
  };
}
