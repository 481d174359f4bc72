import { useDownloads } from '../models/downloads.ts';
import { go } from '../shell/navigation.ts';

/** Keeps a download in sight on every page. */
export function Downloading() {
  const [pull] = useDownloads().values();
  if (!pull) return null;
  const failed = pull.state === 'failed';
  return (
    <button className={failed ? 'bad' : 'figure'} title={pull.model} onClick={() => go({ kind: 'models' })}>
      {failed
        ? 'The download failed'
        : `Downloading ${Math.floor((pull.completed / (pull.total || 1)) * 100)}%`}
    </button>
  );
}
