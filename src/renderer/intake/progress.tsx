import type { Intake } from '../../contract/intake.ts';
import { detach } from '../attachments/actions.ts';
import { PageButton } from '../books/page-button.tsx';
import { useThread } from '../conversation/threads.ts';
import { booksName, count } from '../format/words.ts';
import { followDrop } from './intake.ts';

const MOST_NAMED = 2;

interface Props {
  space?: string;
  intake: Intake;
}

function UnderWay({ space, intake: { conversation, files } }: Props) {
  const { total, read, left } = files;
  const reading = useThread(conversation, ({ attachments }) => attachments.find(({ progress }) => progress));
  return (
    <div className="tool-bar">
      <progress aria-label="Files done" value={read + total - left} max={2 * total} />
      <span className="clip grow">
        {read < total
          ? `Read ${read.toLocaleString()} of ${count(total, 'file')}`
          : `Importing: ${count(left, 'file')} to go`}{' '}
        {reading?.progress && (
          <small>
            {reading.name} · {reading.progress.done} of {count(reading.progress.total, 'page')}
          </small>
        )}
      </span>
      {reading && (
        <button className="button" onClick={() => followDrop(space, detach(conversation, reading.id))}>
          Skip this file
        </button>
      )}
    </div>
  );
}

/** How far the files have got, and then what came of them. */
export function Progress({ space, intake }: Props) {
  const { files, imported, duplicates, questions } = intake;
  const statements = imported.reduce((sum, into) => sum + into.statements, 0);
  if (files.left > 0) return <UnderWay space={space} intake={intake} />;
  if (files.total === 0) return null;
  return (
    <div className="tool-bar">
      <output className="grow">
        {`Read ${count(files.total, 'file')}. `}
        {imported.length > MOST_NAMED
          ? `Imported ${count(statements, 'statement')} for ${imported.length} clients. `
          : imported.map(
              (into) =>
                `Imported ${count(into.statements, 'statement')}${into.space === space ? '' : ` into ${booksName(into.space)}`}. `,
            )}
        {duplicates.length > 0 && (
          <span className="quiet" title={duplicates.join('\n')}>
            Skipped {count(duplicates.length, 'duplicate')}: {duplicates.slice(0, 4).join(', ')}
            {duplicates.length > 4 ? '…' : '.'}
          </span>
        )}
      </output>
      {space && imported.some((into) => into.space === space) && (
        <PageButton space={space} view="review" look={questions.length === 0 ? 'primary' : undefined}>
          Review the rows
        </PageButton>
      )}
    </div>
  );
}
