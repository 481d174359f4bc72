import './conversation.css';
import { Ellipsis, PanelRight } from 'lucide-react';
import { useEffect } from 'react';
import { attachFiles } from '../attachments/actions.ts';
import { DropZone } from '../attachments/drop-zone.tsx';
import { BooksPane } from '../books/books-pane.tsx';
import { useBooksRevision } from '../books/commits.ts';
import { ask } from '../bridge/ask.ts';
import { booksName } from '../format/words.ts';
import { toggleBooksPane, useNavigation } from '../shell/navigation.ts';
import { TitleBar } from '../shell/title-bar.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { open } from './actions.ts';
import { Caps } from './caps.tsx';
import { Composer } from './composer/composer.tsx';
import { titleOf } from './state/apply-event.ts';
import { useThread } from './threads.ts';
import { Transcript } from './transcript/transcript.tsx';

/** The reason for a failure stands above the message box. */
function Opening({ id }: { id: string }) {
  const failed = useThread(id, ({ problem }) => problem !== undefined);
  return (
    <div className="empty">
      {failed ? (
        <>
          <h2>This conversation did not open</h2>
          <button className="button" onClick={() => open(id)}>
            Try again
          </button>
        </>
      ) : (
        <Spinner />
      )}
    </div>
  );
}

export function ConversationPage({ id }: { id: string }) {
  const details = useThread(id, (thread) => thread.details);
  const booksPane = useNavigation((state) => state.booksPane);
  useEffect(() => open(id), [id]);

  const space = details?.space;
  const revision = useBooksRevision(space ?? '');
  useEffect(() => {
    // Opening the conversation reports any trouble with it.
    if (revision) ask('check-receipts', { conversation: id }).catch(() => {});
  }, [id, revision]);

  return (
    <>
      <main className="page">
        <TitleBar
          title={details ? titleOf(details) : 'Conversation'}
          subtitle={space ? booksName(space) : details && (details.hostedBooks ?? 'No books')}
        >
          <IconButton
            icon={Ellipsis}
            label="Rename, export or delete"
            aria-haspopup="menu"
            onClick={({ currentTarget }) => {
              const { left, bottom } = currentTarget.getBoundingClientRect();
              void window.hostel.popUpMenu(id, { x: left, y: bottom });
            }}
          />
          {details && <Caps details={details} />}
          {space && (
            <button className="button" aria-pressed={booksPane} onClick={toggleBooksPane}>
              <PanelRight /> Books
            </button>
          )}
        </TitleBar>
        {details ? <Transcript details={details} /> : <Opening id={id} />}
        <Composer id={id} />
        <DropZone label="Drop to attach" onDrop={({ files }) => attachFiles(id, files)} />
      </main>
      {space && booksPane && <BooksPane space={space} />}
    </>
  );
}
