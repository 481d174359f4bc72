import { type ReactNode, useId } from 'react';

interface Props {
  label: string;
  hint?: string;
  /** Given the props that tie a control to its label and hint. */
  children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

/** A line of a form: what it is on the left, its control on the right. */
export function Field({ label, hint, children }: Props) {
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div className="field">
      <div>
        <label htmlFor={id}>{label}</label>
        {hint && <small id={hintId}>{hint}</small>}
      </div>
      {children({ id, 'aria-describedby': hintId })}
    </div>
  );
}

interface ChoiceProps<Value> extends Omit<Props, 'children'> {
  value: Value;
  options: { value: Value; label: string; disabled?: boolean }[];
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ value, options, onChange, ...field }: ChoiceProps<Value>) {
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => onChange(event.target.value as Value)}>
          {options.map(({ label, ...option }) => (
            <option key={option.value} {...option}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
