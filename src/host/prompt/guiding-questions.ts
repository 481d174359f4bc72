// The questions of a guided hop: each has the model pick one value. None enters the history.
import type { NextCall } from '../../contract/meta.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { clipped, listed } from '../sentences.ts';
import type { Tool } from '../tools/toolbox.ts';
import { quoted } from './guiding-text.ts';

const ANSWER = 'answer';

type Narrowed = Record<string, NextCall>;

/** One value to pick under a grammar, and what each value stands for. */
export interface Question {
  instruction: string;
  key: string;
  meanings: Map<string, string>;
}

/** The key is `name`, as in a call. Under `next`, the test model took whichever tool came first. */
const byName = (instruction: string, choices: Tool[]): Question => ({
  instruction,
  key: 'name',
  meanings: new Map([...choices.map(({ shownAs }) => shownAs), ANSWER].map((name) => [name, name])),
});

/** Past this many tools, a menu costs more to read than it is worth. */
const LONGEST_MENU = 30;

/** Among names, a model commits to a shared prefix before it has chosen, so a menu's values start with plain words. */
function byMenu(
  opening: string,
  orAnswer: string,
  seen: Seen,
  choices: Tool[],
  narrowed: Narrowed,
): Question {
  if (choices.length > LONGEST_MENU)
    return byName(
      `Which tool does ${quoted(seen)} need now? Reply {"name": <function-name>}, or {"name": "${ANSWER}"} for none.`,
      choices,
    );
  const labelOf = ({ shownAs, when, description, title }: Tool) =>
    narrowed[shownAs]?.when ?? when ?? clipped(description.split(/\.(?:\s|$)|\n/)[0] || title, 80);
  const expected = Object.values(narrowed).flatMap(({ tool, when }) =>
    choices.filter(({ shownAs }) => when && shownAs === tool),
  );
  const items = [
    ...[...new Set([...expected, ...choices])].flatMap((tool) =>
      labelOf(tool)
        .replace(/["\\]/g, '')
        .split(' | ')
        .map((label) => ({ label, name: tool.shownAs })),
    ),
    { label: orAnswer, name: ANSWER },
  ];
  return {
    instruction: [
      opening,
      ...items.map(({ label }) => `- ${label}`),
      `Reply {"it_is": ...} for the message ${quoted(seen)}`,
    ].join('\n'),
    key: 'it_is',
    meanings: new Map(items.map(({ label, name }) => [`${label}: ${name}`, name])),
  };
}

export const finishQuestion = ({ tool, unfinished }: NextCall, choices: Tool[]): Question =>
  byName(`The work is not finished. Reply {"name": "${tool}"} to ${unfinished}.`, choices);

/**
 * After a call, a small model is apt to run on, so it gets the menu again only where the work may be half done: the
 * call failed, or its server did not say what it came to.
 */
export function choiceQuestion(seen: Seen, choices: Tool[], narrowed: Narrowed): Question {
  const menu = (opening: string, orAnswer: string) => byMenu(opening, orAnswer, seen, choices, narrowed);
  const last = seen.turn.at(-1);
  if (!last) return menu('Which of these is it?', 'they only thank you, chat, or ask what if');
  if (!succeeded(last))
    return menu(
      'That failed. Try another step, or the same one with other arguments. Which is next?',
      'give up',
    );
  if (!last.summary) return menu('Which of these is the next step?', 'Tell them the result');

  const said = `The person said: ${quoted(seen)}`;
  const expected = choices
    .flatMap(({ shownAs }) => (last.trace.next?.includes(shownAs) && narrowed[shownAs]) || [])
    .find(({ when }) => when);
  const called = seen.turn.map((attempt) => `${attempt.tool} (${succeeded(attempt) ? 'done' : 'failed'})`);
  return byName(
    expected
      ? `${said}\nSo far: ${last.summary}\nReply {"name": "${expected.tool}"} if they said to ${expected.when?.replaceAll(' | ', ', or to ')}. Otherwise reply {"name": "${ANSWER}"}.`
      : `${said}\nCalled since then: ${called.join(', ')}.\nReply {"name": "${ANSWER}"} if that covers what they said. Only if they asked for more, reply {"name": NAME} with the tool for it.`,
    choices,
  );
}

export const lookUpQuestion = (argument: string, seen: Seen, reads: Tool[]): Question =>
  byMenu(`You need the real ${argument} first. Which of these gives it?`, 'nothing can', seen, reads, {});

export const AN_ORDER = 'an instruction';
const KINDS_OF_MESSAGE = [AN_ORDER, 'thanks', 'a what-if question', 'not yet'];

export function kindQuestion(seen: Seen): Question {
  const replies = KINDS_OF_MESSAGE.map((kind) => `{"it_is": "${kind}"}`);
  return {
    instruction: `What is the message ${quoted(seen)}? Reply ${listed(replies, 'disjunction')}.`,
    key: 'it_is',
    meanings: new Map(KINDS_OF_MESSAGE.map((kind) => [kind, kind])),
  };
}
