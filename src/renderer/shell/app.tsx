import './shell.css';
import { DropZone } from '../attachments/drop-zone.tsx';
import { BoardPage } from '../board/board-page.tsx';
import { BOOKS_PAGES } from '../books/pages.ts';
import { ConversationDialogs } from '../conversation/conversation-dialogs.tsx';
import { Footer } from '../footer/footer.tsx';
import { Search } from '../search/search.tsx';
import { Sidebar } from '../sidebar/sidebar.tsx';
import { Deferred } from './deferred.tsx';
import { clientBeside, openDialog, type Page, useNavigation } from './navigation.ts';
import { holdFiles, OpenedFiles } from './opened-files.tsx';
import { PageBoundary } from './page-boundary.tsx';

const PARTS = {
  welcome: async () => (await import('../start/welcome-page.tsx')).WelcomePage,
  start: async () => (await import('../start/start-page.tsx')).StartPage,
  conversation: async () => (await import('../conversation/conversation-page.tsx')).ConversationPage,
  models: async () => (await import('../models/models-page.tsx')).ModelsPage,
  settings: async () => (await import('../settings/settings-page.tsx')).SettingsPage,
  server: async () => (await import('../servers/server-page.tsx')).ServerPage,
  doctor: async () => (await import('../doctor/doctor-page.tsx')).DoctorPage,
  about: async () => (await import('../about/about-page.tsx')).AboutPage,
  pane: async () => (await import('./conversation-pane.tsx')).ConversationPane,
  addClient: async () => (await import('../board/add-client.tsx')).AddClient,
};

function CurrentPage({ page }: { page: Page }) {
  switch (page.kind) {
    case 'board':
      return <BoardPage />;
    case 'books':
      return <Deferred load={BOOKS_PAGES[page.view].load} props={page} />;
    case 'conversation':
      return <Deferred load={PARTS.conversation} props={page} />;
    case 'start':
      return <Deferred load={PARTS.start} props={page} />;
    case 'server':
      return <Deferred load={PARTS.server} props={page} />;
    default:
      return <Deferred load={PARTS[page.kind]} props={{}} />;
  }
}

function Dialog() {
  const dialog = useNavigation((state) => state.dialog);
  // What was chosen in one may have opened another.
  const onClose = () => useNavigation.getState().dialog === dialog && openDialog(undefined);
  if (dialog === 'add-client') return <Deferred load={PARTS.addClient} props={{ onClose }} />;
  return dialog && <Search key={dialog} clientsOnly={dialog === 'switch'} onClose={onClose} />;
}

export function App() {
  const page = useNavigation((state) => state.page);
  const beside = useNavigation(clientBeside);
  return (
    <div className="app" data-beside={beside !== undefined || undefined}>
      <Sidebar />
      <div className="panes">
        {page && (
          <PageBoundary key={JSON.stringify(page)}>
            <CurrentPage page={page} />
          </PageBoundary>
        )}
        {beside !== undefined && (
          <PageBoundary key={beside}>
            <Deferred load={PARTS.pane} props={{ space: beside }} />
          </PageBoundary>
        )}
        {(page?.kind === 'start' || page?.kind === 'welcome') && (
          <DropZone label="Drop, then choose whose books" onDrop={({ files }) => holdFiles(files)} />
        )}
      </div>
      <OpenedFiles />
      <Footer />
      <ConversationDialogs />
      <Dialog />
    </div>
  );
}
