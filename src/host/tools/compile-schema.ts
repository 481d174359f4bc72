// A plain schema as a model is shown it, as a grammar enforces it, and the way back for the call.
import type { Json } from '../../contract/meta.ts';
import { isObject } from '../json.ts';
import type { PlainSchema } from './plain-schema.ts';

/** Gemma's template drops arguments with these names, at any depth, and its parser drops odd ones. */
const HIDDEN = new Set(['description', 'type', 'properties', 'required', 'nullable']);

/** A grammar spells a bound out character by character, so a long one is left to the check afterwards. */
const LONGEST_BOUND = 100;
/** A grammar fails on much of a regular expression. It can take plain words, and then one class a bounded number of times. */
const SIMPLE_PATTERN = /^\^(?:[a-z ]\??)+\[(?:a-z|A-Z|0-9|[ &])+-?\]\{\d,\d\d\}\$$/;

interface Argument {
  name: string;
  shown: string;
  schema: PlainSchema;
}

function argumentsOf({ properties = {} }: PlainSchema, rename: boolean): Argument[] {
  const taken = new Set([...Object.keys(properties), ...HIDDEN]);
  return Object.entries(properties).map(([name, schema]) => {
    if (!rename || (/^\w+$/.test(name) && !HIDDEN.has(name))) return { name, shown: name, schema };
    let shown = name.replace(/\W/g, '_');
    while (taken.has(shown)) shown += '_';
    taken.add(shown);
    return { name, shown, schema };
  });
}

function objectParts(schema: PlainSchema, rename: boolean, compile: (argument: Argument) => Json): Json {
  if (!schema.properties) return {};
  const all = argumentsOf(schema, rename);
  const required = all.filter(({ name }) => schema.required?.includes(name)).map(({ shown }) => shown);
  return {
    properties: Object.fromEntries(all.map((argument) => [argument.shown, compile(argument)])),
    ...(required.length > 0 && { required }),
  };
}

export function promptSchema(schema: PlainSchema, rename: boolean): Json {
  const { type, description, items } = schema;
  return {
    ...(type && { type }),
    ...(description && { description }),
    ...(schema.enum && type === 'string' && { enum: schema.enum }),
    ...(items && { items: promptSchema(items, rename) }),
    ...objectParts(schema, rename, ({ name, shown, schema: child }) => {
      // Refusals use the server's own name for it.
      const note = shown === name ? '' : `This is "${name}".`;
      return promptSchema({ ...child, description: `${note} ${child.description ?? ''}`.trim() }, rename);
    }),
  };
}

/** For a request's `format`. An argument that takes a file is limited to `references`, where there are any. */
export function grammarSchema(schema: PlainSchema, rename: boolean, references: string[]): Json {
  const compile = (child: PlainSchema) => grammarSchema(child, rename, references);
  const { type, format, items, prefixItems, minItems, maxLength, pattern } = schema;
  if (schema.file && references.length) return { type: 'string', enum: references };
  if (schema.enum) return { type, enum: schema.enum };
  if (prefixItems)
    return {
      type,
      prefixItems: prefixItems.map(compile),
      minItems: prefixItems.length,
      maxItems: prefixItems.length,
    };
  return {
    ...(type && { type }),
    ...(format && { format }),
    ...(items && { items: compile(items) }),
    ...(minItems && { minItems }),
    ...(maxLength && maxLength <= LONGEST_BOUND && { maxLength }),
    ...(pattern && SIMPLE_PATTERN.test(pattern) && { pattern }),
    ...objectParts(schema, rename, (argument) => compile(argument.schema)),
    ...(schema.properties && { additionalProperties: false }),
  };
}

function restore(value: unknown, schema: PlainSchema | undefined): unknown {
  if (!schema) return value;
  if (Array.isArray(value)) return value.map((item) => restore(item, schema.items));
  return isObject(value) ? restoreNames(value, schema) : value;
}

/** Arguments under the server's own names. */
export function restoreNames(args: Json, schema: PlainSchema): Json {
  const all = argumentsOf(schema, true);
  return Object.fromEntries(
    Object.entries(args).map(([key, value]) => {
      const argument = all.find(({ name, shown }) => key === shown || key === name);
      return [argument?.name ?? key, restore(value, argument?.schema)];
    }),
  );
}

export const objectOf = (properties: Json, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
