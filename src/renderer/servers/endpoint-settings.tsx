import './servers.css';
import { type SubmitEvent, useState } from 'react';
import type { Status } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { refreshStatus } from '../models/status.ts';
import { Field } from '../ui/field.tsx';
import { Problem } from '../ui/problem.tsx';

const setEndpoint = (url: string | null, key?: string) =>
  ask('set-endpoint', { url, key }).then(refreshStatus);

export function EndpointSettings({ endpoint }: { endpoint: Status['endpoint'] }) {
  const [url, setUrl] = useState('');
  const [key, setKey] = useState('');
  const { run, busy, problem } = useAction();

  function connect(event: SubmitEvent) {
    event.preventDefault();
    run(() => setEndpoint(url, key).then(() => setKey('')));
  }

  return (
    <>
      {endpoint ? (
        <div className="card">
          <div className="field">
            <div>
              Another model server
              <small>
                {endpoint.url} · {endpoint.local ? 'on this computer' : 'not on this computer'}
              </small>
            </div>
            <button className="button" disabled={busy} onClick={() => run(() => setEndpoint(null))}>
              Disconnect
            </button>
          </div>
        </div>
      ) : (
        <form className="card" onSubmit={connect}>
          <Field label="Another model server" hint="LM Studio, llama.cpp or vLLM, by its address.">
            {(control) => (
              <input
                {...control}
                type="url"
                required
                placeholder="http://127.0.0.1:1234/v1"
                value={url}
                onChange={({ target }) => setUrl(target.value)}
              />
            )}
          </Field>
          {url && (
            <Field label="Its key" hint="If it needs one.">
              {(control) => (
                <div className="row">
                  <input
                    {...control}
                    type="password"
                    value={key}
                    onChange={({ target }) => setKey(target.value)}
                  />
                  <button className="button primary" disabled={busy}>
                    Connect
                  </button>
                </div>
              )}
            </Field>
          )}
        </form>
      )}
      <Problem text={problem ?? endpoint?.problem} />
    </>
  );
}
