import type { ApprovalEvent } from '../../contract/events.ts';
import { decide } from './actions.ts';
import { Code } from './call-panel.tsx';
import { useThread } from './threads.ts';

const ALLOW: Record<ApprovalEvent['reason'], string> = {
  write: 'Allow',
  destructive: 'Allow',
  repeat: 'Do it again',
  'unknown-outcome': 'Send it again',
};

export function Approval({ approval: asked }: { approval: ApprovalEvent }) {
  const { conversation, approval, question, reason } = asked;
  const call = useThread(conversation, ({ entries }) => entries.findLast(({ id }) => id === asked.call));
  return (
    <section className="approval" aria-label="Approval">
      <h2>{question}</h2>
      {call?.type === 'call' && <Code label="What will be sent" text={JSON.stringify(call.arguments)} />}
      <div className="row">
        <button className="button" onClick={() => decide(conversation, approval, false)}>
          Don’t allow
        </button>
        <button className="button primary" onClick={() => decide(conversation, approval, true)}>
          {ALLOW[reason]}
        </button>
      </div>
    </section>
  );
}
