import { useState } from 'react';

interface EditorProps {
  label: string;
  value: string;
  onSave: (text: string) => void;
  onEnd: () => void;
}

/** Return or leaving it saves a change, and Escape drops it. */
export function TextEditor({ label, value, onSave, onEnd }: EditorProps) {
  return (
    <input
      className="in-place"
      aria-label={label}
      defaultValue={value}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- It appears because the person asked to type here.
      autoFocus
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => {
        if (target.value.trim() !== value) onSave(target.value.trim());
        onEnd();
      }}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = value;
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
      }}
    />
  );
}

/** Text that a click turns into a field. */
export function InPlace(props: Omit<EditorProps, 'onEnd'>) {
  const [editing, setEditing] = useState(false);
  if (editing) return <TextEditor {...props} onEnd={() => setEditing(false)} />;
  return (
    <button className="in-place clip" title={props.label} onClick={() => setEditing(true)}>
      {props.value || <span className="spoken">{props.label}</span>}
    </button>
  );
}
