import './servers.css';
import { useState } from 'react';
import type { Server } from '../../contract/servers.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { count } from '../format/words.ts';
import { FormFrame } from '../shell/form-page.tsx';
import { go } from '../shell/navigation.ts';
import { Fold } from '../ui/fold.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { type Draft, EMPTY_DRAFT, pastedDrafts, toDraft } from './draft.ts';
import { ServerForm } from './server-form.tsx';
import { useServers } from './server-list.ts';

const leave = () => go({ kind: 'settings' });

function PasteBox({ onDrafts }: { onDrafts: (drafts: Draft[]) => void }) {
  const [text, setText] = useState('');
  const { run, problem } = useAction();
  return (
    <div className="server-form">
      <textarea
        aria-label="Settings from another app"
        placeholder='{ "mcpServers": { … } }'
        rows={6}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Problem text={problem} />
      <div className="row">
        <button
          className="button"
          disabled={!text.trim()}
          onClick={() => run(async () => onDrafts(pastedDrafts(text)))}
        >
          Fill in the form
        </button>
      </div>
    </div>
  );
}

/** Pasted settings may hold several servers, which are tested and saved one after another. */
function NewServers() {
  const [{ drafts, round }, setQueue] = useState({ drafts: [EMPTY_DRAFT], round: 0 });
  const show = (next: Draft[]) => (next.length ? setQueue({ drafts: next, round: round + 1 }) : leave());
  const [draft = EMPTY_DRAFT, ...later] = drafts;
  return (
    <>
      <Fold key={`paste ${round}`} summary="Paste settings from another app">
        <PasteBox onDrafts={show} />
      </Fold>
      {later.length > 0 && (
        <p className="row quiet">
          <span className="grow">
            After this one, {count(later.length, 'more server')}: {later.map(({ name }) => name).join(', ')}.
          </span>
          <button className="button small" onClick={() => show(later)}>
            Skip this one
          </button>
        </p>
      )}
      <ServerForm key={round} initial={draft} saved={false} onSaved={() => show(later)} />
    </>
  );
}

function SavedServer({ server: { name, entry, problem: mistake } }: { server: Server }) {
  const [removing, setRemoving] = useState(false);
  return (
    <>
      <Problem text={mistake && `${mistake} Mend it in that file, which is in the data folder.`} />
      {entry && <ServerForm initial={toDraft(name, entry)} saved onSaved={leave} />}
      <div className="card field">
        Remove this server
        <button className="button" onClick={() => setRemoving(true)}>
          Remove…
        </button>
      </div>
      {removing && (
        <FormDialog
          title={`Remove ${name}?`}
          about="Its keys, its sign-in and what you have always allowed go with it."
          verb="Remove"
          final
          onSubmit={() => ask('remove-server', { server: name }).then(leave)}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}

/** Without a name, it adds a server. */
export function ServerPage({ name }: { name?: string }) {
  const { servers, problem } = useServers();
  const server = servers?.find((each) => each.name === name);
  return (
    <FormFrame
      title={name ?? 'Add server'}
      problem={problem}
      action={
        <button className="button" onClick={leave}>
          Back to Settings
        </button>
      }
    >
      {name === undefined ? <NewServers /> : server && <SavedServer server={server} />}
    </FormFrame>
  );
}
