// Checks a call's arguments and names every fault, in the patterns that clients of this interface know.
import { z } from 'zod';
import { REQUIRED } from './fields.ts';
import { refuse, refuseFaults } from './refusal.ts';
import { fault, type Fault } from './remark.ts';
import type { Json, Tool } from './tool.ts';

const EXPECTED: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  number: 'a number',
  string: 'text',
};

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function checkArguments(tool: Tool, raw: Json): Json {
  const args = withoutBlanks(raw, tool.accepted);
  const parsed = tool.accepted.safeParse(args, { reportInput: true });
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) =>
      faultOf(issue, `${tool.name}: ${describe(issue, tool.accepted)}`),
    );
    refuseFaults([...new Map(faults.map((one) => [one.text, one])).values()]);
  }
  const { from, to } = args;
  if (typeof from === 'string' && typeof to === 'string' && [from, to].every(isDay) && from > to) {
    refuse('invalid', `${tool.name}: from (${from}) is after to (${to}).`, { field: 'from' });
  }
  return parsed.data ?? {};
}

const isDay = (value: string) => z.iso.date().safeParse(value).success;

/** Null and empty text mean "not given", except in a field that empty text clears. */
function withoutBlanks(args: Json, schema: z.ZodObject): Json {
  const entries = Object.entries(args).flatMap(([key, value]): [string, unknown][] => {
    const field = Object.hasOwn(schema.shape, key) ? (schema.shape[key] as z.ZodType) : undefined;
    if (key === '' || key === '_reason' || value === null) return [];
    if (value === '' && !field?.safeParse('').success) return [];
    const row = rowSchema(field);
    if (!row || !Array.isArray(value)) return [[key, value]];
    return [[key, value.map((item: unknown) => (isObject(item) ? withoutBlanks(item, row) : item))]];
  });
  return Object.fromEntries(entries);
}

function rowSchema(field: unknown): z.ZodObject | undefined {
  const inner = field instanceof z.ZodOptional ? field.unwrap() : field;
  return inner instanceof z.ZodArray && inner.element instanceof z.ZodObject ? inner.element : undefined;
}

function faultOf(issue: z.core.$ZodIssue, text: string): Fault {
  if (issue.code === 'unrecognized_keys')
    return fault('unknown-argument', text, { field: [...issue.path, issue.keys[0]].join('.') });
  const absent = issue.input === undefined || issue.message === REQUIRED;
  return fault(absent ? 'missing' : 'invalid', text, { field: issue.path.join('.') });
}

function describe(issue: z.core.$ZodIssue, schema: z.ZodObject): string {
  const [argument, index, field] = issue.path.map(String);
  if (argument === undefined) {
    const unknown = issue.code === 'unrecognized_keys' ? issue.keys.join(', ') : '';
    return `unknown argument(s) ${unknown}. It takes: ${Object.keys(schema.shape).join(', ') || 'nothing'}.`;
  }
  if (index === undefined) return `${argument} ${issue.input === undefined ? REQUIRED : complaint(issue)}.`;

  const place = `${argument}[${Number(index) + 1}]`;
  const row = rowSchema(schema.shape[argument]);
  if (!row) return `${place} ${complaint(issue)}.`;
  const fields = Object.keys(row.shape);
  const required = fields.filter((name) => !(row.shape[name] instanceof z.ZodOptional));
  const takes = `Each row takes: ${fields.join(', ')} (${required.join(', ')} required).`;
  if (issue.code === 'unrecognized_keys')
    return `${place} has unknown field(s) ${issue.keys.join(', ')}. ${takes}`;
  if (field === undefined) return `${place} must be an object with ${fields.join(', ')}.`;
  if (issue.input === undefined) return `${place} has no ${field}. ${takes}`;
  return `${place}.${field} ${complaint(issue)}.`;
}

function complaint(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  const isOurs = /^[a-z]/.test(issue.message);
  if (issue.code === 'invalid_type' && !isOurs)
    return `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
  return issue.message;
}
