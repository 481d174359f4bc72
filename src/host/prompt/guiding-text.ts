// The instructions of a guided hop. Each is appended to one request, and never enters the history.
// A small model heeds the last thing that it read, so each repeats what the step turns on.
import type { NextCall } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { clipped } from '../sentences.ts';
import type { Tool } from '../tools/toolbox.ts';

export const ANSWER = 'answer';

const quoted = ({ said }: Seen) => (said ? `"${clipped(said, 400)}"` : '(only the attachment)');

export const finishInstruction = ({ tool, unfinished }: NextCall): string =>
  `The work is not finished. Reply {"next": "${tool}"} to ${unfinished}.`;

/** Past this many tools, a menu costs more to read than it is worth. */
const LONGEST_MENU = 30;

function menu(choices: Tool[], narrowed: Record<string, NextCall>): string[] {
  return choices.flatMap(({ shownAs, when, description, title }) => {
    const expected = narrowed[shownAs]?.when;
    if (!expected && choices.length > LONGEST_MENU) return [];
    return `- ${shownAs}: ${expected ?? when ?? clipped(description.split(/\.\s|\n/)[0] || title, 80)}`;
  });
}

export function choiceInstruction(seen: Seen, choices: Tool[], narrowed: Record<string, NextCall>): string {
  if (seen.turn.length) {
    const called = seen.turn.map((attempt) => `${attempt.tool} (${succeeded(attempt) ? 'done' : 'failed'})`);
    return `The person said: ${quoted(seen)}\nCalled since then: ${called.join(', ')}.\nReply {"next": "${ANSWER}"} if that covers what they said. Only if they asked for more, reply {"next": NAME} with the tool for it.`;
  }
  return [
    'Choose what the person wants.',
    ...menu(choices, narrowed),
    `- ${ANSWER}: they only thank you, chat, or ask what if`,
    `Reply {"next": NAME} for the message ${quoted(seen)}`,
  ].join('\n');
}

export const lookUpInstruction = (argument: string, reads: Tool[]): string =>
  [
    `You need the real ${argument} first.`,
    ...menu(reads, {}),
    `- ${ANSWER}: ask the person for it`,
    'Reply {"next": NAME} with the tool that lists it.',
  ].join('\n');

/** A narrowed schema may say in its description how to fill it in. */
export function argumentsInstruction(tool: string, seen: Seen, next?: NextCall): string {
  const how = typeof next?.schema.description === 'string' ? next.schema.description : undefined;
  if (next?.unfinished && how) return `${how} Reply in compact JSON on one line.`;
  return `The person said: ${quoted(seen)}\nWrite the arguments for ${tool} as compact JSON. ${how ?? 'Leave out any that the person did not give.'}`;
}

/** What a call came to, where its result puts that in a `note`, or it failed. */
function gistOf(attempt: Seen['turn'][number]): string[] {
  const { result = '' } = attempt;
  if (!succeeded(attempt)) return [`It failed: ${clipped(result, 300)}`];
  const value = parseJson(result);
  return isObject(value) && typeof value.note === 'string' ? [clipped(value.note, 400)] : [];
}

export function answerInstruction(seen: Seen): string {
  const latest = new Map(seen.turn.map((attempt) => [attempt.tool, attempt]));
  const gist = [...latest.values()].flatMap(gistOf).slice(-3).join(' ');
  const basis = gist
    ? `${gist}\nWith those facts, reply`
    : latest.size
      ? 'From the last result, reply'
      : 'Nothing was done. Reply';
  return `${basis} to the person's message ${quoted(seen)} in one to three new, plain sentences. Name no tool.`;
}
