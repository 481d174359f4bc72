import { useState } from 'react';
import { callBooks } from '../books/call-books.ts';
import { chooseArchive } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { booksName } from '../format/words.ts';
import { refreshStatus, useStatus } from '../models/status.ts';
import { go } from '../shell/navigation.ts';
import { FormDialog, InputField } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';

const ownerIn = (path: string) => /([^/\\]+) - Books [^/\\]+$/.exec(path)?.[1] ?? '';

/** Makes books of an archive, under a name that the person gives. */
export function OpenArchive() {
  const [archive, setArchive] = useState<string | null>(null);
  const [name, setName] = useState('');
  const { run, problem } = useAction();
  const taken = useStatus(({ value }) =>
    value?.spaces.find((one) => one.toLowerCase() === name.trim().toLowerCase()),
  );

  async function choose() {
    const path = await chooseArchive();
    setName(ownerIn(path ?? ''));
    setArchive(path);
  }
  async function open() {
    const space = taken ?? name.trim();
    await callBooks(space, 'core_restore', { archive: archive! });
    await refreshStatus();
    go({ kind: 'books', space, view: 'overview' });
  }
  return (
    <>
      <button className="button" onClick={() => run(choose)}>
        Open an archive…
      </button>
      <Problem text={problem} />
      {archive && (
        <FormDialog
          title="Open an archive"
          about={
            taken
              ? `This replaces ${booksName(taken)}, which are backed up first. Another name keeps both.`
              : 'It becomes new books on this computer.'
          }
          verb={taken ? 'Replace' : 'Open'}
          onSubmit={open}
          onClose={() => setArchive(null)}
        >
          <InputField
            label="Whose books"
            required
            pattern=".*\S.*"
            maxLength={80}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </FormDialog>
      )}
    </>
  );
}
