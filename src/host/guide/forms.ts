// The forms that a small model may answer a message with: a server's, and the host's own for everything else.
import type { Example, Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import { isObject } from '../json.ts';
import type { ModelCall, Token } from '../model/runtime.ts';
import { grammarSchema } from '../tools/compile-schema.ts';
import { toPlainSchema } from '../tools/plain-schema.ts';

/** The job is said in English, whatever the message's language, and then ranks the tools. */
export const OTHER: Form = {
  name: 'other',
  title: 'Something else',
  tool: '',
  fixed: {},
  fields: { job: { type: 'string', maxLength: 60 } },
};

export type Filled = Omit<Example, 'said'>;

/** Some runtimes sort a grammar's keys. With every key sorted, the examples show the order that any of them enforces. */
function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, inner]) => [key, sorted(inner)]));
}

export const written = ({ form, fields, then }: Filled): string =>
  JSON.stringify({ [form]: sorted(fields), then });

export const objectOf = (properties: Json, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

/** `files` are the references that a field which takes a file may be. */
export function formGrammar(open: Form[], all: Form[], files: string[]): Json {
  const then = { type: 'string', enum: all.map(({ name }) => name) };
  const anyOf = open.map(({ name, fields }) => {
    const own = grammarSchema(toPlainSchema({ properties: sorted(fields) }), false, files);
    return objectOf({ [name]: own, then }, [name]);
  });
  return { anyOf };
}

export function readFilled(forms: Form[], { then, ...rest }: Json): Filled | undefined {
  const [[form, fields] = []] = Object.entries(rest);
  if (!form || !isObject(fields) || !forms.some(({ name }) => name === form)) return undefined;
  const given = Object.entries(fields).filter(([, value]) => value !== '' && value !== null);
  return { form, fields: Object.fromEntries(given), then: typeof then === 'string' ? then : undefined };
}

/** The form that would have made this call, as the history shows it. */
export function filledFor(forms: Form[], { name, arguments: args }: ModelCall): Filled | undefined {
  const fits = (key: string, { fields }: Form) => {
    const { enum: values } = toPlainSchema({ properties: fields }).properties?.[key] ?? {};
    return !values || values.includes(args[key]);
  };
  const form = forms.find(
    (one) =>
      one.tool === name &&
      Object.entries(one.fixed).every(([key, value]) => args[key] === value) &&
      Object.keys(args).every((key) => fits(key, one)),
  );
  if (!form) return undefined;
  return {
    form: form.name,
    fields: Object.fromEntries(Object.entries(args).filter(([key]) => key in form.fields)),
  };
}

/** The other forms that the model might have begun, the likeliest first. */
export function runnersUp(forms: Form[], chosen: string, tokens: Token[]): Form[] {
  const odds = new Map<Form, number>();
  let before = '';
  for (const { text, rivals } of tokens) {
    for (const rival of rivals) {
      const begun = /^\s*\{\s*"([^"]+)/.exec(before + rival.text)?.[1];
      const form = begun && !chosen.startsWith(begun) && forms.find(({ name }) => name.startsWith(begun));
      if (form) odds.set(form, (odds.get(form) ?? 0) + rival.odds);
    }
    before += text;
    if (before.includes(chosen)) break;
  }
  return [...odds].toSorted(([, a], [, b]) => b - a).map(([form]) => form);
}
