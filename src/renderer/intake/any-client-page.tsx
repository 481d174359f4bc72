import '../books/books.css';
import '../books/records.css';
import { FolderDown } from 'lucide-react';
import { DropZone } from '../attachments/drop-zone.tsx';
import { TitleBar } from '../shell/title-bar.tsx';
import { Empty } from '../ui/empty.tsx';
import { Problem } from '../ui/problem.tsx';
import { AddButtons } from './add-buttons.tsx';
import { importFiles, useIntake } from './intake.ts';
import { Tray } from './tray.tsx';

/** For a folder of several clients' statements. */
export function AnyClientPage() {
  const { value: intake, problem } = useIntake();
  return (
    <main className="page books-frame">
      <TitleBar title="Import for any client">
        <AddButtons />
      </TitleBar>
      <Problem text={problem} />
      {intake && (
        <Tray intake={intake}>
          {intake.attachments.length === 0 && (
            <Empty
              icon={FolderDown}
              title="Drop statements of any clients here"
              about="Each goes to the client that has its account. It waits here if none does, or several do."
            />
          )}
        </Tray>
      )}
      <DropZone
        label="Drop to import each for its client"
        onDrop={({ files }) => importFiles(undefined, files)}
      />
    </main>
  );
}
