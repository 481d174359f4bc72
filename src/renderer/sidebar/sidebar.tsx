import './sidebar.css';
import {
  Building2,
  ChevronsUpDown,
  Cpu,
  LayoutList,
  Search,
  Settings,
  SquarePen,
  Trash2,
} from 'lucide-react';
import { RemoveBooks } from '../books/remove-books.tsx';
import { booksName } from '../format/words.ts';
import { openDialog } from '../shell/navigation.ts';
import { newConversation } from '../start/new-conversation.ts';
import { PRACTICE } from '../start/practice.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { useConversations } from './conversation-list.ts';
import { Conversations } from './conversations.tsx';
import { PageLink, SidebarLink } from './page-link.tsx';
import { NextStepLink, Places } from './places.tsx';
import { useSidebarClient } from './use-sidebar-client.ts';

function Client({ space }: { space: string }) {
  return (
    <section className="client" aria-label={booksName(space)}>
      <SidebarLink
        className="page-link switcher"
        icon={<Building2 />}
        label={space}
        aria-label={`Switch from ${space}`}
        aria-haspopup="dialog"
        onClick={() => openDialog('switch')}
      >
        <ChevronsUpDown />
      </SidebarLink>
      <Places space={space} />
      {space === PRACTICE && (
        <RemoveBooks space={space}>
          {(ask) => <SidebarLink icon={<Trash2 />} label="Remove the practice books" onClick={ask} />}
        </RemoveBooks>
      )}
      <NextStepLink space={space} />
    </section>
  );
}

export function Sidebar() {
  const { value: conversations, problem } = useConversations();
  const client = useSidebarClient(conversations);
  return (
    <nav className="sidebar" aria-label="Clients and conversations">
      <div className="sidebar-top">
        <IconButton icon={SquarePen} label="New conversation" onClick={newConversation} />
      </div>
      <div className="scroller">
        <SidebarLink
          icon={<Search />}
          label="Search"
          aria-haspopup="dialog"
          onClick={() => openDialog('search')}
        >
          <small aria-hidden>{window.hostel.platform === 'darwin' ? '⌘K' : 'Ctrl K'}</small>
        </SidebarLink>
        <PageLink page={{ kind: 'board' }} icon={<LayoutList />} label="All clients" />
        {client !== undefined && <Client space={client} />}
        <Problem text={problem} />
        {conversations && <Conversations all={conversations} client={client} />}
      </div>
      <div className="sidebar-bottom">
        <PageLink page={{ kind: 'models' }} icon={<Cpu />} label="Models" />
        <PageLink page={{ kind: 'settings' }} icon={<Settings />} label="Settings" />
      </div>
    </nav>
  );
}
