import { Ban, Check, CircleHelp, Eye, ListChecks, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallEntry, ReceiptLine } from '../../../contract/events.ts';
import { Spinner } from '../../ui/spinner.tsx';

type Status = CallEntry['status'] | ReceiptLine['status'] | 'undone' | 'gone' | 'waiting' | 'failed';

/** How a call's fate is put to the person, the same on its panel and on the receipt. */
export const STATUSES: Record<Status, { label: string; tone: string; icon: ReactNode }> = {
  running: { label: 'Running', tone: 'quiet', icon: <Spinner /> },
  waiting: { label: 'Waiting for you', tone: 'warn', icon: <CircleHelp /> },
  read: { label: 'Read', tone: 'quiet', icon: <Eye /> },
  done: { label: 'Written', tone: 'good', icon: <Check /> },
  proposed: { label: 'Proposed', tone: 'quiet', icon: <ListChecks /> },
  refused: { label: 'Refused', tone: 'bad', icon: <X /> },
  failed: { label: 'Did not work', tone: 'bad', icon: <X /> },
  blocked: { label: 'Not run', tone: 'warn', icon: <Ban /> },
  unknown: { label: 'Unknown', tone: 'warn', icon: <CircleHelp /> },
  undone: { label: 'Undone', tone: 'quiet', icon: <Undo2 /> },
  gone: { label: 'No longer in the books', tone: 'warn', icon: <Undo2 /> },
};

export function statusOf({ status, write, undo, gone }: CallEntry): Status {
  if (gone) return 'gone';
  if (undo === 'done') return 'undone';
  if (write) return status;
  // A read that was stopped or got no answer is stored as refused too.
  return status === 'done' ? 'read' : status === 'refused' ? 'failed' : status;
}
