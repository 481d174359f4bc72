// Gets JSON of a given form from a model: under a grammar where the runtime has them, and otherwise by asking in words.
import type { Json } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import type { ModelRequest } from '../model/runtime.ts';
import type { Reply } from '../rules/rule.ts';
import { trailsOff } from '../rules/while-writing/runaway.ts';
import { fitsFormat } from '../tools/schema-faults.ts';
import { isRefused, sendAdapted, type Line } from './adapted.ts';
import { formInWords } from './form-in-words.ts';
import { lacksGrammars, type Abilities } from './remembered.ts';

type JsonRequest = ModelRequest & { format: Json };

/** Without `value`, the reply did not have the form. */
type JsonReply = Reply & { value?: Json };

/** Gives the value that a reply's JSON stands for, unless it has the wrong form. A call comes as `{name, arguments}`. */
export type ReadJson = (written: Json) => Json | undefined;

/** A runtime may sort a schema's keys, and a model with no grammar writes them as it likes. */
function inOrderOf(schema: unknown, value: unknown): unknown {
  if (!isObject(schema)) return value;
  const { items, prefixItems, properties } = schema;
  if (Array.isArray(value))
    return value.map((item, at) => inOrderOf(Array.isArray(prefixItems) ? prefixItems[at] : items, item));
  return isObject(value) && isObject(properties) ? withKeysOf(properties, value) : value;
}

function withKeysOf(properties: Json, value: Json): Json {
  const given = Object.keys(properties).filter((key) => Object.hasOwn(value, key));
  return Object.fromEntries(given.map((key) => [key, inOrderOf(properties[key], value[key])]));
}

export const readAs =
  (format: Json): ReadJson =>
  (written) => {
    if (!fitsFormat(format, written)) return undefined;
    return isObject(format.properties) ? withKeysOf(format.properties, written) : written;
  };

/** Runtimes put it in the text, in the thinking, in a call, or nowhere but the raw tokens. */
function valueIn({ text, thinking, raw, calls, finish }: Reply, read: ReadJson): Json | undefined {
  if (finish?.reason !== 'stop') return undefined;
  const braced = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const written: unknown[] = [...calls, ...(text.trim() ? [braced] : [thinking, raw]).map(parseJson)];
  return written.filter(isObject).map(read).find(Boolean);
}

async function askOnce(line: Line, request: ModelRequest, read: ReadJson): Promise<JsonReply> {
  const { hidesJson = false, logprobs = true } = line.known.abilities;
  const reply = await sendAdapted(line, { ...request, logprobs: hidesJson || Boolean(request.rivals) });
  const value = valueIn(reply, read);
  const isBlank = reply.finish?.reason === 'stop' && !(reply.text + reply.thinking).trim();
  if (value || !isBlank || hidesJson || !logprobs || !request.tools.length) return { ...reply, value };
  const again = await sendAdapted(line, { ...request, logprobs: true });
  const hidden = valueIn(again, read);
  if (hidden) await line.known.learn({ hidesJson: true });
  return { ...again, value: hidden };
}

/** Nothing in it hints at the form, so only a grammar can bring this reply about. */
const TRIAL = {
  said: 'Say hello.',
  budget: 40,
  format: {
    type: 'object',
    properties: { bird: { type: 'string', enum: ['heron'] } },
    required: ['bird'],
    additionalProperties: false,
  },
};

/** A reply that breaks off may be a passing fault, and shows nothing. */
function verdictOn(reply: JsonReply): Abilities['schema'] {
  if (reply.value) return 'obeys';
  return reply.finish || trailsOff(reply) ? 'ignores' : undefined;
}

/** In place of a request's last message, so that the runtime's cache of the rest holds. */
export async function trySchema(line: Line, request: ModelRequest): Promise<Abilities['schema']> {
  const { said, ...trial } = TRIAL;
  const messages = request.messages.with(-1, { role: 'user', content: said });
  const schema = await askOnce(line, { ...request, ...trial, messages }, readAs(trial.format)).then(
    verdictOn,
    (error: unknown) => (isRefused(error) ? ('refuses' as const) : Promise.reject(error)),
  );
  if (schema) await line.known.learn({ schema });
  return schema;
}

function inWords({ messages, ...request }: JsonRequest): ModelRequest {
  const content = `${messages.at(-1)?.content}\n${formInWords(request.format)}`;
  return { ...request, messages: messages.with(-1, { role: 'user', content }), inWords: true };
}

/** The request's last message is its instruction. */
export async function askForJson(
  line: Line,
  request: JsonRequest,
  read = readAs(request.format),
): Promise<JsonReply> {
  const { known } = line;
  const ask = (asked: ModelRequest) => askOnce(line, asked, read);
  if (lacksGrammars(known.abilities)) return ask(inWords(request));
  const reply = await ask(request).catch((error: unknown) =>
    isRefused(error) ? undefined : Promise.reject(error),
  );
  if (reply?.value || reply?.broke === 'stall') return reply;
  // One reply may fail for reasons of its own, so only a trial tells of the runtime.
  const schema = known.abilities.schema ?? (await trySchema(line, request)) ?? 'obeys';
  return reply && schema === 'obeys' && !trailsOff(reply) ? reply : ask(inWords(request));
}
