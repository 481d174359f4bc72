import { FileText } from 'lucide-react';
import { useState } from 'react';
import type { CallEntry } from '../../../contract/events.ts';
import { FileView, opensElsewhere } from '../../../contract/views.ts';
import { openFile, saveCopy } from '../../bridge/ask.ts';
import { useAction } from '../../bridge/use-action.ts';
import { Problem } from '../../ui/problem.tsx';

function MadeFile({ file }: { file: FileView }) {
  const { run, busy, problem } = useAction();
  const [saved, setSaved] = useState(false);
  return (
    <section className="attachment" aria-label={file.name}>
      <FileText />
      <div className="grow">
        <p className="attachment-name clip">{file.name}</p>
        <small>{saved ? 'Your copy is saved' : 'Ready to save'}</small>
        <Problem text={problem} />
      </div>
      {opensElsewhere(file) && (
        <button className="button" disabled={busy} onClick={() => run(() => openFile(file))}>
          Open
        </button>
      )}
      <button className="button" disabled={busy} onClick={() => run(() => saveCopy(file).then(setSaved))}>
        Save a copy…
      </button>
    </section>
  );
}

/** The files that the books made in a turn, each in its last form. */
export function MadeFiles({ calls }: { calls: CallEntry[] }) {
  const files = calls
    .filter(({ server, undo, gone }) => server === 'books' && undo !== 'done' && !gone)
    .flatMap(({ view }) => FileView.safeParse(view).data ?? []);
  return [...new Map(files.map((file) => [file.name, file])).values()].map((file) => (
    <MadeFile key={file.path} file={file} />
  ));
}
