import { createInterface } from 'node:readline';
import { Command } from 'commander';
import type { Event } from '../contract/events.ts';
import type { Json } from '../contract/meta.ts';
import type { Host } from '../host/host.ts';
import { isObject, parseJson } from '../host/json.ts';
import { messageOf } from '../host/sentences.ts';
import { attachFiles, printJson, withHost, type Programs } from './with-host.ts';

/** These act on a running turn, proposal, sign-in or download, so they cannot wait in line behind it. */
const AT_ONCE = new Set<unknown>([
  'stop',
  'stop-filling',
  'stop-doctor',
  'decide',
  'fill',
  'cancel-signin',
  'cancel-pull',
]);

/** Once the input has ended, nobody can answer. */
async function declineQuestion(host: Host, event: Event): Promise<void> {
  if (event.type === 'authorize') await host.run('cancel-signin', {});
  if (event.type === 'approval')
    await host.run('decide', { conversation: event.conversation, approval: event.approval, allow: false });
  if (event.type === 'elicitation')
    await host.run('fill', {
      conversation: event.conversation,
      elicitation: event.elicitation,
      action: 'cancel',
    });
}

async function servePipe(host: Host, onInputEnd: () => void): Promise<void> {
  const { ops, isOpName } = await import('../contract/ops.ts');
  let connected: string | undefined;
  let queue = Promise.resolve();

  async function perform({ op, attach, ...fields }: Json): Promise<unknown> {
    const needsOne = isOpName(op) && op !== 'connect' && 'conversation' in ops[op].input.shape;
    if (needsOne && !(fields.conversation ??= connected)) throw new Error('Send a "connect" op first.');
    if (attach !== undefined) {
      if (op !== 'say' || !Array.isArray(attach))
        throw new Error('"attach" is a list of paths, on a "say" op.');
      const { conversation, options } = ops.say.input.parse(fields);
      await attachFiles(host, conversation, attach.map(String), options);
    }
    const reply = await host.handle(op, op === 'connect' ? { signIn: true, ...fields } : fields);
    if (op === 'connect') connected = ops.connect.reply.parse(reply).details.id;
    return reply;
  }

  async function answer(line: unknown): Promise<void> {
    const { id, ...request } = isObject(line) ? line : {};
    try {
      if (!isObject(line)) throw new Error('Each line must be a JSON object with an "op".');
      const value = await perform(request);
      if (id !== undefined) printJson({ type: 'reply', id, value });
    } catch (error) {
      printJson({ type: 'error', id, text: messageOf(error) });
    }
  }

  for await (const text of createInterface({ input: process.stdin })) {
    if (!text.trim()) continue;
    const line = parseJson(text);
    if (isObject(line) && AT_ONCE.has(line.op)) await answer(line);
    else queue = queue.then(() => answer(line));
  }
  onInputEnd();
  await queue;
}

export const pipeCommand = (programs: Programs): Command =>
  new Command('pipe')
    .description('take ops as JSON lines on stdin, and print events as JSON lines')
    .action(() => {
      let onEvent: (event: Event) => void;
      return withHost({ programs, resumeIntake: true, emit: (event) => onEvent(event) }, (host) => {
        let ended = false;
        let asked: Event | undefined;
        const decline = () => {
          if (!ended || !asked) return;
          declineQuestion(host, asked).catch(() => {});
          asked = undefined;
        };
        onEvent = (event) => {
          printJson(event);
          if (['approval', 'elicitation', 'authorize'].includes(event.type)) asked = event;
          decline();
        };
        return servePipe(host, () => {
          ended = true;
          decline();
        });
      });
    });
