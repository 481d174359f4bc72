import { z } from 'zod';
import type { Json, NextCall, Tool } from './tool.ts';

/** Limits cost prompt tokens, and the books check them anyway. */
const UNSAID =
  'minimum maximum minLength maxLength minItems maxItems pattern format additionalProperties'.split(' ');

export function jsonSchema(shape: z.ZodObject): Json {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(shape, {
    io: 'input',
    override({ jsonSchema: part }) {
      for (const keyword of UNSAID) delete part[keyword];
    },
  });
  return schema;
}

/** A tool as `tools/list` gives it. */
export function listed(tool: Tool) {
  const readOnly = tool.kind === 'read';
  return {
    name: tool.name,
    title: tool.title,
    description: tool.description,
    inputSchema: { ...jsonSchema(tool.listed), type: 'object' as const },
    outputSchema: { ...jsonSchema(tool.output), type: 'object' as const },
    annotations: {
      readOnlyHint: readOnly,
      idempotentHint: readOnly,
      destructiveHint: tool.kind === 'destroy' || tool.kind === 'restore',
      openWorldHint: false,
    },
    _meta: {
      hostel: {
        module: tool.module,
        ...(tool.needs && { needs: tool.needs }),
        ...(tool.kind === 'propose' && { proposes: true }),
        ...(tool.when && { when: tool.when }),
        ...(tool.applies && { applies: true }),
        ...(tool.personOnly === 'call' && { personOnly: true }),
      },
    },
  };
}

export const oneOf = (values: readonly string[]) => ({ type: 'string', enum: [...new Set(values)] });

export const objectOf = (properties: Json, required: string[]) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

/** A tool's own schema, with some arguments limited to real values. Nothing, if one of them has none. */
export function narrowed(tool: Tool, choices: Record<string, string[]>): NextCall[] {
  if (Object.values(choices).some((values) => values.length === 0)) return [];
  const schema = jsonSchema(tool.listed);
  const limited = Object.entries(choices).map(([argument, values]) => [argument, oneOf(values)]);
  const properties = { ...(schema.properties as Json), ...Object.fromEntries(limited) };
  return [{ tool: tool.name, schema: { ...schema, properties } }];
}
