import './models.css';
import { useState } from 'react';
import type { Status } from '../../contract/conversation.ts';
import { sameModel } from '../../contract/model-name.ts';
import type { Suggestion } from '../../contract/model-ops.ts';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { Fold } from '../ui/fold.tsx';
import { Problem } from '../ui/problem.tsx';
import { DownloadRow } from './download-row.tsx';
import { useDownloads } from './downloads.ts';
import { NamedDownload } from './named-download.tsx';
import { SMALL_MODEL } from './caveat.ts';

const load = () => ask('suggestions', {});

function Suggested({ name, title, bytes, memory, small, fit }: Suggestion) {
  return (
    <DownloadRow model={name} title={title} primary={fit === 'recommended'}>
      <small>
        {fit === 'recommended' && <span className="good">Recommended · </span>}
        {fit === 'too-large' && <span className="warn">Too large for this computer · </span>}
        About {Math.round(bytes / 1e9)} GB · Needs {memory} GB of memory
      </small>
      {small && <small>{SMALL_MODEL}</small>}
    </DownloadRow>
  );
}

/** The model to download for this computer's memory, and the others one click down. */
export function Suggestions({ status }: { status: Status }) {
  const { value, problem } = useLoaded(load);
  const downloads = useDownloads();
  // A download that begins now stays in the row that was clicked, and one from before comes to the top.
  const [earlier] = useState(downloads);
  if (!value) return <Problem text={problem} />;

  const absent = value.models.filter(({ name }) => !status.models.some((one) => sameModel(one.name, name)));
  const first = absent.filter(({ name, fit }) => fit === 'recommended' || earlier.has(name));
  const others = absent.filter((model) => !first.includes(model));
  const named = [...downloads.keys()].filter((model) => !absent.some(({ name }) => name === model));
  const namedRows = (old: boolean) =>
    named
      .filter((model) => earlier.has(model) === old)
      .map((model) => <DownloadRow key={model} model={model} title={model} />);
  return (
    <>
      <p className="quiet">
        This computer has {value.memory} GB of memory.{' '}
        {value.models.some(({ fit }) => fit === 'recommended')
          ? 'A model is downloaded once, from Ollama’s library, and then works offline.'
          : 'That is too little for a model that can keep books well, but the books work without one.'}
      </p>
      {first.length + namedRows(true).length > 0 && (
        <ul className="card model-list" aria-label="To download">
          {first.map((model) => (
            <Suggested key={model.name} {...model} />
          ))}
          {namedRows(true)}
        </ul>
      )}
      <Fold summary="Other models">
        <ul className="card model-list">
          {others.map((model) => (
            <Suggested key={model.name} {...model} />
          ))}
          <NamedDownload />
          {namedRows(false)}
        </ul>
      </Fold>
    </>
  );
}
