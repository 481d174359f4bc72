import './form-dialog.css';
import type { ComponentProps, ReactNode, SubmitEvent } from 'react';
import { useAction } from '../bridge/use-action.ts';
import { Field } from './field.tsx';
import { closeModal, Modal } from './modal.tsx';
import { Problem } from './problem.tsx';

/** A form's named fields, trimmed, without those left empty. */
export type Filled = Partial<Record<string, string>>;

interface Props {
  title: string;
  about?: string;
  /** The main button's words. */
  verb: string;
  /** What it does cannot be undone. */
  final?: boolean;
  /** The dialog closes when this resolves, and shows why if it does not. */
  onSubmit: (filled: Filled) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

export function FormDialog({ title, about, verb, final, onSubmit, onClose, children }: Props) {
  const { run, busy, problem } = useAction();
  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const filled = [...new FormData(form)].flatMap(([name, value]) =>
      typeof value === 'string' && value.trim() ? [[name, value.trim()] as const] : [],
    );
    run(async () => {
      await onSubmit(Object.fromEntries(filled));
      form.closest('dialog')?.close();
    });
  }
  return (
    <Modal className="form-dialog" aria-label={title} onClose={onClose}>
      <form onSubmit={submit}>
        <div>
          <h2>{title}</h2>
          {about && <p className="quiet">{about}</p>}
        </div>
        {children && <div className="card">{children}</div>}
        <Problem text={problem} />
        <footer className="row">
          <button type="button" className="button" onClick={closeModal}>
            Cancel
          </button>
          <button className={`button primary ${final ? 'final' : ''}`} disabled={busy}>
            {verb}
          </button>
        </footer>
      </form>
    </Modal>
  );
}

type InputProps = { label: string; hint?: string } & ComponentProps<'input'>;

export const InputField = ({ label, hint, ...input }: InputProps) => (
  <Field label={label} hint={hint}>
    {(control) => <input {...control} {...input} />}
  </Field>
);

interface MenuProps {
  label: string;
  name: string;
  options: [value: string, label: string][];
  defaultValue?: string;
}

export const MenuField = ({ label, options, ...select }: MenuProps) => (
  <Field label={label}>
    {(control) => (
      <select {...control} {...select} required>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    )}
  </Field>
);
