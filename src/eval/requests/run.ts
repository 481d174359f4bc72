// A run of requests. Each one's report is kept as soon as it ends, so that a stopped run is not lost.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMeter } from '../meter.ts';
import { sumOf } from '../report.ts';
import { judge } from './judge.ts';
import { hostelPlayer, plainPlayer } from './play.ts';
import type { RequestReport } from './report.ts';
import type { Request } from './requests.ts';
import { openStage, type StageOptions } from './stage.ts';
import { createTape } from './tape.ts';

export interface RequestsOptions extends StageOptions {
  requests: Request[];
  ollamaLog?: string;
  /** How long a request may take, with its buttons. */
  limitMs: number;
  signal: AbortSignal;
  onReport: (report: RequestReport) => void;
}

export async function runRequests(options: RequestsOptions): Promise<RequestReport[]> {
  const { requests, folder, signal } = options;
  const keep = (file: string, line: object) =>
    appendFileSync(join(folder, file), `${JSON.stringify(line)}\n`);
  const meter = createMeter(options.runtime, (line) => keep('transcript.jsonl', line), options.ollamaLog);
  const tape = createTape(meter.runtime);
  const stage = await openStage({ ...options, runtime: tape.runtime });
  const reports: RequestReport[] = [];
  try {
    const play =
      options.host === 'plain' ? plainPlayer(stage, tape, options) : await hostelPlayer(stage, tape);
    for (const request of requests) {
      const { number, kind, lang, sloppy = false, say, after } = request;
      const { evidence, ms, click } = await play(
        request,
        AbortSignal.any([signal, AbortSignal.timeout(options.limitMs)]),
      );
      const asked = meter.take();
      const { right, harms } = judge(request, evidence);
      const button = right ? undefined : await click?.();
      meter.take();
      if (signal.aborted) break;
      const isLogged = asked.every(({ cached }) => cached !== null);
      const report: RequestReport = {
        number,
        kind,
        lang,
        sloppy,
        say,
        after,
        verdict: right ? 'right' : button === undefined ? 'wrong' : 'click',
        button,
        harms,
        outcome: evidence.outcome,
        calls: evidence.calls.map(({ tool, arguments: args, status }) => ({ tool, arguments: args, status })),
        understood: evidence.calls.flatMap(({ result }) => result.question ?? result.understood ?? []).at(-1),
        answer: evidence.text,
        requests: asked.length,
        newlyRead: isLogged ? sumOf(asked, ({ read, cached }) => read - (cached ?? 0)) : null,
        written: sumOf(asked, ({ written }) => written),
        ms: Math.round(ms),
      };
      reports.push(report);
      keep('requests.jsonl', report);
      options.onReport(report);
    }
  } finally {
    await stage.host.close();
  }
  return reports;
}
