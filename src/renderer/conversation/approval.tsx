import type { ApprovalEvent } from '../../contract/events.ts';
import type { Json } from '../../contract/meta.ts';
import { Scroller } from '../ui/scroller.tsx';
import { decide } from './actions.ts';

const ALLOW: Record<ApprovalEvent['reason'], string> = {
  write: 'Allow',
  destructive: 'Allow',
  outbound: 'Allow',
  'remote-model': 'Allow',
  repeat: 'Do it again',
  'unknown-outcome': 'Send it again',
};

/** Line breaks stay spelled out, or a run of them could push the end of a command out of sight. */
const Value = ({ value }: { value: unknown }) =>
  typeof value === 'string' && /^\P{Cc}+$/u.test(value) ? (
    value
  ) : (
    <code>{JSON.stringify(value, null, 2)}</code>
  );

function Arguments({ values }: { values: Json }) {
  const entries = Object.entries(values);
  if (entries.length === 0) return null;
  return (
    <Scroller className="arguments">
      <dl>
        {entries.map(([name, value]) => (
          <div key={name}>
            <dt>{name.replaceAll('_', ' ').trim()}</dt>
            <dd>
              <Value value={value} />
            </dd>
          </div>
        ))}
      </dl>
    </Scroller>
  );
}

export function Approval({ approval: asked }: { approval: ApprovalEvent }) {
  const { conversation, approval, question, reason } = asked;
  return (
    <section className="approval" aria-label="Approval">
      <h2>{question}</h2>
      {asked.arguments && <Arguments values={asked.arguments} />}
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
