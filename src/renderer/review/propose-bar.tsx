import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import type { Phase } from '../../contract/events.ts';
import { ask } from '../bridge/ask.ts';
import { useNow } from '../footer/use-now.ts';
import { formatClock } from '../format/time.ts';
import { count } from '../format/words.ts';
import { preferredModel, useStatus } from '../models/status.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { type Filling, startFilling } from './filling.ts';

const DOING: Partial<Record<Phase, string>> = { connecting: 'Getting ready', loading: 'Loading the model' };

export function FillingBar({
  space,
  phase,
  done,
  total,
  since,
}: { space: string } & Filling & { state: 'running' }) {
  const now = useNow(1000);
  return (
    <div className="tool-bar">
      <progress aria-label="Vendors proposed" value={done} max={total} />
      <span className="grow">
        {DOING[phase] ?? `Proposing: ${Math.min(done, total)} of ${count(total, 'vendor')}`}{' '}
        <small>{formatClock(now - since)}</small>
      </span>
      <button className="button" onClick={() => void ask('stop-filling', { space })}>
        Cancel
      </button>
    </div>
  );
}

/** `vendors` is how many have no proposal yet. */
export function ProposeButton({
  space,
  vendors,
  running,
}: {
  space: string;
  vendors: number;
  running: boolean;
}) {
  const { value: status } = useStatus();
  const [asking, setAsking] = useState(false);
  const model = status && preferredModel(status);
  const host = status?.models.find(({ name }) => name === model)?.host;
  return (
    <>
      <button
        className="button"
        disabled={!model || running || vendors === 0}
        title={model ? `Ask ${model} about ${count(vendors, 'vendor')}` : 'This needs a model. See Settings.'}
        onClick={() => (host ? setAsking(true) : model && startFilling(space, model, vendors, false))}
      >
        <Sparkles /> Propose the rest
      </button>
      {asking && model && (
        <FormDialog
          title={`Send these vendors to ${host}?`}
          about="The model does not run on this computer. It would see the vendors’ names and totals, the categories of coded vendors like them, and the chart of accounts."
          verb="Send"
          onSubmit={async () => startFilling(space, model, vendors, true)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
