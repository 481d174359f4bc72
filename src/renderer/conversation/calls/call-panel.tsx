import type { CallEntry } from '../../../contract/events.ts';
import { formatDuration } from '../../format/time.ts';
import { Code } from '../../ui/code.tsx';
import { Fold } from '../../ui/fold.tsx';
import { ResultMedia } from './result-media.tsx';
import { STATUSES, statusOf } from './statuses.tsx';
import { useThread } from '../threads.ts';

export function CallPanel({ call }: { call: CallEntry }) {
  const waiting = useThread(
    call.conversation,
    ({ approval, elicitation }) => (approval ?? elicitation)?.call === call.id,
  );
  const { label, tone, icon } = STATUSES[waiting ? 'waiting' : statusOf(call)];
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
