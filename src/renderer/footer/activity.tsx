import { stop } from '../conversation/actions.ts';
import { describeActivity } from '../conversation/state/apply-event.ts';
import { useThread } from '../conversation/threads.ts';
import { formatClock } from '../format/time.ts';
import { useNow } from './use-now.ts';

function Elapsed({ since }: { since: number }) {
  return <span className="figure">{formatClock(useNow(500) - since)}</span>;
}

/** What the model is doing and for how long, so that a slow one never looks like a hung app. */
export function Activity({ id }: { id: string }) {
  const doing = useThread(id, describeActivity);
  const since = useThread(id, ({ activity }) => activity?.since);
  return (
    <span className="activity row">
      <output className="clip">{doing}</output>
      {since !== undefined && (
        <>
          <Elapsed since={since} />
          <button className="button small" onClick={() => stop(id)}>
            Stop
          </button>
        </>
      )}
    </span>
  );
}
