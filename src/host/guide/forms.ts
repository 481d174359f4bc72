// The forms that a small model may answer a message with: a server's, and the host's own for everything else.
import { Form, type Example } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import { canonicalJson, filtered, isObject } from '../json.ts';
import type { ModelCall } from '../model/runtime.ts';
import { grammarSchema, objectOf } from '../tools/compile-schema.ts';
import { toPlainSchema } from '../tools/plain-schema.ts';

/** The job is said in English, whatever the message's language, and then ranks the tools. */
export const OTHER = Form.parse({
  name: 'other',
  title: 'Something else',
  tool: '',
  required: ['job'],
  fields: { job: { type: 'string', maxLength: 60 } },
});

/** A follow-up gives only what changes in the form before it. Made to write the whole form again, a model copies the old one. */
export const SAME = 'same';
export const sameAs = (form: Form): Form => ({
  ...form,
  name: SAME,
  title: 'As before, with this change',
  required: [],
  fields: inOrder(form.required, form.fields),
});

/** The key under which a model names a second form. */
// oxlint-disable-next-line unicorn/no-thenable -- It only ever holds a name or a schema, which nothing can await.
export const THEN = 'then';

/** What a required field holds where the message says nothing of it. */
export const BLANK = 'any';

export type Filled = Omit<Example, 'said'>;

/** Some runtimes sort a grammar's keys, and all put required ones first. So the examples show the order that any of them enforces. */
function inOrder(required: string[], values: Json): Json {
  const blanks = Object.fromEntries(required.toSorted().map((field) => [field, BLANK]));
  return { ...blanks, ...(JSON.parse(canonicalJson(values)) as Json) };
}

export function written(forms: Form[], { form: name, fields, next }: Filled): string {
  const { required = [] } = forms.find((one) => one.name === name) ?? {};
  return JSON.stringify({ [name]: inOrder(required, fields), [THEN]: next });
}

/** `files` are the references that a field which takes a file may be. */
export function formGrammar(open: Form[], all: Form[], files: string[]): Json {
  const next = { type: 'string', enum: all.map(({ name }) => name) };
  const anyOf = open.map((form) => {
    // A model may name the second form before it has closed the first. Kept from that, it fills in a field instead.
    const fields = form.name === SAME ? form.fields : inOrder(form.required, form.fields);
    const properties = { ...fields, [THEN]: next };
    const own = grammarSchema(toPlainSchema({ properties, required: form.required }), false, files);
    return objectOf({ [form.name]: own, [THEN]: next }, [form.name]);
  });
  return { anyOf };
}

export function readFilled(forms: Form[], { [THEN]: after, ...rest }: Json): Filled | undefined {
  const [[form, all] = []] = Object.entries(rest);
  if (!form || !isObject(all) || !forms.some(({ name }) => name === form)) return undefined;
  const { [THEN]: next = after, ...fields } = all;
  const given = filtered(fields, (_, one) => one !== '' && one !== BLANK && one !== null);
  return { form, fields: given, next: typeof next === 'string' ? next : undefined };
}

export const argumentsOf = ({ fixed, renames }: Form, fields: Json): Json => ({
  ...fixed,
  ...Object.fromEntries(Object.entries(fields).map(([field, value]) => [renames[field] ?? field, value])),
});

/** The form that would have made this call, as the history shows it. */
export function filledFor(forms: Form[], { name, arguments: args }: ModelCall): Filled | undefined {
  const fits = ({ tool, fixed, fields }: Form) =>
    tool === name &&
    Object.entries(args).every(([key, value]) => {
      const values = key in fixed ? [fixed[key]] : isObject(fields[key]) && fields[key].enum;
      return !Array.isArray(values) || values.includes(value);
    });
  const form = forms.find(fits);
  if (!form) return undefined;
  const fields = Object.keys(form.fields).map((field) => [field, args[form.renames[field] ?? field]]);
  return {
    form: form.name,
    fields: filtered(Object.fromEntries(fields) as Json, (_, one) => one !== undefined),
  };
}
