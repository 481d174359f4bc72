import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Status } from '../../contract/conversation.ts';
import type { ListedModel } from '../../contract/model-ops.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { gigabytes } from '../format/words.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { SMALL_MODEL } from './caveat.ts';
import { configure, preferredModel, refreshStatus } from './status.ts';

const FITS = {
  fits: <span>Fits in memory</span>,
  tight: <span className="warn">Fits if you quit other apps</span>,
  'too-large': <span className="warn">Too large for this computer</span>,
};

const load = () => ask('models', {});

function Installed({ model: listed, preferred }: { model: ListedModel; preferred: boolean }) {
  const { name: model, bytes, callsTools, host, fit, loaded, small } = listed;
  const [deleting, setDeleting] = useState(false);
  const { run, busy, problem } = useAction();
  return (
    <li className="model-row" aria-label={model}>
      <div className="grow">
        <p className="model-name">
          {model} {preferred && <span className="tag">For new conversations</span>}
        </p>
        <small>
          {host ? <span className="warn">Runs on {host}, not on this computer</span> : gigabytes(bytes)} ·{' '}
          {callsTools ? (
            'Can use tools'
          ) : (
            <span className="warn">Cannot use tools, so cannot keep books</span>
          )}
          {fit && <> · {loaded ? 'In memory now' : FITS[fit]}</>}
        </small>
        {small && callsTools && <small>{SMALL_MODEL}</small>}
      </div>
      {callsTools && !preferred && (
        <button className="button" disabled={busy} onClick={() => run(() => configure({ model }))}>
          Use
        </button>
      )}
      {loaded && (
        <button
          className="button"
          title="Frees its memory until it is next needed"
          disabled={busy}
          onClick={() => run(() => ask('unload-model', { model }).then(refreshStatus))}
        >
          Unload
        </button>
      )}
      <IconButton icon={Trash2} label="Delete…" onClick={() => setDeleting(true)} />
      <Problem text={problem} />
      {deleting && (
        <FormDialog
          title={`Delete ${model}?`}
          about="It is removed from Ollama, for other apps too. Your books stay as they are. Its conversations can be read, but go on only if you download it again."
          verb="Delete"
          final
          onSubmit={() => ask('delete-model', { model }).then(refreshStatus)}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}

export function InstalledModels({ status }: { status: Status }) {
  const { value: models, problem } = useLoaded(load, status);
  if (!models) return problem ? <Problem text={problem} /> : <Spinner />;
  if (models.length === 0) return <p className="quiet">None yet. Download one below.</p>;
  return (
    <ul className="card model-list" aria-label="Installed">
      {models.map((model) => (
        <Installed key={model.name} model={model} preferred={model.name === preferredModel(status)} />
      ))}
    </ul>
  );
}
