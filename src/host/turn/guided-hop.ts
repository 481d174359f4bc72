// A small model's hop, in small steps on the conversation's own prefix: choose a tool or "answer", then give that tool's
// arguments, each under a schema. The instructions are dropped, and the call enters the history as any other.
import type { Json } from '../../contract/meta.ts';
import {
  choiceQuestion,
  finishQuestion,
  kindQuestion,
  lookUpQuestion,
  type Asking,
  type Question,
} from '../prompt/guiding-questions.ts';
import { answerInstruction } from '../prompt/guiding-text.ts';
import { isTiny } from '../rules/guiding.ts';
import { mayHoldBack } from '../rules/held-back.ts';
import { readyAnswer } from '../rules/ready-answer.ts';
import { succeeded } from '../rules/rule.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import { saves, type Tool } from '../tools/toolbox.ts';
import { freeHop, type Hop } from './while-writing/free-hop.ts';
import {
  argumentsFor,
  madeUp,
  namedCorrections,
  namedItems,
  unaskedFilters,
  unsaidText,
} from './guided-arguments.ts';
import { choicesFor, filesFor, isMade, narrowingOf, unfinishedCall } from './guided-choices.ts';
import { fillIn, pick, wordsOnly } from './guided-requests.ts';
import { prepareCall } from './calls/prepare-call.ts';
import { idNamed, nameForId } from './real-id.ts';
import type { Ask } from './while-writing/request.ts';
import { seenIn, type Turn } from './turn-state.ts';

/** All that the model was told, without what it wrote itself. */
const toldTo = ({ transcript, toolbox }: Turn) =>
  [
    ...transcript.messages.flatMap(({ role, content }) => (role === 'assistant' ? [] : [content])),
    ...toolbox.instructions.map(({ text }) => text),
  ].join('\n');

/** A follow-up may lean on the message before it. */
const saidIn = ({ transcript }: Turn) =>
  transcript.entries
    .flatMap((entry) => (entry.type === 'message' ? entry.text : []))
    .slice(-2)
    .join('\n');

/** A small model also writes "" for what it was not told, which a server may take as an order to clear the field. */
function withoutGuesses(turn: Turn, tool: Tool, schema: PlainSchema, args: Json, invented: string[]): Json {
  const unasked = [...invented, ...(tool.write ? [] : unaskedFilters(args, schema, saidIn(turn)))];
  const isKept = ([name, value]: [string, unknown]) =>
    tool.plain.required?.includes(name) || !(unasked.includes(name) || value === '');
  return Object.fromEntries(Object.entries(args).filter(isKept));
}

const askingIn = (turn: Turn): Asking => ({
  seen: seenIn(turn),
  narrowed: turn.state.narrowed,
  shortMenus: isTiny(turn.model) && !turn.services.off.has('shortlist'),
  lookedUp: turn.lookUpHop === turn.usage.hops - 1,
});

/** Told to call the person "you", a small model starts with that very word, even as a greeting. */
const properlyOpened = (text: string) =>
  text.replace(/^you[,:] *(.)/i, (_, first: string) => first.toUpperCase()).replace(/^you\b/, 'You');

async function answerHop(turn: Turn, ask: Ask): Promise<Hop> {
  const seen = seenIn(turn);
  const text = !turn.services.off.has('ready-answer') && readyAnswer(seen);
  if (text) return { kind: 'answer', text };
  const asked = { ...ask, instruction: answerInstruction(seen) };
  const free = await freeHop(turn, asked);
  // A call in place of the answer would get round every limit on the choices.
  const hop = free.kind === 'calls' ? await wordsOnly(turn, asked) : free;
  return hop.kind === 'answer' ? { ...hop, text: properlyOpened(hop.text) } : hop;
}

async function callAmong(turn: Turn, ask: Ask, choices: Tool[], question: Question): Promise<Hop> {
  const asking = askingIn(turn);
  const { seen } = asking;
  const answer = () => answerHop(turn, ask);
  const among = (fewer: Tool[]) => callAmong(turn, ask, fewer, choiceQuestion(asking, fewer));
  if (!choices.length || ask.larger) return answer();
  const chosen = await pick(turn, question);
  if ('slip' in chosen) return { kind: 'slip', slip: chosen.slip };
  const tool = choices.find(({ shownAs }) => shownAs === chosen.value);
  if (!tool) return answer();

  if (
    saves(tool) &&
    !chosen.isOrder &&
    mayHoldBack(seen, tool) &&
    !seen.turn.some(({ write, status }) => write && status !== 'proposed')
  ) {
    const kind = await pick(turn, kindQuestion(seen));
    if ('slip' in kind) return { kind: 'slip', slip: kind.slip };
    if (!kind.isOrder) return among(choices.filter((other) => !saves(other)));
  }

  const next = narrowingOf(tool, seen, asking.narrowed);
  const schema = argumentsFor(tool, seen, next);
  const given = await fillIn(turn, ask, tool, { schema, files: filesFor(tool, seen), next });
  if ('slip' in given) return { kind: 'slip', slip: given.slip };

  // A made-up id may be another record's, so a write waits for a read that gives the real one.
  const invented = madeUp(given.value, schema, () => toldTo(turn));
  const needed = invented.find((name) => schema.required?.includes(name));
  const reads = choices.filter((other) => !other.write && other !== tool && other.server === tool.server);
  function lookUp(argument: string): Promise<Hop> {
    if (asking.lookedUp) return among(choices.filter((other) => other !== tool));
    turn.lookUpHop = turn.usage.hops;
    return callAmong(turn, ask, reads, lookUpQuestion(argument, asking, reads));
  }
  if (needed && tool.write && reads.length) return lookUp(needed);

  const corrects = Boolean(next?.when && (tool.proposes || tool.applies));
  let named = given.value;
  if (corrects) named = namedCorrections(named, seen.said);
  else if (tool.proposes && !next) named = namedItems(named, seen.said);
  // Made to fill in what its write left blank, a small model also fills in what nobody said.
  const completes = next?.unfinished && saves(tool);
  const unsaid = completes ? unsaidText(named, schema, seen.said) : [];
  const args = withoutGuesses(turn, tool, schema, named, [...invented, ...unsaid]);
  if (next?.unfinished && Object.keys(args).length === 0) return answer();

  let { key } = prepareCall(tool, args, turn.files);
  const misnamed = nameForId(args, key, seen);
  const id = misnamed && idNamed(String(args[misnamed]), misnamed, tool, seen);
  if (misnamed && id !== undefined) {
    args[misnamed] = id;
    key = prepareCall(tool, args, turn.files).key;
  } else if (misnamed && reads.length) return lookUp(misnamed);

  // A model that asks again for what it has is done, unless a call has just failed.
  if (!isMade(tool, key, seen)) return { kind: 'calls', calls: [{ name: tool.shownAs, arguments: args }] };
  return seen.turn.slice(-1).every(succeeded) ? answer() : among(choices.filter((other) => other !== tool));
}

export function guidedHop(turn: Turn, ask: Ask): Promise<Hop> {
  const asking = askingIn(turn);
  const { seen, narrowed } = asking;
  const choices = choicesFor(seen, narrowed);
  const halfDone = unfinishedCall(seen, narrowed);
  const question = halfDone ? finishQuestion(halfDone, choices) : choiceQuestion(asking, choices);
  return callAmong(turn, ask, choices, question);
}
