import type { Attachment } from '../../contract/attachment.ts';
import { detach } from '../attachments/actions.ts';
import { PageButton } from '../books/page-button.tsx';
import { withDatesInWords } from '../format/time.ts';
import { count } from '../format/words.ts';
import { noteProblem } from './import-files.ts';
import { useIntake } from './intake.ts';

/** How far the files have got, and then what came of them. */
export function Progress({ space, reading }: { space: string; reading: Attachment[] }) {
  const { tray, total, done, imported, repeats, kept, unplaced } = useIntake(space);
  const { id, name, progress } = reading[0] ?? {};
  if (done < total || name)
    return (
      <div className="tool-bar">
        <progress aria-label="Files read" value={done} max={total} />
        <span className="clip grow">
          Read {done.toLocaleString()} of {count(total, 'file')}{' '}
          <small>
            {name} {progress && `· ${progress.done} of ${count(progress.total, 'page')}`}
          </small>
        </span>
        {tray && id && progress && (
          <button className="button" onClick={() => void detach(tray, id).catch(noteProblem(space))}>
            Skip this file
          </button>
        )}
      </div>
    );
  if (total === 0 && imported === 0 && !kept) return null;
  return (
    <div className="tool-bar">
      <output className="grow">
        {total > 0 && `Read ${count(total, 'file')}. `}
        {imported > 0 && `Imported ${count(imported, 'statement')}. `}
        {kept && `${withDatesInWords(kept)} `}
        {repeats.length > 0 && (
          <span className="quiet" title={repeats.join('\n')}>
            Skipped {count(repeats.length, 'duplicate')}: {repeats.slice(0, 4).join(', ')}
            {repeats.length > 4 ? '…' : '.'}
          </span>
        )}
      </output>
      {imported > 0 && (
        <PageButton space={space} view="review" look={unplaced.length === 0 ? 'primary' : undefined}>
          Review the rows
        </PageButton>
      )}
    </div>
  );
}
