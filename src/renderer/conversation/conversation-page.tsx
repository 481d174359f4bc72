import './conversation.css';
import { PanelRight } from 'lucide-react';
import { useEffect } from 'react';
import { attachFiles } from '../attachments/actions.ts';
import { DropZone } from '../attachments/drop-zone.tsx';
import { BooksPane } from '../books/books-pane.tsx';
import { booksName } from '../format/words.ts';
import { Caps } from '../servers/caps.tsx';
import { toggleBooksPane, useNavigation } from '../shell/navigation.ts';
import { TitleBar } from '../shell/title-bar.tsx';
import { open } from './actions.ts';
import { Composer } from './composer.tsx';
import { useThread } from './threads.ts';
import { Transcript } from './transcript.tsx';

export function ConversationPage({ id }: { id: string }) {
  const details = useThread(id, (thread) => thread.details);
  const booksPane = useNavigation((state) => state.booksPane);
  useEffect(() => open(id), [id]);

  const space = details?.space;
  return (
    <>
      <main className="page">
        <TitleBar
          title={details ? details.title || 'New conversation' : 'Opening…'}
          subtitle={space ? booksName(space) : details && (details.hostedBooks ?? 'No books')}
        >
          {details && <Caps details={details} />}
          {space && (
            <button className="button" aria-pressed={booksPane} onClick={toggleBooksPane}>
              <PanelRight /> Books
            </button>
          )}
        </TitleBar>
        {details ? <Transcript details={details} /> : <div className="scroller" />}
        <Composer id={id} />
        <DropZone label="Drop to attach" onDrop={({ files }) => attachFiles(id, files)} />
      </main>
      {space && booksPane && <BooksPane space={space} />}
    </>
  );
}
