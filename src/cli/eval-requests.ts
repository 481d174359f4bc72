// `hostel eval requests`: a line for each request as it ends, and then the table.
import type { Choices } from '../eval/driver.ts';
import type { Half } from '../eval/requests/requests.ts';
import type { HostOptions } from '../host/host.ts';
import { count } from './flags.ts';
import { line } from './print-event.ts';
import { printJson } from './with-host.ts';

export interface RequestFlags extends Choices {
  half?: Half;
  from?: string;
  count?: number;
  minutes: number;
  out?: string;
  ollamaLog?: string;
  quiet?: boolean;
  json?: boolean;
}

export async function evaluateRequests(
  programs: HostOptions['programs'],
  flags: RequestFlags,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const { model, host, half = 'tuning', quiet = false } = flags;
  const [{ requestsOf }, { runRequests }, { lineOf, summaryOf, summaryText }, { createOllama }] =
    await Promise.all([
      import('../eval/requests/requests.ts'),
      import('../eval/requests/run.ts'),
      import('../eval/requests/report.ts'),
      import('../host/model/ollama.ts'),
    ]);
  const all = requestsOf(half);
  const requests = all.slice(count(flags.from ?? '1') - 1).slice(0, flags.count);
  if (requests.length === 0) throw new Error(`The ${half} half has only ${all.length} requests.`);
  const runtime = createOllama(process.env.OLLAMA_HOST);
  await runtime.describe(model);

  console.error(`${requests.length} of the ${half} requests, in ${folder}`);
  const reports = await runRequests({
    ...flags,
    requests,
    folder,
    programs,
    runtime,
    signal,
    limitMs: flags.minutes * 60_000,
    onReport: (report) => (flags.json ? process.stderr : process.stdout).write(line(lineOf(report, quiet))),
  });
  if (flags.json)
    printJson({
      script: 'requests',
      half,
      model,
      host,
      folder,
      totals: summaryOf(reports),
      requests: reports,
    });
  else
    process.stdout.write(
      line(`\nThe ${half} requests, ${model}, on the ${host} host\n${summaryText(reports, quiet)}`),
    );
  if (signal.aborted) throw new Error(`Stopped after ${reports.length} of ${requests.length} requests.`);
}
