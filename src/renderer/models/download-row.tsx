import type { ReactNode } from 'react';
import { Problem } from '../ui/problem.tsx';
import { describeDownload } from './download-words.ts';
import { cancelDownload, download, forgetDownload, useDownloads } from './downloads.ts';

interface Props {
  model: string;
  title: string;
  primary?: boolean;
  /** What there is to say about the model. */
  children?: ReactNode;
}

/** A model that can be downloaded, and how its download is going. */
export function DownloadRow({ model, title, primary, children }: Props) {
  const pull = useDownloads((all) => all.get(model));
  const underWay = pull && pull.state !== 'failed';
  return (
    <li className="model-row" aria-label={title}>
      <div className="grow">
        <p className="model-name">{title}</p>
        {children}
      </div>
      {pull?.state === 'failed' && (
        <button className="button" onClick={() => forgetDownload(model)}>
          Dismiss
        </button>
      )}
      {/* One button throughout, so that it keeps the keyboard's focus. */}
      <button
        className={`button ${primary && !underWay ? 'primary' : ''}`}
        onClick={() => (underWay ? cancelDownload(model) : download(model))}
      >
        {underWay ? 'Cancel' : pull ? 'Try again' : 'Download'}
      </button>
      {underWay && (
        <div className="download">
          <progress aria-label="Downloaded" value={pull.total ? pull.completed / pull.total : undefined} />
          <small>{describeDownload(pull)}</small>
        </div>
      )}
      <Problem text={pull?.problem} />
    </li>
  );
}
