// Answers a turn's questions from a terminal. Where there is none, nobody can say yes.
import { createInterface } from 'node:readline/promises';
import type { ElicitationEvent, FormAnswer, FormField, FormValue } from '../contract/elicitation.ts';
import type { ApprovalEvent, Event } from '../contract/events.ts';
import type { Host } from '../host/host.ts';
import { mayApproveUnseen } from '../host/rules/before-call/approval.ts';
import { messageOf } from '../host/sentences.ts';
import { line, questionText } from './print-event.ts';

interface Flags {
  yes?: boolean;
  /** Without it, the question has been printed already. */
  json?: boolean;
}

async function typed(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${line(question).trimEnd()} `).catch(() => '');
  terminal.close();
  return answer.trim();
}

async function decide(
  event: ApprovalEvent,
  { yes = false, json }: Flags,
): Promise<{ allow: boolean; always?: boolean }> {
  if (yes || !process.stdin.isTTY) return { allow: yes && mayApproveUnseen(event.reason) };
  const choices = event.always ? '[y]es, [a]lways for this tool, or [N]o:' : '[y/N]';
  const answer = await typed(json ? questionText(event) + choices : choices);
  const always = Boolean(event.always) && /^a/i.test(answer);
  return { allow: always || /^y/i.test(answer), always };
}

function valueOf({ kind }: FormField, text: string): FormValue {
  if (kind === 'boolean') return /^[yt]/i.test(text);
  if (kind === 'many') return text.split(',').map((item) => item.trim());
  return (kind === 'number' || kind === 'integer') && Number.isFinite(Number(text)) ? Number(text) : text;
}

async function fill({ server, message, fields }: ElicitationEvent): Promise<FormAnswer> {
  if (!process.stdin.isTTY) return { action: 'cancel' };
  if (!/^y/i.test(await typed(`${server} asks: ${message}\nAnswer it? [y/N]`))) return { action: 'decline' };
  const content: Record<string, FormValue> = {};
  for (const field of fields) {
    const form =
      field.choices.map(({ value }) => value).join(', ') || (field.kind === 'boolean' ? 'y/n' : field.kind);
    const text = await typed(
      `${field.title} (${form})${field.initial === undefined ? '' : ` [${String(field.initial)}]`}:`,
    );
    if (text) content[field.name] = valueOf(field, text);
  }
  return { action: 'accept', content };
}

/** Does nothing for an event that is not a question. */
export async function answerQuestion(host: Host, event: Event, flags: Flags): Promise<void> {
  if (event.type === 'approval') {
    const { conversation, approval } = event;
    // A stop may already have answered it.
    await host.run('decide', { conversation, approval, ...(await decide(event, flags)) }).catch(() => {});
  }
  if (event.type === 'elicitation') {
    const { conversation, elicitation } = event;
    const answer = await fill(event);
    await host.run('fill', { conversation, elicitation, ...answer }).catch((error: unknown) => {
      if (answer.action !== 'accept') return undefined;
      process.stderr.write(line(messageOf(error)));
      return answerQuestion(host, event, flags);
    });
  }
}
