// What a guided model is asked to fill in, and what is kept of it. A small model fills whatever it is shown.
import type { Json, NextCall } from '../../contract/meta.ts';
import { isObject } from '../json.ts';
import type { Seen } from '../rules/rule.ts';
import { toPlainSchema, type PlainSchema } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';

const SHORT_MESSAGE = 8;

const SPEAKS_OF_TIME =
  /\b(20\d\d|\d+(st|nd|rd|th)|\d+[-/.]\d+[-/.]\d+|\d+\/\d+|q[1-4]|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|\w*days?|tomorrow|tonight|weeks?|weekend|months?|quarters?|years?|ytd|spring|summer|autumn|fall|winter|since|then|period)\b/i;

const IDENTIFIER = /(^|_)(id|reference|email)$|[a-z]Id$/;

const stems = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.slice(0, 4));

const choicesIn = ({ enum: values = [], items, properties = {} }: PlainSchema): unknown[] => [
  ...values,
  ...[...Object.values(properties), ...(items ? [items] : [])].flatMap(choicesIn),
];

const whole = (text: string) => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `;

/**
 * Where a message spells out one value for each choice of a correction, and names no other, that is the correction.
 * Left free, a small model may write back the value that the message replaces.
 */
function asSpelledOut(item: PlainSchema, said: string, isNamed: (choice: unknown) => boolean): PlainSchema {
  const choices = Object.entries(item.properties ?? {}).flatMap(([name, { enum: values }]) => {
    const spelled = values?.filter((value) => whole(said).includes(whole(String(value))));
    return values && spelled ? [{ name, values, spelled }] : [];
  });
  const spelledWords = choices.flatMap(({ spelled }) => stems(spelled.join(' ')));
  const isOther = (value: unknown) =>
    isNamed(value) && !stems(String(value)).some((stem) => spelledWords.includes(stem));
  const [subject] = choices;
  if (!choices.every(({ spelled }) => spelled.length === 1) || subject?.values.some(isOther)) return item;
  const narrowed = choices.map(({ name, spelled }) => [name, { type: 'string', enum: spelled }] as const);
  return { ...item, properties: { ...item.properties, ...Object.fromEntries(narrowed) } };
}

const isDate = ({ format, description = '' }: PlainSchema) =>
  format === 'date' || description.includes('YYYY-MM-DD');

/**
 * The arguments to ask for. An optional date is left out when the message speaks of no time, and an optional list
 * of corrections when the message is short and names none of its choices.
 */
export function argumentsFor(tool: Tool, { said }: Seen, next?: NextCall): PlainSchema {
  const schema = next ? toPlainSchema(next.schema) : tool.plain;
  const words = stems(said);
  const isNamed = (choice: unknown) =>
    stems(String(choice)).some((stem) => stem.length > 2 && stem !== 'and' && words.includes(stem));
  function wanted(argument: PlainSchema): boolean {
    if (isDate(argument)) return SPEAKS_OF_TIME.test(said);
    const choices = next?.when && argument.items && words.length <= SHORT_MESSAGE ? choicesIn(argument) : [];
    return !choices.length || choices.some(isNamed);
  }
  const kept = Object.entries(schema.properties ?? {}).filter(
    ([name, argument]) => schema.required?.includes(name) || wanted(argument),
  );
  const asked = kept.map(([name, argument]) =>
    next?.when && argument.items
      ? ([name, { ...argument, items: asSpelledOut(argument.items, said, isNamed) }] as const)
      : ([name, argument] as const),
  );
  return { ...schema, properties: Object.fromEntries(asked) };
}

/** The arguments that hold an id, a reference or an address that stands nowhere in `known`, the text that the model was given. */
export function madeUp(args: Json, schema: PlainSchema, known: string): string[] {
  const given = whole(known);
  return Object.entries(args).flatMap(([name, value]) =>
    IDENTIFIER.test(name) &&
    !schema.properties?.[name]?.enum &&
    (typeof value === 'string' || typeof value === 'number') &&
    !given.includes(whole(String(value)))
      ? [name]
      : [],
  );
}

/** Lists without the items whose subject the message does not name. Before it has seen the real ones, a small model invents them. */
export function onlyNamed(args: Json, { said }: Seen): Json {
  const words = stems(said);
  const isNamed = (item: unknown) =>
    !isObject(item) ||
    stems(String(Object.values(item)[0])).some((stem) => stem.length > 2 && words.includes(stem));
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, Array.isArray(value) ? value.filter(isNamed) : value]),
  );
}
