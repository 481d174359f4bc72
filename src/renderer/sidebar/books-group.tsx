import { ChevronDown, ChevronUp, CircleHelp, MessageSquare, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Conversation } from '../../contract/conversation.ts';
import { RemoveBooks } from '../books/remove-books.tsx';
import { type Thread, titleOf } from '../conversation/state/apply-event.ts';
import { useThread } from '../conversation/threads.ts';
import { booksName } from '../format/words.ts';
import { conversationOf, go, useNavigation } from '../shell/navigation.ts';
import { PRACTICE } from '../start/practice.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { moveInSidebar } from './arrow-keys.ts';
import { BooksLinks } from './books-links.tsx';
import type { Group } from './conversation-list.ts';
import { PageLink } from './page-link.tsx';

/** How many of a client's conversations are listed at first, so that a busy one does not bury the others. */
const LATEST = 6;

const STATES = {
  asking: { icon: <CircleHelp className="warn" />, words: 'Waiting for your answer' },
  running: { icon: <Spinner />, words: 'The model is working' },
  unread: { icon: <span className="unread" />, words: 'New answer' },
  idle: { icon: <MessageSquare />, words: undefined },
};

function stateOf({ approval, elicitation, activity, unread }: Thread): keyof typeof STATES {
  if (approval ?? elicitation) return 'asking';
  return activity ? 'running' : unread ? 'unread' : 'idle';
}

/** Shows how its turn stands, while the person looks elsewhere. */
function ConversationLink({ details }: { details: Conversation }) {
  const { id } = details;
  const { icon, words } = STATES[useThread(id, stateOf)];
  return (
    <PageLink
      page={{ kind: 'conversation', id }}
      icon={icon}
      label={titleOf(details)}
      title={titleOf(details)}
      aria-description={words}
      onContextMenu={(event) => {
        event.preventDefault();
        void window.hostel.popUpMenu(id, { x: event.clientX, y: event.clientY });
      }}
    />
  );
}

function LatestConversations({ conversations }: Pick<Group, 'conversations'>) {
  const [all, setAll] = useState(false);
  const shown = useNavigation(conversationOf);
  return (
    <>
      {conversations
        .filter(({ id }, at) => all || at < LATEST || id === shown)
        .map((details) => (
          <ConversationLink key={details.id} details={details} />
        ))}
      {conversations.length > LATEST && (
        <button className="page-link quiet" onClick={() => setAll(!all)} onKeyDown={moveInSidebar}>
          {all ? <ChevronUp /> : <ChevronDown />}
          {all ? 'Show fewer' : `Show all ${conversations.length}`}
        </button>
      )}
    </>
  );
}

export function BooksGroup({ space, hostedBooks, conversations, found }: Group & { found: boolean }) {
  const name = space === null ? (hostedBooks ?? 'No books') : booksName(space);
  return (
    <section className="books-group" aria-label={name}>
      <header>
        <h2 className="clip grow" title={name}>
          {name}
        </h2>
        {space === PRACTICE && (
          <RemoveBooks space={space}>
            {(ask) => <IconButton icon={Trash2} label="Remove the practice books" onClick={ask} />}
          </RemoveBooks>
        )}
        {space !== null && (
          <IconButton
            icon={Plus}
            label={`New conversation on ${name}`}
            onClick={() => go({ kind: 'start', space })}
          />
        )}
      </header>
      {space !== null && !found && <BooksLinks space={space} />}
      {found ? (
        conversations.map((details) => <ConversationLink key={details.id} details={details} />)
      ) : (
        <LatestConversations conversations={conversations} />
      )}
    </section>
  );
}
