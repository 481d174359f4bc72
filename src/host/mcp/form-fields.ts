import type { ElicitRequestFormParams, PrimitiveSchemaDefinition } from '@modelcontextprotocol/client';
import type { FormField } from '../../contract/elicitation.ts';
import type { Json } from '../../contract/meta.ts';

export interface Form {
  message: string;
  fields: FormField[];
  /** What an answer must fit. */
  schema: Json;
}

const FORMATS: Record<string, FormField['kind']> = { email: 'email', uri: 'url', date: 'date' };

function choicesOf(schema: PrimitiveSchemaDefinition): FormField['choices'] {
  const holder = schema.type === 'array' ? schema.items : schema;
  const labels = 'enumNames' in schema ? schema.enumNames : undefined;
  if ('enum' in holder) return holder.enum.map((value, at) => ({ value, label: labels?.[at] ?? value }));
  const titled = 'oneOf' in holder ? holder.oneOf : 'anyOf' in holder ? holder.anyOf : [];
  return titled.map((choice) => ({ value: choice.const, label: choice.title }));
}

function kindOf(schema: PrimitiveSchemaDefinition): FormField['kind'] {
  if (schema.type !== 'string') return schema.type === 'array' ? 'many' : schema.type;
  if (choicesOf(schema).length) return 'one';
  return ('format' in schema && schema.format && FORMATS[schema.format]) || 'text';
}

export const toForm = ({ message, requestedSchema }: ElicitRequestFormParams): Form => ({
  message,
  schema: requestedSchema,
  fields: Object.entries(requestedSchema.properties).map(([name, schema]) => ({
    name,
    title: schema.title ?? name,
    description: schema.description,
    required: requestedSchema.required?.includes(name) ?? false,
    kind: kindOf(schema),
    choices: choicesOf(schema),
    initial: schema.default,
  })),
});
