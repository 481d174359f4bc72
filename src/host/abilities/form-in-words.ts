// A grammar's schema as a form to fill in, which a small model follows better than the schema itself.
import type { Json } from '../../contract/meta.ts';
import { listed } from '../sentences.ts';
import { choiceListsIn, toPlainSchema, type PlainSchema } from '../tools/plain-schema.ts';

const BLANKS: Record<string, string> = {
  string: '"<text>"',
  integer: '<whole number>',
  number: '<number>',
  boolean: '<true or false>',
};

const spelled = (values: unknown[]) => values.map((value) => JSON.stringify(value)).join(' | ');

export function formInWords(format: Json): string {
  // A choice among forms is taught by the prompt's examples, and would be longer than they are.
  if (format.anyOf) return 'Reply with JSON alone, as in the examples.';
  const whole = toPlainSchema(format);
  const lists = choiceListsIn(whole)
    .filter((values) => values.length > 1)
    .map(spelled);
  // A list that every line of a long form repeats is given once.
  const repeated = [...new Set(lists.filter((list, at) => lists.indexOf(list) < at))];
  const optional = new Set<string>();

  function formOf(schema: PlainSchema): string {
    const { type = 'string', properties, required = [], items, prefixItems, enum: values } = schema;
    if (values) {
      const list = spelled(values);
      if (values.length === 1) return list;
      return repeated.includes(list) ? `<one of list ${repeated.indexOf(list) + 1}>` : `<one of ${list}>`;
    }
    if (prefixItems) return `[${prefixItems.map(formOf).join(', ')}]`;
    if (type === 'array') return `[${formOf(items ?? {})}, ...]`;
    if (!properties) return schema.format === 'date' ? '"<YYYY-MM-DD>"' : (BLANKS[type] ?? '{...}');
    const fields = Object.entries(properties).map(([name, field]) => {
      if (!required.includes(name)) optional.add(name);
      return `${JSON.stringify(name)}: ${formOf(field)}`;
    });
    return `{${fields.join(', ')}}`;
  }

  const form = formOf(whole);
  return [
    ...repeated.map((list, at) => `List ${at + 1}: ${list}`),
    `Reply with JSON alone, on one line, in this form: ${form}`,
    ...(optional.size ? [`Leave out ${listed([...optional])} where you have nothing for them.`] : []),
  ].join('\n');
}
