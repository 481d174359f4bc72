// The instructions of a guided hop. Each is appended to one request, and never enters the history.
import type { NextCall } from '../../contract/meta.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { clipped } from '../sentences.ts';

export const ANSWER = 'answer';

const asked = ({ said }: Seen) =>
  said ? `The person said: "${clipped(said, 400)}"` : 'The person attached this, and said nothing.';

export function choiceInstruction(seen: Seen, unfinished?: NextCall): string {
  if (unfinished)
    return `The work is not finished. Reply {"next": "${unfinished.tool}"} to ${unfinished.unfinished}.`;
  const called = seen.turn.map((attempt) => `${attempt.tool} (${succeeded(attempt) ? 'done' : 'failed'})`);
  if (!called.length)
    return `${asked(seen)}\nReply {"next": NAME} with the tool that does what they asked, or {"next": "${ANSWER}"} if they only thank you, chat or wonder.`;
  return `${asked(seen)}\nCalled since then: ${called.join(', ')}.\nReply {"next": "${ANSWER}"} if that covers what they said. Only if they asked for more, reply {"next": NAME} with the tool for it.`;
}

/** A narrowed schema may say in its description how to fill it in. */
export function argumentsInstruction(tool: string, seen: Seen, next?: NextCall): string {
  const how = next?.schema.description;
  if (next?.unfinished && typeof how === 'string') return `${how} Reply in compact JSON on one line.`;
  return `${asked(seen)}\nWrite the arguments for ${tool} as compact JSON. ${typeof how === 'string' ? how : 'Leave out any that the person did not give.'}`;
}

export function answerInstruction(seen: Seen): string {
  const basis = seen.turn.length ? 'with what the last results say' : 'and do not say that you did anything';
  return `${asked(seen)}\nNow reply to them in one to three plain sentences, ${basis}. Name no tool.`;
}
