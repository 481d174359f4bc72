import './shell.css';
import type { FunctionComponent } from 'react';
import { AboutPage } from '../about/about-page.tsx';
import type { BooksPageProps } from '../books/books-frame.tsx';
import { BOOKS_PAGES } from '../books/pages.ts';
import { ConversationPage } from '../conversation/conversation-page.tsx';
import { Footer } from '../footer/footer.tsx';
import { ServerPage } from '../servers/server-page.tsx';
import { SettingsPage } from '../settings/settings-page.tsx';
import { Sidebar } from '../sidebar/sidebar.tsx';
import { StartPage } from '../start/start-page.tsx';
import { type Page, useNavigation } from './navigation.ts';
import { PageBoundary } from './page-boundary.tsx';

function CurrentPage({ page }: { page: Page }) {
  switch (page.kind) {
    case 'start':
      return <StartPage space={page.space} />;
    case 'conversation':
      return <ConversationPage id={page.id} />;
    case 'books': {
      const Shown: FunctionComponent<BooksPageProps> = BOOKS_PAGES[page.view].Page;
      return <Shown space={page.space} filter={page.filter} />;
    }
    case 'settings':
      return <SettingsPage />;
    case 'server':
      return <ServerPage name={page.name} />;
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
      </div>
      <Footer />
    </div>
  );
}
