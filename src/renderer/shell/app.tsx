import './shell.css';
import type { FunctionComponent } from 'react';
import { AboutPage } from '../about/about-page.tsx';
import { DropZone } from '../attachments/drop-zone.tsx';
import type { BooksPageProps } from '../books/books-frame.tsx';
import { BOOKS_PAGES } from '../books/pages.ts';
import { ConversationDialogs } from '../conversation/conversation-dialogs.tsx';
import { ConversationPage } from '../conversation/conversation-page.tsx';
import { DoctorPage } from '../doctor/doctor-page.tsx';
import { Footer } from '../footer/footer.tsx';
import { AnyClientPage } from '../intake/any-client-page.tsx';
import { ModelsPage } from '../models/models-page.tsx';
import { ServerPage } from '../servers/server-page.tsx';
import { SettingsPage } from '../settings/settings-page.tsx';
import { Sidebar } from '../sidebar/sidebar.tsx';
import { StartPage } from '../start/start-page.tsx';
import { WelcomePage } from '../start/welcome-page.tsx';
import { type Page, useNavigation } from './navigation.ts';
import { holdFiles, OpenedFiles } from './opened-files.tsx';
import { PageBoundary } from './page-boundary.tsx';

function CurrentPage({ page }: { page: Page }) {
  switch (page.kind) {
    case 'welcome':
      return <WelcomePage />;
    case 'start':
      return <StartPage space={page.space} />;
    case 'conversation':
      return <ConversationPage id={page.id} />;
    case 'books': {
      const Shown: FunctionComponent<BooksPageProps> = BOOKS_PAGES[page.view].Page;
      return <Shown space={page.space} filter={page.filter} />;
    }
    case 'intake':
      return <AnyClientPage />;
    case 'models':
      return <ModelsPage />;
    case 'settings':
      return <SettingsPage />;
    case 'server':
      return <ServerPage name={page.name} />;
    case 'doctor':
      return <DoctorPage />;
    case 'about':
      return <AboutPage />;
  }
}

export function App() {
  const page = useNavigation((state) => state.page);
  return (
    <div className="app">
      <Sidebar />
      <div className="panes">
        {page && (
          <PageBoundary key={JSON.stringify(page)}>
            <CurrentPage page={page} />
          </PageBoundary>
        )}
        {(page?.kind === 'start' || page?.kind === 'welcome') && (
          <DropZone label="Drop, then choose whose books" onDrop={({ files }) => holdFiles(files)} />
        )}
      </div>
      <OpenedFiles />
      <Footer />
      <ConversationDialogs />
    </div>
  );
}
