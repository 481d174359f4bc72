import { CircleAlert } from 'lucide-react';
import { PageButton } from '../books/page-button.tsx';
import { count } from '../format/words.ts';
import { useIntake } from './intake.ts';

/** For a page that calls statements missing: the books know nothing of a file until it is imported. */
export function WaitingFiles({ space }: { space: string }) {
  const waiting = useIntake(space).value?.attachments.length ?? 0;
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
