import './audit.css';
import { History } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { NothingYet } from '../books/nothing-yet.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { formatMoment, withDatesInWords } from '../format/time.ts';
import { Fold } from '../ui/fold.tsx';
import { PAGE_SIZE, Pager } from '../ui/pager.tsx';
import { Scroller } from '../ui/scroller.tsx';

export function AuditPage({ space }: BooksPageProps) {
  const [offset, setOffset] = useState(0);
  const { value, problem } = useBooks(space, 'core_audit', { offset, limit: PAGE_SIZE });
  const { write, receipt } = useWrite(space);
  return (
    <BooksFrame space={space} title="Audit log" problem={problem}>
      <Scroller key={offset}>
        {value?.count === 0 && (
          <NothingYet
            space={space}
            icon={History}
            title="No changes yet"
            about="Every change to these books is listed here, with who made it and a way to undo it."
          />
        )}
        <ol className="audit-log" aria-label="Changes, newest first">
          {value?.items.map(
            ({ id, at, command, actor, reason, summary, error, undone_by, undoable, args_json }) => (
              <li key={id}>
                <span className="quiet">{id}</span>
                <time className="quiet" dateTime={at}>
                  {formatMoment(at)}
                </time>
                <span>{actor === 'person' ? 'You' : 'The model'}</span>
                <Fold
                  summary={
                    <span className={error ? 'bad' : undone_by && 'quiet'}>
                      {withDatesInWords(error ? `Refused: ${error}` : (summary ?? command))}
                    </span>
                  }
                >
                  {reason && <p>Why: {reason}</p>}
                  <pre>
                    {command} {JSON.stringify(JSON.parse(args_json), null, 2)}
                  </pre>
                </Fold>
                <span className="figure quiet">
                  {undone_by && 'Undone'}
                  {undoable && (
                    <button
                      className="button small"
                      aria-label={`Undo ${id}`}
                      onClick={() => void write('core_undo', { id })}
                    >
                      Undo
                    </button>
                  )}
                </span>
              </li>
            ),
          )}
        </ol>
      </Scroller>
      <Pager count={value?.count ?? 0} offset={offset} onOffset={setOffset} />
      {receipt}
    </BooksFrame>
  );
}
