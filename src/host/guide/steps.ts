// A small model's way to any tool that has no form: choose it, name its records, and fill in the rest.
import type { Json } from '../../contract/meta.ts';
import { filtered } from '../json.ts';
import { likestFirst } from '../likeness/traits.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { requiredBy } from '../rules/before-call/missing-field.ts';
import type { Tool } from '../tools/toolbox.ts';
import { prepareCall } from '../turn/calls/prepare-call.ts';
import { seenIn, type Turn } from '../turn/turn-state.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { standsIn, wordsOf } from '../words.ts';
import { canComeNext, filesFor, hasWorked, isId, isMade, listedFor } from './facts.ts';
import { labelOf } from './prompt.ts';
import { fillIn, quoted } from './requests.ts';
import { chooseAmong } from './shortlist.ts';

const MOST_TRIES = 3;
const NAMED_TOOLS = 2;
const MOST_VALUES = 6;
/** A model that knows no id may write on without end. */
const SHORT = { maxLength: 100 };

export interface Step {
  tool: Tool;
  arguments: Json;
  /** Its form's, where it has one. */
  check?: string;
}

/** A person names the value that they want more often than the tool, so a short list of values is part of its label. */
function menuLabel(tool: Tool): string {
  const { properties = {}, required = [] } = tool.plain;
  const values = required.flatMap((name) => properties[name]?.enum ?? []);
  return values.length && values.length <= MOST_VALUES
    ? `${labelOf(tool)} (${values.join(', ')})`
    : labelOf(tool);
}

function chooseTool(turn: Turn, question: string, words: string, tools: Tool[], none: string) {
  const ranked = likestFirst(words, tools, (tool) => `${tool.title} ${menuLabel(tool)} ${tool.description}`);
  // A model that is shown "Move" splits its odds between that and "move", and the grammar counts only one.
  const lowered = (tool: Tool) =>
    menuLabel(tool).replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
  const items = ranked.map((tool) => ({ tool, label: lowered(tool), name: tool.shownAs }));
  return chooseAmong(turn, question, items, { label: none, name: 'answer' });
}

/** The read that lists real values for an argument that the model made up. `tool` waits for it, once in a turn. */
async function lookUp(turn: Turn, ask: Ask, tool: Tool, argument: string): Promise<Step | undefined> {
  if (turn.plan.waiting === tool.shownAs) return undefined;
  const seen = seenIn(turn);
  const reads = seen.tools.filter(
    (one) =>
      !one.write && one.server === tool.server && !one.plain.required?.some(isId) && canComeNext(one, seen),
  );
  const question = `You need the real ${argument} for ${quoted(turn)}. Which of these gives it?`;
  const words = `${argument} ${tool.title}`;
  const read = reads[1] ? (await chooseTool(turn, question, words, reads, 'none of them'))?.tool : reads[0];
  if (!read) return undefined;
  turn.plan.waiting = tool.shownAs;
  return read.plain.required?.length ? stepWith(turn, ask, read) : { tool: read, arguments: {} };
}

/** A model tends to take the record of the message before. So it is not asked where this one names a record, and has no word of another. */
async function recordFor(turn: Turn, tool: Tool, argument: string) {
  const listed = listedFor(tool, argument, seenIn(turn));
  const isSaid = standsIn(turn.said);
  const heard = listed.flatMap(({ called }) => wordsOf(called)).filter(isSaid);
  const named = listed.filter(({ called }) => isSaid(called) && heard.every(standsIn(called)));
  if (named.length === 1) return named[0];
  const ranked = likestFirst(turn.said, listed, ({ label, name }) => `${label} ${name}`);
  const question = `The person said: ${quoted(turn)}\nWhich ${argument} is for that?`;
  const chosen = await chooseAmong(turn, question, ranked, { label: 'none of these', name: 'none' });
  // After "none", a model would send the refused entry again. The person is asked before any such write.
  const mustTry = tool.write && !isId(argument) && hasAlternative(tool, seenIn(turn));
  return chosen ?? (mustTry ? ranked[0] : undefined);
}

export async function stepWith(turn: Turn, ask: Ask, tool: Tool): Promise<Step | undefined> {
  const seen = seenIn(turn);
  const { properties = {}, required = [] } = tool.plain;
  const named: Json = turn.plan.waiting === tool.shownAs ? { ...turn.plan.given } : {};
  for (const argument of required) {
    const chosen = await recordFor(turn, tool, argument);
    if (chosen) named[argument] = properties[argument]?.type === 'string' ? chosen.name : Number(chosen.name);
  }
  // While it is optional, a small model skips a field again that a refusal has just asked for.
  const demanded = seen.turn.flatMap((one) =>
    one.tool === tool.shownAs && one.status === 'refused' ? requiredBy(one, tool.plain) : [],
  );
  const open = Object.entries(properties).filter(([name]) => !(name in named));
  const schema = {
    ...tool.plain,
    properties: Object.fromEntries(open.map(([key, one]) => [key, isId(key) ? { ...SHORT, ...one } : one])),
    required: [...required, ...demanded],
  };
  const given = await fillIn(turn, ask, tool, { schema, files: filesFor(tool, seen) });

  const results = [...seen.earlier, ...seen.turn].filter(succeeded).map(({ result }) => result);
  const [isSaid, wasTold] = [standsIn(turn.said), standsIn([turn.said, ...results].join('\n'))];
  const isMadeUp = (name: string, value: unknown) => isId(name) && !wasTold(value);
  const unknown = required.find((name) => name in given && isMadeUp(name, given[name]));
  const meant = filtered(
    given,
    (name, one) => !isMadeUp(name, one) && (one !== '' || required.includes(name)),
  );
  // A made-up id may be another record's, so it is looked up. Asked again, a model would copy that record's old values.
  turn.plan.given = filtered(given, (name, one) => !isId(name) && one && isSaid(one));
  return unknown ? lookUp(turn, ask, tool, unknown) : { tool, arguments: { ...meant, ...named } };
}

const recordNamed = (turn: Turn, tool: Tool, words: string) =>
  listedFor(tool, 'id', seenIn(turn)).find(({ called }) => standsIn(words)(called));

/** Another server, which has listed a record which these words name. */
export const serverNaming = (turn: Turn, words: string) =>
  turn.toolbox.tools.find((one) => one.origin === 'server' && recordNamed(turn, one, words))?.server;

/** Examples draw every message to their own server. So where there are others, the model first says which is meant. */
export async function otherServerMeant(turn: Turn, own: { server: string; label: string }) {
  const tools = turn.toolbox.tools.filter((one) => one.origin === 'server' && one.server !== own.server);
  const servers = [...Map.groupBy(tools, ({ server }) => server)].map(([name, its]) => {
    const named = recordNamed(turn, its[0]!, turn.said);
    const jobs = likestFirst(turn.said, its, menuLabel).slice(0, NAMED_TOOLS).map(labelOf).join('; ');
    return { name, label: `${named ? `${named.called}, in ` : ''}${name} (${jobs})` };
  });
  const question = `The person said: ${quoted(turn)}\nWhich of these is it about?`;
  return (await chooseAmong(turn, question, servers, { label: own.label, name: 'answer' }))?.name;
}

/** `job` is the model's own word for what is wanted. */
export async function firstStep(turn: Turn, ask: Ask, { job = '', server = '' } = {}) {
  const seen = seenIn(turn);
  const tools = seen.tools.filter((tool) => canComeNext(tool, seen) && (!server || tool.server === server));
  const question = `The person said: ${quoted(turn)}\nWhich is the first step for that?`;
  const chosen = await chooseTool(turn, question, `${job} ${turn.said}`, tools, 'only talk, with no step');
  return chosen && stepWith(turn, ask, chosen.tool);
}

/** A call that failed on one entry of a list, such as a service that is down, may work with another. No other record will do for an id. */
function hasAlternative(tool: Tool, seen: Seen): boolean {
  const tries = seen.turn.filter((one) => one.tool === tool.shownAs && one.status === 'refused');
  const isOpen = (argument: string) => !isId(argument) && listedFor(tool, argument, seen).length > 0;
  const mayTry = tries.length > 0 && tries.length < MOST_TRIES && !hasWorked(tool, seen);
  return mayTry && Boolean(tool.plain.required?.some(isOpen));
}

/** Words with no figure that were refused as an id are the record's name. */
const isGiven = (argument: string, value: unknown, { said }: Turn) =>
  standsIn(said)(value) && (!isId(argument) || /\d/.test(String(value)));

/** A guided request has no chance in it, so a call that is made already would only come again. */
export const isRepeat = (turn: Turn, { tool, arguments: args }: Step) =>
  isMade(tool, prepareCall(tool, args, turn.files).key, seenIn(turn));

export async function nextStep(turn: Turn, ask: Ask): Promise<Step | undefined> {
  const seen = seenIn(turn);
  const again = seen.tools.find((tool) => hasAlternative(tool, seen));
  if (again) return stepWith(turn, ask, again);
  const last = seen.turn.at(-1)!;
  const failed = !seen.turn.some(succeeded) && seen.tools.find(({ shownAs }) => shownAs === last.tool);
  const madeUp = failed && failed.plain.required?.find((name) => !isGiven(name, last.arguments[name], turn));
  const read = madeUp && last.status === 'refused' && (await lookUp(turn, ask, failed, madeUp));
  if (read) return read;
  let tools = seen.tools.filter((tool) => canComeNext(tool, seen) && tool.server === last.server);
  const question = `The person said: ${quoted(turn)}\nWhich is the next step for that?`;
  // After a read alone, a model takes "done" for true.
  const hasWritten = seen.turn.some(({ write }) => write) || !tools.some(({ write }) => write);
  const none = hasWritten ? 'all of it is done, so tell them' : 'they only asked to look, so tell them';
  for (;;) {
    const chosen = await chooseTool(turn, question, turn.said, tools, none);
    const step = chosen && (await stepWith(turn, ask, chosen.tool));
    if (!step || !isRepeat(turn, step)) return step;
    // Its second choice is a weak one, so it may only read.
    tools = tools.filter((tool) => tool !== chosen.tool && !tool.write);
  }
}
