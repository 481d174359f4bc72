// The requests of a guided hop. Each adds one instruction to the conversation, which is dropped afterwards.
import type { Json } from '../../contract/meta.ts';
import { readAs, type ReadJson } from '../abilities/json-reply.ts';
import { isObject } from '../json.ts';
import type { Slip } from '../rules/rule.ts';
import { cutOff } from '../rules/while-writing/cut-off.ts';
import { droppedCallSlip } from '../rules/while-writing/dropped-call.ts';
import { runaway } from '../rules/while-writing/runaway.ts';
import { clipped } from '../sentences.ts';
import { grammarSchema, objectOf } from '../tools/compile-schema.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import { compileSoon } from '../tools/schema-faults.ts';
import type { Tool } from '../tools/toolbox.ts';
import { seenIn, type Turn } from '../turn/turn-state.ts';
import { generateJson } from '../turn/while-writing/generate.ts';
import type { Ask } from '../turn/while-writing/request.ts';

const CHOICE_BUDGET = 160;
/** A long message has its request at the start or the end. */
const HALF = 300;
const MOST_DESCRIBED = 8;

/** Thrown from any step of a guided hop, whose reply did not have its form. */
export class Slipped extends Error {
  readonly slip: Slip;

  constructor(slip: Slip) {
    super(slip.notice.text);
    this.slip = slip;
  }
}

const ends = (said: string) => `${clipped(said, HALF)} ${said.slice(-HALF).toWellFormed()}`;
export const quoted = ({ said }: Turn): string =>
  said ? `"${said.length > 2 * HALF ? ends(said) : said}"` : '(only the attachment)';

export async function askFor(turn: Turn, ask: Ask & { format: Json }, read?: ReadJson) {
  const { value, ...reply } = await generateJson(turn, ask, read);
  if (value) return { value, tokens: reply.tokens ?? [] };
  const slip = runaway(reply) ?? cutOff(reply, seenIn(turn), 'arguments');
  throw new Slipped(slip ?? droppedCallSlip('your reply did not have the form asked for'));
}

/** One of `values`, under `key`. With no grammar, a model may give a part of a `label: name` value, or call that tool outright. */
export async function pick(turn: Turn, instruction: string, key: string, values: string[]): Promise<string> {
  const format = objectOf({ [key]: { type: 'string', enum: values } });
  const { value } = await askFor(turn, { instruction, format, budget: CHOICE_BUDGET }, (reply) => {
    const given = reply[key] ?? reply.name;
    if (typeof given !== 'string') return undefined;
    const [chosen, rival] = values.includes(given)
      ? [given]
      : values.filter((one) => one.startsWith(`${given}: `) || one.endsWith(`: ${given}`));
    return chosen && !rival ? { [key]: chosen } : undefined;
  });
  return String(value[key]);
}

const described = ({ properties = {}, items }: PlainSchema): string[] => [
  ...Object.entries(properties).flatMap(([name, argument]) => [
    ...(argument.description && !argument.file ? [`${name}: ${clipped(argument.description, 100)}`] : []),
    ...(argument.enum && argument.enum.length <= MOST_DESCRIBED
      ? [`${name} is one of: ${argument.enum.join(', ')}`]
      : []),
    ...described(argument),
  ]),
  ...(items ? described(items) : []),
];

interface Filling {
  schema: PlainSchema;
  /** The references that an argument which takes a file may be. */
  files: string[];
  /** In place of the usual instruction. */
  how?: string;
}

export async function fillIn(turn: Turn, ask: Ask, tool: Tool, { schema, files, how }: Filling) {
  const names = Object.keys(schema.properties ?? {});
  if (!names.length) return {};
  const instruction = how
    ? `${how} Reply in compact JSON on one line.`
    : [
        ...described(schema).slice(0, MOST_DESCRIBED),
        `The person said: ${quoted(turn)}`,
        `Write the arguments for ${tool.shownAs} as compact JSON. Leave out any that the person did not give.`,
      ].join('\n');
  const format = grammarSchema(schema, turn.model.hidesNames, files);
  // A model fills the first `name` that it meets with the tool's own, unless it has just written that.
  const asked = names.includes('name') ? objectOf({ [tool.shownAs]: format }) : format;
  compileSoon(format, tool.schema);
  function readArguments(reply: Json) {
    const isCall = reply.name === tool.shownAs && 'arguments' in reply;
    const args = isCall ? reply.arguments : asked === format ? reply : reply[tool.shownAs];
    return isObject(args) ? readAs(format)(args) : undefined;
  }
  return (await askFor(turn, { ...ask, instruction, format: asked }, readArguments)).value;
}
