import { RotateCw } from 'lucide-react';
import type { TurnEntry } from '../../../contract/events.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { retry } from '../actions.ts';
import { CopyButton } from '../transcript/copy-button.tsx';
import { canRetry } from '../state/apply-event.ts';
import { useThread } from '../threads.ts';

export function AnswerButtons({
  turn: { conversation, text },
  latest,
}: {
  turn: TurnEntry;
  latest: boolean;
}) {
  const again = useThread(conversation, (thread) => latest && canRetry(thread));
  return (
    <div className="small-actions">
      <CopyButton label="Copy answer" text={text} />
      {again && <IconButton icon={RotateCw} label="Try again" onClick={() => retry(conversation)} />}
    </div>
  );
}
