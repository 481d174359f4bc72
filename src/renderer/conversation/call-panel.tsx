import type { CallEntry } from '../../contract/events.ts';
import { formatDuration } from '../format/time.ts';
import { ResultMedia } from '../servers/result-media.tsx';
import { Fold } from '../ui/fold.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { STATUSES, statusOf } from './statuses.tsx';

function indented(text: string) {
  try {
    // Numbers keep their own digits, which a float might round.
    const exact = (_key: string, value: unknown, context?: { source?: string }) =>
      typeof value === 'number' ? JSON.rawJSON(context?.source ?? String(value)) : value;
    return JSON.stringify(JSON.parse(text, exact), null, 2);
  } catch {
    return text;
  }
}

/** Text for or from a server, indented if it is JSON. */
export function Code({ label, text }: { label: string; text: string }) {
  return (
    <figure className="code">
      <figcaption>{label}</figcaption>
      <Scroller>
        <pre>{indented(text)}</pre>
      </Scroller>
    </figure>
  );
}

export function CallPanel({ call }: { call: CallEntry }) {
  const { label, tone, icon } = STATUSES[statusOf(call)];
  const summary = (
    <>
      <span className="clip">{call.title}</span>
      <span className={`call-status ${tone}`}>
        {icon} {label}
      </span>
    </>
  );
  return (
    <Fold className="call step" summary={summary}>
      <div className="call-details card">
        <p className="row quiet">
          <code className="grow">
            {call.server} · {call.tool}
          </code>
          {call.ms !== undefined && <span className="figure">{formatDuration(call.ms)}</span>}
        </p>
        <Code label="Arguments" text={JSON.stringify(call.arguments)} />
        {call.result !== undefined && <Code label="Result" text={call.result} />}
        {call.media?.map((media, at) => (
          <ResultMedia key={at} media={media} />
        ))}
      </div>
    </Fold>
  );
}
