import { Command } from 'commander';
import type { CallEntry, Event } from '../contract/events.ts';
import type { ServerReport } from '../contract/servers.ts';
import type { Host } from '../host/host.ts';
import { counted } from '../host/sentences.ts';
import { answerQuestion } from './answers.ts';
import { repeated } from './flags.ts';
import { modelFlags, modelOf, type ModelFlags } from './model-flags.ts';
import { line, printEvent } from './print-event.ts';
import { taskFailures } from './task-verdict.ts';
import { printJson, type Programs, stopOnSignal, withHost } from './with-host.ts';

interface Flags extends ModelFlags {
  task?: string;
  expect?: string[];
  yes?: boolean;
  json?: boolean;
}

function describe(server: string, report: Extract<ServerReport, { ok: true }>): string {
  const { transport, tools, instructionTokens, tokens } = report;
  const width = Math.max(...tools.map(({ name }) => name.length));
  return [
    `${server} starts, lists and answers (${transport}): ${counted(tools.length, 'tool')}, about ${tokens} tokens in every prompt.`,
    ...tools.map(
      (tool) =>
        `  ${tool.name.padEnd(width)}  ${tool.write ? 'write' : 'read '}  ${String(tool.tokens).padStart(5)}${tool.picked ? '' : '  not shown to the model'}`,
    ),
    ...(instructionTokens ? [`Its instructions take about ${instructionTokens} of those tokens.`] : []),
  ].join('\n');
}

async function runTask(host: Host, server: string, text: string, flags: Flags) {
  const { guide, maxHops, maxRefusals, expect: expected = [] } = flags;
  const model = await modelOf(flags);
  const { details } = await host.run('connect', { servers: [server], model, guide, maxHops, maxRefusals });
  const conversation = details.id;
  stopOnSignal(host, conversation);
  const { outcome, text: answer, usage } = await host.run('say', { conversation, text });
  const { entries } = await host.run('connect', { conversation });
  const calls = entries
    .filter((entry): entry is CallEntry => entry.type === 'call')
    .map(({ server, tool, write, status }) => ({ server, tool, write, status }));
  const failures = [
    ...(outcome === 'failed' ? [answer] : []),
    ...taskFailures({ server, outcome, calls, expected }),
  ];
  return {
    ok: failures.length === 0,
    failures,
    model: details.model,
    conversation,
    outcome,
    hops: usage.hops,
    calls,
    text: answer,
  };
}

async function probe(programs: Programs, server: string, flags: Flags): Promise<void> {
  if (flags.expect && !flags.task) throw new Error('--expect needs a --task.');
  let host: Host;
  function emit(event: Event): void {
    if (!flags.json) printEvent(event);
    void answerQuestion(host, event, flags);
  }

  await withHost({ programs, emit, warm: false }, async (opened) => {
    host = opened;
    const report = await host.run('test-server', { server });
    if (report.ok && !flags.json) process.stdout.write(line(describe(server, report)));
    const task = report.ok && flags.task ? await runTask(host, server, flags.task, flags) : undefined;
    if (flags.json) printJson({ server, ...report, ok: report.ok && (task?.ok ?? true), task });

    if (!report.ok) {
      const { kind, text } = report.diagnosis;
      throw new Error(
        line(kind === 'needs-sign-in' ? `${text} Run: hostel signin ${JSON.stringify(server)}` : text).trim(),
      );
    }
    if (task && !task.ok)
      throw new Error(line(`${task.model} did not drive ${server}. ${task.failures.join(' ')}`).trim());
    if (task && !flags.json)
      process.stdout.write(
        line(
          `${task.model} drove ${server}: ${counted(task.calls.length, 'call')} in ${counted(task.hops, 'hop')}.`,
        ),
      );
  });
}

export const probeCommand = (programs: Programs): Command =>
  modelFlags(
    new Command('probe')
      .description('see whether a server starts, lists and answers, and whether a model can drive it')
      .argument('<name>', 'a server from servers.json')
      .option('--task <text>', 'give a model this task, and judge it by the calls that it makes')
      .option('--expect <tool>', 'a tool that the task must call with success; may be repeated', repeated),
  )
    .option('--yes', 'approve calls, but never a repeated write')
    .option('--json', 'print one JSON object')
    .action((server: string, flags: Flags) => probe(programs, server, flags));
