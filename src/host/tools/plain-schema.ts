// Ollama keeps only part of JSON Schema, and one odd schema fails the whole request. This rewrites any schema
// into that part, and says in the description whatever would be lost.
import type { Json } from '../../contract/meta.ts';
import { isObject } from '../json.ts';

export interface PlainSchema {
  type?: string;
  description?: string;
  enum?: unknown[];
  properties?: Record<string, PlainSchema>;
  required?: string[];
  items?: PlainSchema;
  /** From here on, for grammars and rules only: a prompt would drop them. */
  prefixItems?: PlainSchema[];
  minItems?: number;
  maxLength?: number;
  pattern?: string;
  format?: 'date';
  /** The argument takes a file. */
  file?: true;
}

const MAX_DEPTH = 12;

const LIMITS: Record<string, (value: string) => string> = {
  format: (value) => (value === '"date"' ? 'YYYY-MM-DD' : `format ${value}`),
  pattern: (value) => `matches ${value}`,
  minimum: (value) => `at least ${value}`,
  maximum: (value) => `at most ${value}`,
  exclusiveMinimum: (value) => `above ${value}`,
  exclusiveMaximum: (value) => `below ${value}`,
  multipleOf: (value) => `a multiple of ${value}`,
  minLength: (value) => (value === '1' ? '' : `at least ${value} characters`),
  maxLength: (value) => `at most ${value} characters`,
  minItems: (value) => `${value} or more`,
  maxItems: (value) => `at most ${value} items`,
  default: (value) => `default ${value}`,
};

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const isSafeBound = (value: unknown) =>
  typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER;

function resolve(root: Json, reference: string): unknown {
  const steps = reference.split('/').slice(1);
  return steps.reduce<unknown>(
    (node, step) =>
      typeof node === 'object' && node
        ? Reflect.get(node, step.replaceAll('~1', '/').replaceAll('~0', '~'))
        : undefined,
    reference.startsWith('#') ? root : undefined,
  );
}

function typeOfValue(value: unknown): string {
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

const joinText = (...parts: (string | undefined)[]) =>
  [...new Set(parts)].filter(Boolean).join(' ') || undefined;

/** One schema for values that fit `all` of two, or `any`. */
function merge(a: PlainSchema, b: PlainSchema, need: 'all' | 'any'): PlainSchema {
  const properties = { ...a.properties };
  for (const [name, schema] of Object.entries(b.properties ?? {})) {
    const other = Object.hasOwn(properties, name) ? properties[name] : undefined;
    properties[name] = other ? merge(other, schema, need) : schema;
  }
  const [inA, inB] = [new Set(a.required), new Set(b.required)];
  const either = a.enum && b.enum && [...new Set([...a.enum, ...b.enum])];
  const differs = need === 'any' && a.type && b.type && a.type !== b.type;
  if (differs) return { ...a, description: joinText(a.description, `Or: ${b.description ?? b.type}.`) };
  return {
    ...b,
    ...a,
    type: a.type ?? b.type,
    description: joinText(a.description, b.description),
    enum: need === 'any' ? either : (a.enum ?? b.enum),
    items: a.items ?? b.items,
    properties: a.properties || b.properties ? properties : undefined,
    required: [...(need === 'all' ? inA.union(inB) : inA.intersection(inB))],
  };
}

function ownKeywords(node: Json, descend: (child: unknown) => PlainSchema): PlainSchema {
  const values = ('const' in node ? [node.const] : asList(node.enum)).filter((value) => value !== null);
  const types = [node.type]
    .flat()
    .filter((type): type is string => typeof type === 'string' && type !== 'null');
  const implied = node.properties
    ? 'object'
    : node.items
      ? 'array'
      : values.length
        ? typeOfValue(values[0])
        : undefined;
  const type = types[0] ?? implied;
  const tuple = [...asList(node.prefixItems), ...asList(node.items)].map(descend);

  const notes = Object.entries(LIMITS)
    .filter(
      ([keyword]) =>
        keyword in node && !isSafeBound(node[keyword]) && !(keyword === 'pattern' && node.format),
    )
    .map(([keyword, say]) => say(JSON.stringify(node[keyword])));
  if (values.length && type !== 'string')
    notes.push(`one of ${values.map((value) => JSON.stringify(value)).join(', ')}`);
  if (types.length > 1) notes.push(types.join(' or '));
  if (tuple.length) notes.push(`in order: ${tuple.map((item) => item.description ?? item.type).join(', ')}`);
  if (isObject(node.additionalProperties) && !node.properties)
    notes.push(`any keys, each with ${descend(node.additionalProperties).type ?? 'any'} value`);
  const said = notes.filter(Boolean).join('; ');

  const children = Object.entries(isObject(node.properties) ? node.properties : {}).filter(
    ([, child]) => child !== false,
  );
  const marked = children
    .filter(([, child]) => isObject(child) && child.required === true)
    .map(([name]) => name);
  return {
    type,
    description: joinText(
      typeof node.description === 'string' ? node.description : undefined,
      said && `(${said})`,
    ),
    enum: values.length ? values : undefined,
    properties: node.properties
      ? Object.fromEntries(children.map(([name, child]) => [name, descend(child)]))
      : undefined,
    required: [...asList(node.required).filter((name) => typeof name === 'string'), ...marked],
    items: tuple.length
      ? tuple.reduce((a, b) => merge(a, b, 'any'))
      : isObject(node.items)
        ? descend(node.items)
        : undefined,
    ...(tuple.length > 0 && { prefixItems: tuple }),
    ...(typeof node.minItems === 'number' && { minItems: node.minItems }),
    ...(typeof node.maxLength === 'number' && { maxLength: node.maxLength }),
    ...(typeof node.pattern === 'string' && { pattern: node.pattern }),
    ...(node.format === 'date' && { format: 'date' }),
    ...(typeof node.contentMediaType === 'string' && { file: true }),
  };
}

function flatten(node: unknown, root: Json, followed: string[], depth: number): PlainSchema {
  if (!isObject(node) || depth > MAX_DEPTH) return {};
  const descend = (child: unknown) => flatten(child, root, followed, depth + 1);
  const parts = [ownKeywords(node, descend), ...asList(node.allOf).map(descend)];
  if (typeof node.$ref === 'string')
    parts.push(
      followed.includes(node.$ref)
        ? { type: 'object', description: 'The same shape, nested.' }
        : flatten(resolve(root, node.$ref), root, [...followed, node.$ref], depth + 1),
    );
  const choices = [...asList(node.anyOf), ...asList(node.oneOf)]
    .filter((choice) => !isObject(choice) || choice.type !== 'null')
    .map(descend);
  if (choices.length) parts.push(choices.reduce((a, b) => merge(a, b, 'any')));
  return parts.reduce((a, b) => merge(a, b, 'all'));
}

export function toPlainSchema(schema: Json): PlainSchema {
  const { properties = {}, required } = flatten(schema, schema, ['#'], 0);
  return { type: 'object', properties, required };
}

/** The names of the top-level arguments that take a file. */
export const fileArguments = (schema: PlainSchema): string[] =>
  Object.entries(schema.properties ?? {})
    .filter(([, argument]) => argument.file)
    .map(([name]) => name);

/** Every enum, at any depth. */
export const choiceListsIn = ({
  enum: values,
  items,
  prefixItems,
  properties = {},
}: PlainSchema): unknown[][] => [
  ...(values ? [values] : []),
  ...[...Object.values(properties), ...(prefixItems ?? (items ? [items] : []))].flatMap(choiceListsIn),
];
