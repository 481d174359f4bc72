// The instructions of a guided hop. Each is appended to one request, and never enters the history.
import type { NextCall } from '../../contract/meta.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { clipped } from '../sentences.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';

export const ANSWER = 'answer';

const asked = ({ said }: Seen) => `The person said: "${clipped(said, 400)}"`;

export function choiceInstruction(seen: Seen, narrowed: Record<string, NextCall>): string {
  const done = seen.turn.map((attempt) => `${attempt.tool} (${succeeded(attempt) ? 'done' : 'failed'})`);
  const unfinished = Object.entries(narrowed).find(([, next]) => next.unfinished);
  return [
    asked(seen),
    done.length ? `Called since then: ${done.join(', ')}.` : 'Nothing has been called for it yet.',
    unfinished && done.length > 0 && `Unfinished: ${unfinished[1].unfinished}, with ${unfinished[0]}.`,
    `Reply {"next": NAME} with the tool that does what they asked, or "${ANSWER}" if it is done, needs no tool, or you must ask them something.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function argumentsInstruction(tool: Tool, _schema: PlainSchema, seen: Seen, _next?: NextCall): string {
  return `${asked(seen)}\nWrite the arguments for ${tool.shownAs} as JSON. Leave out any that the person did not give.`;
}

export function answerInstruction(seen: Seen): string {
  return `${asked(seen)}\nNow answer them briefly in plain words, from the results above. Name no tool.`;
}
