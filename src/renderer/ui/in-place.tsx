import { useRef, useState } from 'react';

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

/** Text that a click turns into a field. `otherwise` stands in while it is empty. */
export function InPlace({ otherwise, ...props }: Omit<EditorProps, 'onEnd'> & { otherwise?: string }) {
  const [editing, setEditing] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function end() {
    setEditing(false);
    // Unless the person has gone elsewhere, the keys go on from here.
    setTimeout(() => document.activeElement === document.body && button.current?.focus());
  }
  if (editing) return <TextEditor {...props} onEnd={end} />;
  return (
    <button ref={button} className="in-place clip" title={props.label} onClick={() => setEditing(true)}>
      {props.value || <span className={otherwise ? 'quiet' : 'spoken'}>{otherwise ?? props.label}</span>}
    </button>
  );
}
