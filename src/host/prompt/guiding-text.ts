// The instructions of a guided hop. Each is appended to one request, and never enters the history.
// A small model heeds the last thing that it read, so each repeats what the step turns on.
// A choice's key is `name`, as in a call. Under `next`, the test model took whichever tool came first in the list.
import type { NextCall } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { clipped, listed } from '../sentences.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';

export const ANSWER = 'answer';

const quoted = ({ said }: Seen) => (said ? `"${clipped(said, 400)}"` : '(only the attachment)');

export const finishInstruction = ({ tool, unfinished }: NextCall): string =>
  `The work is not finished. Reply {"name": "${tool}"} to ${unfinished}.`;

/** Past this many tools, a menu costs more to read than it is worth. */
const LONGEST_MENU = 30;

function menu(choices: Tool[], narrowed: Record<string, NextCall>): string[] {
  return choices.flatMap(({ shownAs, when, description, title }) => {
    const expected = narrowed[shownAs]?.when;
    if (!expected && choices.length > LONGEST_MENU) return [];
    return `- ${shownAs}: ${expected ?? when ?? clipped(description.split(/\.\s|\n/)[0] || title, 80)}`;
  });
}

/**
 * After a call, a small model is apt to run on, so it gets the whole menu again only where the work may be half done:
 * the call failed, or its server did not say what it came to.
 */
function carryOnInstruction(seen: Seen, choices: Tool[], narrowed: Record<string, NextCall>): string {
  const last = seen.turn.at(-1);
  if (last && (!succeeded(last) || !last.summary))
    return [
      succeeded(last) ? 'Choose the next step.' : `${last.tool} failed. Choose another way.`,
      ...menu(choices, narrowed),
      `- ${ANSWER}: ${succeeded(last) ? 'all that they asked for is done or known' : 'there is no other way'}`,
      `Reply {"name": NAME} for the message ${quoted(seen)}`,
    ].join('\n');
  const [expected] = (last?.trace.next ?? []).flatMap((tool) =>
    narrowed[tool]?.when && choices.some(({ shownAs }) => shownAs === tool) ? narrowed[tool] : [],
  );
  if (expected)
    return `The person said: ${quoted(seen)}\nSo far: ${last?.summary}\nReply {"name": "${expected.tool}"} if ${expected.when}. Otherwise reply {"name": "${ANSWER}"}.`;
  const called = seen.turn.map((attempt) => `${attempt.tool} (${succeeded(attempt) ? 'done' : 'failed'})`);
  return `The person said: ${quoted(seen)}\nCalled since then: ${called.join(', ')}.\nReply {"name": "${ANSWER}"} if that covers what they said. Only if they asked for more, reply {"name": NAME} with the tool for it.`;
}

export function choiceInstruction(seen: Seen, choices: Tool[], narrowed: Record<string, NextCall>): string {
  if (seen.turn.length) return carryOnInstruction(seen, choices, narrowed);
  return [
    'Choose what the person wants.',
    ...menu(choices, narrowed),
    `- ${ANSWER}: they only thank you, chat, or ask what if`,
    `Reply {"name": NAME} for the message ${quoted(seen)}`,
  ].join('\n');
}

export const AN_ORDER = 'an instruction';
export const KINDS_OF_MESSAGE = [AN_ORDER, 'thanks', 'a what-if question', 'not yet'];

export const kindInstruction = (seen: Seen): string =>
  `What is the message ${quoted(seen)}? Reply ${listed(
    KINDS_OF_MESSAGE.map((kind) => `{"it_is": "${kind}"}`),
    'disjunction',
  )}.`;

export const lookUpInstruction = (argument: string, reads: Tool[]): string =>
  [
    `You need the real ${argument} first.`,
    ...menu(reads, {}),
    `- ${ANSWER}: ask the person for it`,
    'Reply {"name": NAME} with the tool that lists it.',
  ].join('\n');

const MOST_DESCRIBED = 8;

const described = ({ properties = {}, items }: PlainSchema): string[] => [
  ...Object.entries(properties).flatMap(([name, argument]) => [
    ...(argument.description && !argument.file ? [`${name}: ${clipped(argument.description, 100)}`] : []),
    ...described(argument),
  ]),
  ...(items ? described(items) : []),
];

/** A narrowed schema may say in its description how to fill it in. */
export function argumentsInstruction(tool: string, schema: PlainSchema, seen: Seen, next?: NextCall): string {
  const how = typeof next?.schema.description === 'string' ? next.schema.description : undefined;
  if (next?.unfinished && how) return `${how} Reply in compact JSON on one line.`;
  return [
    ...(how ? [] : described(schema).slice(0, MOST_DESCRIBED)),
    `The person said: ${quoted(seen)}`,
    `Write the arguments for ${tool} as compact JSON. ${how ?? 'Leave out any that the person did not give.'}`,
  ].join('\n');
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
