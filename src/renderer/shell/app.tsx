import './shell.css';
import { BooksPage } from '../books/books-page.tsx';
import { ConversationPage } from '../conversation/conversation-page.tsx';
import { Footer } from '../footer/footer.tsx';
import { SettingsPage } from '../settings/settings-page.tsx';
import { Sidebar } from '../sidebar/sidebar.tsx';
import { StartPage } from '../start/start-page.tsx';
import { type Page, useNavigation } from './navigation.ts';

function CurrentPage({ page }: { page: Page }) {
  switch (page.kind) {
    case 'start':
      return <StartPage key={page.space} space={page.space} />;
    case 'conversation':
      return <ConversationPage key={page.id} id={page.id} />;
    case 'books':
      return <BooksPage key={page.space} space={page.space} />;
    case 'settings':
      return <SettingsPage />;
  }
}

export function App() {
  const page = useNavigation((state) => state.page);
  return (
    <div className="app">
      <Sidebar />
      <div className="panes">{page && <CurrentPage page={page} />}</div>
      <Footer />
    </div>
  );
}
