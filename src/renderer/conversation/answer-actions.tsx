import { RotateCw } from 'lucide-react';
import type { TurnEntry } from '../../contract/events.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { retry } from './actions.ts';
import { CopyButton } from './copy-button.tsx';
import { canRetry } from './thread.ts';
import { useThread } from './threads.ts';

export function AnswerActions({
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
