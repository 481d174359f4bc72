import { type SubmitEvent, useState } from 'react';
import type { ServerEntry, ServerReport } from '../../contract/servers.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { type Draft, toEntry } from './draft.ts';
import { ServerFields } from './server-fields.tsx';
import { TestResult } from './test-result.tsx';

/** Where only some tools are listed, a new one stays hidden. Otherwise it is shown, as a gateway's must be. */
function withPicks(entry: ServerEntry, report: ServerReport): ServerEntry {
  if (!report.ok) return entry;
  const names = (on: boolean) => report.tools.filter(({ picked }) => picked === on).map(({ name }) => name);
  if (entry.onlyTools ?? report.preset) return { ...entry, onlyTools: names(true), hiddenTools: undefined };
  const absent = entry.hiddenTools?.filter((name) => !report.tools.some((tool) => tool.name === name)) ?? [];
  const hidden = [...absent, ...names(false)];
  return { ...entry, hiddenTools: hidden.length ? hidden : undefined };
}

interface Props {
  initial: Draft;
  saved: boolean;
  onSaved: () => void;
}

/** Nothing is saved before it has been tested as it stands. */
export function ServerForm({ initial, saved, onSaved }: Props) {
  const [draft, setDraft] = useState(initial);
  const [tested, setTested] = useState<{ draft: Draft; report: ServerReport }>();
  const { run, busy, problem } = useAction();
  const report = tested?.draft === draft ? tested.report : undefined;
  const server = draft.name.trim();

  function test(event: SubmitEvent) {
    event.preventDefault();
    setTested(undefined);
    run(async () =>
      setTested({ draft, report: await ask('test-server', { server, entry: toEntry(draft) }) }),
    );
  }

  const save = (passed: ServerReport) =>
    run(async () => {
      await ask('save-server', { server, entry: withPicks(toEntry(draft), passed), replace: saved });
      onSaved();
    });

  const sound = report?.ok || report?.diagnosis.kind === 'needs-sign-in';
  return (
    <form className="server-form" onSubmit={test}>
      <ServerFields draft={draft} saved={saved} onChange={(change) => setDraft({ ...draft, ...change })} />
      {report && (
        <TestResult
          server={server}
          report={report}
          onChange={(changed) => setTested({ draft, report: changed })}
        />
      )}
      <Problem text={problem} />
      <div className="row">
        {busy && <Spinner />}
        <button className={`button ${sound ? '' : 'primary'}`} disabled={busy}>
          {report ? 'Test again' : 'Test and show tools'}
        </button>
        {report && (
          <button
            type="button"
            className={`button ${sound ? 'primary' : ''}`}
            disabled={busy}
            onClick={() => save(report)}
          >
            {sound ? 'Save' : 'Save anyway'}
          </button>
        )}
      </div>
    </form>
  );
}
