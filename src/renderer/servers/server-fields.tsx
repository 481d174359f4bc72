import { Choice, Field } from '../ui/field.tsx';
import type { Draft } from './draft.ts';
import { PairsField } from './pairs-field.tsx';

interface Props {
  draft: Draft;
  /** Conversations know a server by its name, so a saved one keeps it. */
  saved: boolean;
  onChange: (change: Partial<Draft>) => void;
}

export function ServerFields({ draft, saved, onChange }: Props) {
  const text = (key: 'name' | 'commandLine' | 'url' | 'timeout') => ({
    value: draft[key],
    spellCheck: false,
    onChange: ({ target }: { target: { value: string } }) => onChange({ [key]: target.value }),
  });
  return (
    <div className="card">
      {!saved && (
        <Field label="Name">
          {(control) => <input {...control} {...text('name')} required maxLength={100} />}
        </Field>
      )}
      <Choice<Draft['kind']>
        label="Kind"
        value={draft.kind}
        onChange={(kind) => onChange({ kind })}
        options={[
          { value: 'command', label: 'A command on this computer' },
          { value: 'url', label: 'An address on the web' },
        ]}
      />
      {draft.kind === 'command' ? (
        <>
          <Field label="Command" hint="It runs with your rights.">
            {(control) => (
              <textarea
                {...control}
                {...text('commandLine')}
                className="long"
                required
                placeholder="npx -y some-server"
              />
            )}
          </Field>
          <PairsField
            title="Environment"
            hint="Such as a key. Keys are hidden once saved."
            noun="variable"
            pairs={draft.env}
            onChange={(env) => onChange({ env })}
          />
        </>
      ) : (
        <>
          <Field label="Address">
            {(control) => (
              <input
                {...control}
                {...text('url')}
                className="long"
                required
                placeholder="https://example.com/mcp"
              />
            )}
          </Field>
          <PairsField
            title="Headers"
            hint="Such as a key. They are hidden once saved."
            noun="header"
            pairs={draft.headers}
            onChange={(headers) => onChange({ headers })}
          />
        </>
      )}
      <Field label="Timeout" hint="Seconds without an answer or progress.">
        {(control) => (
          <input {...control} {...text('timeout')} type="number" min={1} max={86_400} placeholder="60" />
        )}
      </Field>
    </div>
  );
}
