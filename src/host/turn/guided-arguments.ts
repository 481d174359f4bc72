// What a guided model is asked to fill in, and what is kept of it. A small model fills whatever it is shown.
import type { Json, NextCall } from '../../contract/meta.ts';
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
  return { ...schema, properties: Object.fromEntries(kept) };
}

/** The arguments that hold an id, a reference or an address that stands nowhere in `known`, the text that the model was given. */
export function madeUp(args: Json, schema: PlainSchema, known: string): string[] {
  const whole = (text: string) =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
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
