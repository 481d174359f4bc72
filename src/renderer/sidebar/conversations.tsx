import { ChevronDown, ChevronUp, CircleHelp, MessageSquare } from 'lucide-react';
import { useState } from 'react';
import type { Conversation } from '../../contract/conversation.ts';
import { type Thread, titleOf } from '../conversation/state/apply-event.ts';
import { useThread } from '../conversation/threads.ts';
import { conversationOf, showConversation, useNavigation } from '../shell/navigation.ts';
import { Spinner } from '../ui/spinner.tsx';
import { groupConversations } from './conversation-list.ts';
import { SidebarLink } from './page-link.tsx';

/** How many of a client's conversations are listed at first, so that a busy one does not bury the others. */
const LATEST = 4;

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

/** Shows how its turn stands, while the person looks elsewhere. Another client's is listed only while it has news. */
function ConversationLink({ details, elsewhere }: { details: Conversation; elsewhere?: boolean }) {
  const { id } = details;
  const { icon, words } = STATES[useThread(id, stateOf)];
  const current = useNavigation((state) => conversationOf(state) === id);
  if (elsewhere && !words) return null;
  return (
    <SidebarLink
      icon={icon}
      label={elsewhere ? `${details.space}: ${titleOf(details)}` : titleOf(details)}
      current={current}
      onClick={() => showConversation(details)}
      aria-description={words}
      onContextMenu={(event) => {
        event.preventDefault();
        void window.hostel.popUpMenu(id, { x: event.clientX, y: event.clientY });
      }}
    />
  );
}

function LatestConversations({ conversations }: { conversations: Conversation[] }) {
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
        <SidebarLink
          className="page-link quiet"
          icon={all ? <ChevronUp /> : <ChevronDown />}
          label={all ? 'Show fewer' : `Show all ${conversations.length}`}
          onClick={() => setAll(!all)}
        />
      )}
    </>
  );
}

export function Conversations({ all, client }: { all: Conversation[]; client: string | undefined }) {
  return (
    <div className="conversations">
      {groupConversations(all, client).map(([name, conversations]) => (
        <section key={name} aria-label={name}>
          <h2 className="clip">{name}</h2>
          <LatestConversations conversations={conversations} />
        </section>
      ))}
      {all
        .filter(({ space }) => space !== null && space !== client)
        .map((details) => (
          <ConversationLink key={details.id} details={details} elsewhere />
        ))}
    </div>
  );
}
