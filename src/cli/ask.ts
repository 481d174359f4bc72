import { Command } from 'commander';
import type { ReadOptions } from '../contract/attachment.ts';
import type { Chart, Thinking } from '../contract/conversation.ts';
import type { Event } from '../contract/events.ts';
import type { Host } from '../host/host.ts';
import { answerQuestion } from './answers.ts';
import { chartFlag, modulesFlag, repeated, spaceFlag, thinkingFlag } from './flags.ts';
import { modelFlags, modelOf, type ModelFlags } from './model-flags.ts';
import { printEvent } from './print-event.ts';
import { readFlags } from './read-flags.ts';
import { attachFiles, EXIT_STOPPED, printJson, type Programs, stopOnSignal, withHost } from './with-host.ts';

interface Flags extends ReadOptions, ModelFlags {
  attach?: string[];
  space?: string;
  chart?: Chart;
  modules?: string[];
  server?: string[];
  conversation?: string;
  thinking?: Thinking;
  answer?: Record<string, string>;
  confirmScan?: boolean;
  loadAnyway?: boolean;
  yes?: boolean;
  json?: boolean;
}

/** The flags also settle what an earlier turn's files left open. */
async function settleFiles(
  host: Host,
  conversation: string,
  options: ReadOptions,
  confirm = false,
): Promise<void> {
  for (const card of (await host.run('connect', { conversation })).attachments) {
    const at = { conversation, attachment: card.id };
    const answers = card.sent && card.questions.length > 0 && (options.dateOrder ?? options.answers);
    const { statements } = answers ? await host.run('reread', { ...at, options }) : card;
    for (const [statement, { needsConfirming }] of statements.entries())
      if (confirm && needsConfirming) await host.run('confirm', { ...at, statement });
  }
}

async function ask(programs: Programs, text: string, flags: Flags): Promise<void> {
  const { space, chart, modules, server: servers, guide, thinking, maxHops, maxRefusals, loadAnyway } = flags;
  const { password, kind, dateOrder, account, currency, answer: answers } = flags;
  const options = { password, kind, dateOrder, account, currency, answers };
  let answer: (event: Event) => void;
  let over = false;
  const emit = (event: Event) => {
    if (over) return;
    over = event.type === 'turn';
    (flags.json ? printJson : printEvent)(event);
    answer(event);
  };

  await withHost({ programs, emit, warm: false }, async (host) => {
    answer = (event) => void answerQuestion(host, event, flags);
    const { details } = await host.run('connect', {
      conversation: flags.conversation,
      space,
      chart,
      modules,
      servers,
      model: await modelOf(flags),
      guide,
      thinking,
      maxHops,
      maxRefusals,
    });
    const conversation = details.id;
    await attachFiles(host, conversation, flags.attach ?? [], options);
    if (dateOrder ?? answers ?? flags.confirmScan)
      await settleFiles(host, conversation, options, flags.confirmScan);

    stopOnSignal(host, conversation);
    const turn = await host.run('say', { conversation, text, options, loadAnyway });
    if (turn.outcome === 'failed') throw new Error(turn.text);
    if (turn.outcome === 'stopped') process.exitCode = EXIT_STOPPED;
    if (!flags.json && !flags.conversation) console.error(`To go on, add --conversation ${conversation}`);
  });
}

export const askCommand = (programs: Programs): Command =>
  readFlags(
    modelFlags(new Command('ask'))
      .description('take one turn of a conversation with a model')
      .argument('<text>', 'what to say')
      .option('--attach <file>', 'a file to attach; may be repeated', repeated)
      .addOption(spaceFlag())
      .addOption(chartFlag())
      .addOption(modulesFlag())
      .option('--server <name>', 'a server from servers.json; may be repeated', repeated)
      .option('--conversation <id>', 'a new id starts a conversation, and a known one continues it')
      .addOption(thinkingFlag())
      .option('--confirm-scan', 'vouch for rows from a scan that no balance checks')
      .option('--load-anyway', 'load the model even if it may not fit in memory')
      .option('--yes', 'approve calls, but never a repeated write')
      .option('--json', 'print events, a line each'),
  ).action((text: string, flags: Flags) => ask(programs, text, flags));
