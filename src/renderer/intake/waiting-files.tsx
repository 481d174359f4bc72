import { CircleAlert } from 'lucide-react';
import { useCallback } from 'react';
import { PageButton } from '../books/page-button.tsx';
import { useLoaded } from '../bridge/use-loaded.ts';
import { useThread } from '../conversation/threads.ts';
import { count } from '../format/words.ts';
import { openTray } from './import-files.ts';

/** For a page that calls statements missing: the books know nothing of a file until it is imported. */
export function WaitingFiles({ space }: { space: string }) {
  const { value: tray = '' } = useLoaded(useCallback(() => openTray(space), [space]));
  const waiting = useThread(tray, ({ attachments }) => attachments.length);
  if (waiting === 0) return null;
  return (
    <div className="banner">
      <CircleAlert />
      <p className="grow">
        Not imported yet: {count(waiting, 'file')}. A statement that seems to be missing may be there.
      </p>
      <PageButton space={space} view="import" look="small">
        Take a look
      </PageButton>
    </div>
  );
}
