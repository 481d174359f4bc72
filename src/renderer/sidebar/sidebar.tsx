import './sidebar.css';
import { Cpu, Search, Settings, SquarePen } from 'lucide-react';
import { useState } from 'react';
import { AnyClientLink } from '../intake/any-client-link.tsx';
import { useStatus } from '../models/status.ts';
import { newConversation } from '../start/new-conversation.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { moveInSidebar } from './arrow-keys.ts';
import { BooksGroup } from './books-group.tsx';
import { groupByBooks, SEARCH_FIELD, useConversations } from './conversation-list.ts';
import { PageLink } from './page-link.tsx';

export function Sidebar() {
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const { value: conversations, problem } = useConversations(search);
  const spaces = useStatus(({ value }) => value?.spaces) ?? [];
  const groups = groupByBooks(conversations ?? [], search ? [] : spaces);

  return (
    <nav className="sidebar" aria-label="Books and conversations">
      <div className="sidebar-top">
        <IconButton icon={SquarePen} label="New conversation" onClick={newConversation} />
      </div>
      <div className="sidebar-search">
        <Search />
        <input
          id={SEARCH_FIELD}
          type="search"
          aria-label="Search conversations"
          placeholder="Search"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={moveInSidebar}
        />
      </div>
      <div className="scroller">
        <Problem text={problem} />
        {groups.map((group) => (
          <BooksGroup key={`${group.space} ${group.hostedBooks}`} {...group} found={search !== ''} />
        ))}
        {conversations && groups.length === 0 && (
          <p className="sidebar-note">
            {search
              ? 'No conversation has all of those words. Try fewer.'
              : 'Your books and conversations will be listed here.'}
          </p>
        )}
      </div>
      <div className="sidebar-bottom">
        <AnyClientLink clients={spaces.length} />
        <PageLink page={{ kind: 'models' }} icon={<Cpu />} label="Models" />
        <PageLink page={{ kind: 'settings' }} icon={<Settings />} label="Settings" />
      </div>
    </nav>
  );
}
