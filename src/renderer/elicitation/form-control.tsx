import type { FormField, FormValue } from '../../contract/elicitation.ts';
import { Field } from '../ui/field.tsx';

/** What the controls of a form hold, as the server's types. A field that was left empty is left out. */
export function valuesIn(form: HTMLFormElement, fields: FormField[]): Record<string, FormValue> {
  const data = new FormData(form);
  const entries = fields.flatMap(({ name, kind }): [string, FormValue][] => {
    const texts = data.getAll(name).filter((value) => typeof value === 'string');
    const [text = ''] = texts;
    if (kind === 'boolean') return [[name, text !== '']];
    if (text === '') return [];
    if (kind === 'many') return [[name, texts]];
    return [[name, kind === 'number' || kind === 'integer' ? Number(text) : text]];
  });
  return Object.fromEntries(entries);
}

export function FormControl({ field }: { field: FormField }) {
  const { name, title, description, required, kind, choices, initial } = field;
  const defaultValue = Array.isArray(initial) ? initial : initial?.toString();
  const numeric = kind === 'number' || kind === 'integer';
  return (
    <Field label={title} hint={description}>
      {(control) => {
        if (kind === 'boolean')
          return <input {...control} name={name} type="checkbox" defaultChecked={initial === true} />;
        const shared = { ...control, name, required };
        if (kind !== 'one' && kind !== 'many')
          return (
            <input
              {...shared}
              type={numeric ? 'number' : kind}
              step={kind === 'number' ? 'any' : 1}
              defaultValue={defaultValue}
            />
          );
        return (
          <select {...shared} multiple={kind === 'many'} defaultValue={defaultValue}>
            {kind === 'one' && <option value="">Choose…</option>}
            {choices.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        );
      }}
    </Field>
  );
}
