// The tasks of a page's main thread, from Chromium's trace.
import type { Page } from '@playwright/test';
import type { Json } from '../../src/contract/meta.ts';

const LONG_TASK_MS = 50;

/** In ms. On a busy machine, only the time on the CPU says anything about the page. */
interface Task {
  clock: number;
  cpu: number;
}

export async function tasksDuring(page: Page, work: () => Promise<unknown>): Promise<Task[]> {
  const session = await page.context().newCDPSession(page);
  const events: Json[] = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...value));
  await session.send('Tracing.start', { categories: '-*,disabled-by-default-devtools.timeline,__metadata' });
  await work();
  await Promise.all([
    new Promise((done) => session.once('Tracing.tracingComplete', done)),
    session.send('Tracing.end'),
  ]);
  const threadOf = ({ pid, tid }: Json) => JSON.stringify([pid, tid]);
  const main = events
    .filter(({ args }) => (args as Json | undefined)?.name === 'CrRendererMain')
    .map(threadOf);
  const tasks = events
    .filter((event) => event.name === 'RunTask' && event.tdur && main.includes(threadOf(event)))
    .map(({ dur, tdur }) => ({ clock: Number(dur) / 1000, cpu: Number(tdur) / 1000 }));
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks;
}

export function describeTasks(tasks: Task[]) {
  const by = (measure: keyof Task) => {
    const times = tasks.map((task) => task[measure]).sort((a, b) => b - a);
    return `${times.filter((ms) => ms > LONG_TASK_MS).length} (longest ${times[0]!.toFixed(0)} ms)`;
  };
  return `tasks over ${LONG_TASK_MS} ms: ${by('clock')} by the clock, ${by('cpu')} on the CPU (target 0)`;
}
