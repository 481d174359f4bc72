// Files that came from the Dock or from File › Open. They go where a drop on the window would, and wait while
// no books are open.
import { FileDown, X } from 'lucide-react';
import { create } from 'zustand';
import { attachFiles } from '../attachments/actions.ts';
import { useClients } from '../board/clients.ts';
import { nextOpenedFile, sentenceOf } from '../bridge/ask.ts';
import { count } from '../format/words.ts';
import { importFiles } from '../intake/intake.ts';
import { useStatus } from '../models/status.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { go, useNavigation } from './navigation.ts';

const NONE = { files: [] as File[], problems: [] as string[] };
const useOpened = create(() => NONE);

/** Hands the waiting files to the page, if it is one that takes files. */
export function deliverFiles() {
  const { page } = useNavigation.getState();
  const { files } = useOpened.getState();
  const isTaken =
    page?.kind === 'conversation' ||
    page?.kind === 'books' ||
    (page?.kind === 'board' && useClients.getState().value?.length);
  if (files.length === 0 || !isTaken) return;
  useOpened.setState({ files: [] });
  if (page.kind === 'board') return importFiles(undefined, files);
  if (page.kind === 'conversation') return attachFiles(page.id, files);
  importFiles(page.space, files);
  go({ kind: 'books', space: page.space, view: 'import' });
}

export function holdFiles(more: Iterable<File>) {
  useOpened.setState(({ files }) => ({ files: [...files, ...more] }));
  deliverFiles();
}

/** One bad file stops no other. */
async function takeAll() {
  const files: File[] = [];
  for (;;) {
    try {
      const opened = await nextOpenedFile();
      if (!opened) return holdFiles(files);
      files.push(new File([opened.bytes], opened.name));
    } catch (error) {
      useOpened.setState(({ problems }) => ({ problems: [...problems, sentenceOf(error)] }));
    }
  }
}

// A Mac tells of each file of a drop by itself. Taken in turn, they make one import.
let taking = Promise.resolve();
export const takeOpenedFiles = () => (taking = taking.then(takeAll));

export function OpenedFiles() {
  const { files, problems } = useOpened();
  const hasClients = useStatus(({ value }) => Boolean(value?.spaces.length));
  const [first] = files;
  if (!first && problems.length === 0) return null;
  return (
    <section className="opened-files" aria-label="Opened files">
      <div className="grow">
        <Problem text={problems.join('\n')} />
        {first && (
          <output className="banner">
            <FileDown />
            {files.length === 1 ? `“${first.name}” is` : `${count(files.length, 'file')} are`} waiting. Open
            the right books, or a conversation on them.
          </output>
        )}
      </div>
      {first && hasClients && (
        <button className="button" onClick={() => go({ kind: 'board' })}>
          Import each for its client
        </button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => useOpened.setState(NONE)} />
    </section>
  );
}
