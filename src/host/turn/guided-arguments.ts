// What a guided model is asked to fill in, and what is kept of it. A small model fills whatever it is shown.
import type { Json, NextCall } from '../../contract/meta.ts';
import { isObject } from '../json.ts';
import { requiredBy } from '../rules/before-call/missing-field.ts';
import type { Seen } from '../rules/rule.ts';
import { choicesIn, toPlainSchema, type PlainSchema } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';
import { namedIn, standsIn, wordCount } from '../words.ts';

const SHORT_MESSAGE = 8;
const CODE = 3;

const SPEAKS_OF_TIME =
  /\b(20\d\d|\d+(st|nd|rd|th)|\d+[-/.]\d+[-/.]\d+|\d+\/\d+|q[1-4]|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|\w*days?|tomorrow|tonight|weeks?|weekend|months?|quarters?|years?|ytd|spring|summer|autumn|fall|winter|since|then|period)\b/i;

const TERMS = /(^|_)(days|terms)$/;
const SPEAKS_OF_TERMS =
  /\b(net ?\d+|terms?|due|immediate(ly)?|receipt|up ?front|\w*days?|weeks?|fortnight|months?)\b/i;

const PAGING = /^(limit|offset)$/;
const SPEAKS_OF_MORE = /\b(\d+|more|next|rest|others|first|last)\b/i;

export const IDENTIFIER = /(^|_)(id|reference|email)$|[a-z]Id$/;

/** The few words after a "not" or an "instead of" give the value that is replaced. */
const REPLACED = /(\bnot|n['’]t|\binstead of|\brather than)( (be|an?|in|under))* [^\s,.;]+/gi;

/**
 * Where a correction is about one subject at most, each value that the message spells out alone is the one.
 * Left free, a small model may write back the value that the message replaces.
 */
function asSpelledOut(item: PlainSchema, said: string): PlainSchema {
  const isSpelled = standsIn(said.replace(REPLACED, ' '));
  const choices = Object.entries(item.properties ?? {}).flatMap(([name, { enum: values }]) =>
    values ? [{ name, values, spelled: values.filter(isSpelled) }] : [],
  );
  const [isNamed, isCovered] = [namedIn(said), namedIn(choices.flatMap(({ spelled }) => spelled).join(' '))];
  const [subject] = choices;
  const inPart = subject?.values.filter((value) => isNamed(value) && !isCovered(value)) ?? [];
  if (inPart.length + (subject?.spelled.length ?? 0) > 1) return item;
  const narrowed = choices.flatMap(({ name, spelled }) =>
    spelled.length === 1 ? [[name, { type: 'string', enum: spelled }] as const] : [],
  );
  return { ...item, properties: { ...item.properties, ...Object.fromEntries(narrowed) } };
}

/** An optional yes-or-no is asked for only where the message has a word of its description. */
function withoutIdleFlags(item: PlainSchema, said: string): PlainSchema {
  const isNamed = namedIn(said);
  const kept = Object.entries(item.properties ?? {}).filter(
    ([name, { type, description }]) =>
      type !== 'boolean' || !description || item.required?.includes(name) || isNamed(description),
  );
  return item.properties ? { ...item, properties: Object.fromEntries(kept) } : item;
}

const isDate = ({ format, description = '' }: PlainSchema) =>
  format === 'date' || description.includes('YYYY-MM-DD');

/**
 * The arguments to ask for. An optional date or term is left out when the message speaks of none, paging when it asks
 * for no more, and an optional list of corrections when the message is short and names none of its choices.
 */
export function argumentsFor(tool: Tool, seen: Seen, next?: NextCall): PlainSchema {
  const { said } = seen;
  const own = next ? toPlainSchema(next.schema) : tool.plain;
  // While it is optional, a small model skips a field again that a refusal has just asked for.
  const demanded = seen.turn.flatMap((one) =>
    one.tool === tool.shownAs && one.status === 'refused' ? requiredBy(one, own) : [],
  );
  const schema = demanded.length
    ? { ...own, required: [...new Set([...(own.required ?? []), ...demanded])] }
    : own;
  function wanted(name: string, argument: PlainSchema): boolean {
    if (!tool.write && PAGING.test(name))
      return SPEAKS_OF_MORE.test(said) || seen.turn.some((one) => one.tool === tool.shownAs);
    if (TERMS.test(name) && !argument.items) return SPEAKS_OF_TERMS.test(said);
    if (isDate(argument)) return SPEAKS_OF_TIME.test(said);
    const choices =
      next?.when && argument.items && wordCount(said) <= SHORT_MESSAGE ? choicesIn(argument) : [];
    return !choices.length || choices.some(namedIn(said));
  }
  const kept = Object.entries(schema.properties ?? {}).filter(
    ([name, argument]) => schema.required?.includes(name) || wanted(name, argument),
  );
  const asked = kept.map(([name, argument]) =>
    next?.when && argument.items
      ? ([name, { ...argument, items: asSpelledOut(withoutIdleFlags(argument.items, said), said) }] as const)
      : ([name, argument] as const),
  );
  return { ...schema, properties: Object.fromEntries(asked) };
}

/** The arguments that hold an id, a reference or an address that stands nowhere in `known`, the text that the model was given. */
export function madeUp(args: Json, schema: PlainSchema, known: () => string): string[] {
  const identifiers = Object.entries(args).filter(
    ([name, value]) =>
      IDENTIFIER.test(name) &&
      !schema.properties?.[name]?.enum &&
      (typeof value === 'string' || typeof value === 'number'),
  );
  if (!identifiers.length) return [];
  const wasGiven = standsIn(known());
  return identifiers.flatMap(([name, value]) => (wasGiven(value) ? [] : [name]));
}

/**
 * The filters of a read whose words the person never used. One such filter empties the result. Free text stays where
 * nothing else was named, since it may be the model's word for what they meant.
 */
export function unaskedFilters(args: Json, { properties = {} }: PlainSchema, said: string): string[] {
  const isNamed = namedIn(said);
  const filters = Object.keys(args).filter(
    (name) => typeof args[name] === 'string' && !IDENTIFIER.test(name) && !isDate(properties[name] ?? {}),
  );
  const unasked = filters.filter((name) => !isNamed(args[name]));
  return unasked.length < filters.length ? unasked : unasked.filter((name) => properties[name]?.enum);
}

/** The free text that has no word of the message. A code, such as a country's, stands for other words. */
export function unsaidText(args: Json, { properties = {} }: PlainSchema, said: string): string[] {
  const isNamed = namedIn(said);
  return Object.entries(args).flatMap(([name, value]) => {
    const argument = properties[name] ?? {};
    const isFree = typeof value === 'string' && value.length > CODE && !argument.enum && !isDate(argument);
    return isFree && !isNamed(value) ? [name] : [];
  });
}

const withLists = (args: Json, trim: (list: unknown[]) => unknown[]): Json =>
  Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, Array.isArray(value) ? trim(value) : value]),
  );

/** Whether the message names one of an item's leading `fields`. */
function namesItem(said: string, fields: number) {
  const isNamed = namedIn(said);
  return (item: unknown) => !isObject(item) || Object.values(item).slice(0, fields).some(isNamed);
}

/** A small model invents a proposal's items before it has seen the real ones. */
export const namedItems = (args: Json, said: string) =>
  withLists(args, (items) => items.filter(namesItem(said, 1)));

/** It lists a whole proposal again as corrections. A lone one stays, since the person may have described it. */
export const namedCorrections = (args: Json, said: string) =>
  withLists(args, (items) => (items.length > 1 ? items.filter(namesItem(said, 2)) : items));
