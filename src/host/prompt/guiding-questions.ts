// The questions of a guided hop: each has the model pick one value. None enters the history.
import type { NextCall } from '../../contract/meta.ts';
import { besideCorrection, holdsSign, onlyAsks, saysSave } from '../rules/held-back.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { clipped, listed } from '../sentences.ts';
import { choicesIn, toPlainSchema } from '../tools/plain-schema.ts';
import { saves, type Tool } from '../tools/toolbox.ts';
import { namedIn, standsIn } from '../words.ts';
import { quoted } from './guiding-text.ts';
import { firstShortlist, isAlsoMeant, isExpected, shortlist, type Shortlist } from './shortlist.ts';

const ANSWER = 'answer';

export interface Asking {
  seen: Seen;
  narrowed: Record<string, NextCall>;
  /** A menu holds only the likeliest tools. Otherwise they merely come first. */
  shortMenus: boolean;
  /** The last call only looked up an id for a write. */
  lookedUp?: boolean;
}

/** One value to pick under a grammar. Each stands for a tool's name, or for the question to ask next. */
export interface Question {
  instruction: string;
  key: string;
  meanings: Map<string, string | Question>;
  /** It quotes the person's message, and is sent in its place: a model that has just read a request sets about it. */
  inPlace?: boolean;
}

/** The key is `name`, as in a call. Under `next`, the test model took whichever tool came first. */
export const byName = (instruction: string, choices: Tool[]): Question => ({
  instruction,
  key: 'name',
  meanings: new Map([...choices.map(({ shownAs }) => shownAs), ANSWER].map((name) => [name, name])),
});

/** Past this many tools, a menu costs more to read than it is worth. */
const LONGEST_MENU = 30;

const asLabel = (when: string) => when.replaceAll(' | ', ', or ');

/** Among names, a model commits to a shared prefix before it has chosen, so a menu's values start with plain words. */
function byMenu(opening: string, orAnswer: string, { seen, narrowed }: Asking, choices: Tool[]): Question {
  if (choices.length > LONGEST_MENU)
    return byName(
      `Which tool does ${quoted(seen)} need now? Reply {"name": <function-name>}, or {"name": "${ANSWER}"} for none.`,
      choices,
    );
  const labelOf = ({ shownAs, when, description, title }: Tool) =>
    asLabel(narrowed[shownAs]?.when ?? when ?? clipped(description.split(/\.(?:\s|$)|\n/)[0] || title, 80));
  const items = [
    ...choices.map((tool) => ({ label: labelOf(tool).replace(/["\\]/g, ''), name: tool.shownAs })),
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

const offered = ({ shortMenus }: Asking, { likely, rest }: Shortlist) =>
  shortMenus && likely.length > 0 ? likely : [...likely, ...rest];

export const AN_ORDER = 'an instruction';
const KINDS_OF_MESSAGE = [AN_ORDER, 'thanks', 'a what-if question', 'not yet'];

/** Anything but an order means the answer. */
export function kindQuestion(seen: Seen, ifOrder: string | Question = AN_ORDER): Question {
  const replies = KINDS_OF_MESSAGE.map((kind) => `{"it_is": "${kind}"}`);
  return {
    instruction: `What is the message ${quoted(seen)}? Reply ${listed(replies, 'disjunction')}.`,
    key: 'it_is',
    meanings: new Map(KINDS_OF_MESSAGE.map((kind) => [kind, kind === AN_ORDER ? ifOrder : ANSWER])),
  };
}

/** What the message asks for. A write that waits for the person's go gets a question of its own, before the menu. */
function firstQuestion(asking: Asking, choices: Tool[]): Question {
  const { seen, narrowed } = asking;
  const { said, waiting } = seen;
  const menuOf = (tools: Tool[]) =>
    byMenu('Which of these is it?', 'chat, thanks or a what-if', asking, tools);
  const awaited = choices.find((tool) => !waiting.length && saves(tool) && isExpected(tool, seen, narrowed));
  const others = choices.filter((tool) => tool !== awaited);
  const list = firstShortlist(seen, others, narrowed);
  const menu = menuOf(offered(asking, list));
  const otherwise = holdsSign(said) && !list.likely.length ? kindQuestion(seen, menu) : menu;
  if (!awaited || onlyAsks(said)) return otherwise;
  const { when = '', schema = {} } = narrowed[awaited.shownAs] ?? {};
  const goQuestion = (words: string, ifNot: Question): Question => ({
    instruction: `The person says: ${quoted({ said: words })}\nDo they tell you to ${asLabel(when)}? Reply {"answer": "yes"} or {"answer": "no"}.`,
    key: 'answer',
    meanings: new Map<string, string | Question>([
      [`yes: ${awaited.shownAs}`, awaited.shownAs],
      ['no: other', ifNot],
    ]),
    inPlace: true,
  });
  const afterNo = saysSave(said) ? menuOf([awaited, ...list.likely]) : otherwise;
  // A correction drowns out the go beside it, so a no is asked again without it.
  const rest = besideCorrection(said, choicesIn(toPlainSchema(schema)));
  return goQuestion(said, rest ? goQuestion(rest, afterNo) : afterNo);
}

export const finishQuestion = ({ tool, unfinished }: NextCall, choices: Tool[]): Question =>
  byName(`The work is not finished. Reply {"name": "${tool}"} to ${unfinished}.`, choices);

/**
 * After a call, a small model is apt to run on, so it gets a menu again only where the work may be half done: the
 * call failed, or its server did not say what it came to.
 */
export function choiceQuestion(asking: Asking, choices: Tool[]): Question {
  const { seen, narrowed } = asking;
  const last = seen.turn.at(-1);
  if (!last) return firstQuestion(asking, choices);

  const isDone = ({ shownAs }: Tool) =>
    seen.turn.some(({ tool, status }) => tool === shownAs && status === 'done');
  const wrote = last.write && succeeded(last);
  const likeliest = (bonus: (tool: Tool) => number): Tool[] => {
    const { likely, rest } = shortlist(choices, seen.said, bonus);
    if (!asking.shortMenus) return [...likely, ...rest];
    // A tiny model takes a line even when its work is done, so each needs a reason to be there.
    const used = seen.tools.filter(isDone);
    const meant = likely.filter((tool) => !wrote || isDone(tool) || isAlsoMeant(tool, used, seen.said));
    if (meant.length > 0) return meant;
    return [...likely, ...rest].filter((tool) => tool.server === last.server && !(wrote && tool.write));
  };
  // A refusal may name the way on, and a description the read that should have come first.
  const described = choices.find(({ shownAs }) => shownAs === last.tool)?.description ?? '';
  const isPointedTo = (tool: Tool) =>
    standsIn(tool.write || isDone(tool) ? (last.result ?? '') : `${last.result} ${described}`)(tool.name);
  if (!succeeded(last))
    return byMenu(
      'That failed. Try another step, or the same one with other arguments. Which is next?',
      'give up',
      asking,
      likeliest((tool) => (isPointedTo(tool) ? 6 : tool.shownAs === last.tool ? 3 : 0)),
    );
  if (!last.summary || asking.lookedUp)
    return byMenu(
      'Which of these is the next step?',
      'Tell them the result',
      asking,
      likeliest((tool) => (isDone(tool) ? -1 : 0)),
    );

  const said = `The person said: ${quoted(seen)}`;
  const called = seen.turn.map((attempt) => `${attempt.tool} (${succeeded(attempt) ? 'done' : 'failed'})`);
  const isNamed = namedIn(seen.said);
  const expected = choices.find(({ shownAs, title, cues = [] }) => {
    const when = last.trace.next?.includes(shownAs) && narrowed[shownAs]?.when;
    return when && [title.split(' ')[0], ...cues].some(isNamed);
  });
  return byName(
    expected
      ? `${said}\nSo far: ${last.summary}\nReply {"name": "${expected.shownAs}"} if they said to ${asLabel(narrowed[expected.shownAs]?.when ?? '')}. Otherwise reply {"name": "${ANSWER}"}.`
      : `${said}\nCalled since then: ${called.join(', ')}.\nReply {"name": "${ANSWER}"} if that covers what they said. Only if they asked for more, reply {"name": NAME} with the tool for it.`,
    choices,
  );
}

export const lookUpQuestion = (argument: string, asking: Asking, reads: Tool[]): Question =>
  byMenu(
    `You need the real ${argument} first. Which of these gives it?`,
    'nothing can',
    asking,
    offered(asking, shortlist(reads, `${argument} ${asking.seen.said}`)),
  );
