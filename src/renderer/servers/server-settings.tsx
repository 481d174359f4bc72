import './servers.css';
import type { Server } from '../../contract/servers.ts';
import { ask } from '../bridge/ask.ts';
import { type Action, useAction } from '../bridge/use-action.ts';
import { go } from '../shell/navigation.ts';
import { Problem } from '../ui/problem.tsx';
import { toDraft } from './draft.ts';
import { useServers } from './server-list.ts';
import { SignInButton } from './sign-in.tsx';

const SIGN_IN: Record<Server['signIn'], string> = {
  none: '',
  needed: 'Needs you to sign in · ',
  waiting: 'Waiting for your browser · ',
  'signed-in': 'Signed in · ',
};

function ServerRow({ server, run }: { server: Server; run: Action['run'] }) {
  const { name, entry, problem, preset, signIn } = server;
  const draft = entry && toDraft(name, entry);
  const switchTo = (on: boolean) =>
    run(() =>
      ask('save-server', {
        server: name,
        entry: { ...entry, disabled: on ? undefined : true },
        replace: true,
      }),
    );
  return (
    <li className="field server-row" aria-label={name}>
      <div className="grow">
        <div className="clip">{name}</div>
        {draft ? (
          <small className="clip">{SIGN_IN[signIn] + (draft.url || draft.commandLine)}</small>
        ) : (
          <small className="bad">{problem}</small>
        )}
      </div>
      {draft?.url && (preset !== 'search' || signIn !== 'none') && <SignInButton server={server} run={run} />}
      <button className="button small" onClick={() => go({ kind: 'server', name })}>
        Edit
      </button>
      {entry && (
        <label className="row">
          <input
            type="checkbox"
            checked={!entry.disabled}
            onChange={({ target }) => switchTo(target.checked)}
          />{' '}
          On
        </label>
      )}
    </li>
  );
}

export function ServerSettings() {
  const { servers, problem: mistake } = useServers();
  const { run, problem } = useAction();
  return (
    <>
      <ul className="card server-list" aria-label="Servers">
        <li className="field">
          <div>
            Servers
            <small>
              More tools for the model. Each conversation uses only those that you tick when you start it.
            </small>
          </div>
          <button className="button" onClick={() => go({ kind: 'server' })}>
            Add server
          </button>
        </li>
        {servers?.map((server) => (
          <ServerRow key={server.name} server={server} run={run} />
        ))}
        {servers?.every(({ preset }) => preset !== 'search') && (
          <li className="field">
            <div>
              Web search
              <small>Looks up merchants with Exa. You see each query before it leaves this computer.</small>
            </div>
            <button
              className="button"
              onClick={() => run(() => ask('add-preset', { server: 'Web search', preset: 'search' }))}
            >
              Add web search
            </button>
          </li>
        )}
      </ul>
      <Problem text={mistake ?? problem} />
    </>
  );
}
