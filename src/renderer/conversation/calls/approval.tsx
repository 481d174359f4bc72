import type { ApprovalEvent } from '../../../contract/events.ts';
import { Scroller } from '../../ui/scroller.tsx';
import { decide } from '../actions.ts';
import { PlainValue } from './plain-value.tsx';

const ALLOW: Record<ApprovalEvent['reason'], string> = {
  write: 'Allow',
  destructive: 'Allow',
  outbound: 'Allow',
  'remote-model': 'Allow',
  repeat: 'Do it again',
  'unknown-outcome': 'Send it again',
};

export function Approval({ approval: asked }: { approval: ApprovalEvent }) {
  const { conversation, approval, question, reason } = asked;
  return (
    <section className="approval" aria-label="Approval">
      <h2>{question}</h2>
      {Object.keys(asked.arguments ?? {}).length > 0 && (
        <Scroller className="arguments">
          <PlainValue value={asked.arguments} />
        </Scroller>
      )}
      <div className="row">
        <button className="button" onClick={() => decide(conversation, approval, false)}>
          Don’t allow
        </button>
        {asked.always && (
          <button className="button" onClick={() => decide(conversation, approval, true, true)}>
            Always allow this tool
          </button>
        )}
        <button className="button primary" onClick={() => decide(conversation, approval, true)}>
          {ALLOW[reason]}
        </button>
      </div>
    </section>
  );
}
