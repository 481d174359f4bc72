import { useCallback, useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { readBooks } from '../books/call-books.ts';
import { useBooksRevision } from '../books/commits.ts';
import type { Writer } from '../books/use-write.tsx';
import { useLoaded } from '../bridge/use-loaded.ts';
import { formatMoment } from '../format/time.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';

const OCCASIONS = {
  daily: 'Daily',
  manual: 'Made by you',
  'before-restore': 'As they were before a restore',
};

export function Backups({ space, writer }: { space: string; writer: Writer }) {
  // Making a backup commits nothing, so the list is told of it here.
  const [made, setMade] = useState(0);
  const load = useCallback(() => readBooks(space, 'core_backups'), [space]);
  const { value, problem } = useLoaded(load, `${useBooksRevision(space)} ${made}`);
  const [restoring, setRestoring] = useState<ToolItem<'core_backups'>>();
  return (
    <section className="card" aria-label="Backups">
      <div className="field">
        <div>
          <p>Backups</p>
          <small>One is made on each day that you work, and the last seven are kept on this computer.</small>
          <Problem text={problem} />
        </div>
        <button
          className="button"
          onClick={() => void writer.write('core_back_up', {}).then(() => setMade(made + 1))}
        >
          Back up now
        </button>
      </div>
      {value?.items.map((backup) => (
        <div key={backup.id} className="field">
          <p>
            {formatMoment(backup.at)} <span className="quiet">· {OCCASIONS[backup.occasion]}</span>
          </p>
          <button className="button small" onClick={() => setRestoring(backup)}>
            Restore…
          </button>
        </div>
      ))}
      {restoring && (
        <FormDialog
          title={`Go back to ${formatMoment(restoring.at)}?`}
          about="Everything since then leaves the books. They are first backed up as they are now, so you can come back."
          verb="Restore"
          onSubmit={() => writer.submit('core_restore', { backup: restoring.id })}
          onClose={() => setRestoring(undefined)}
        />
      )}
    </section>
  );
}
