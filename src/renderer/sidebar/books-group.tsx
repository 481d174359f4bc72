import { CircleHelp, MessageSquare, Plus } from 'lucide-react';
import { useThread } from '../conversation/threads.ts';
import { booksName } from '../format/words.ts';
import { go } from '../shell/navigation.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { BooksLinks } from './books-links.tsx';
import type { Group } from './conversation-list.ts';
import { PageLink } from './page-link.tsx';

/** Shows a turn that is running, or waiting for the person, while they look elsewhere. */
function ConversationIcon({ id }: { id: string }) {
  const asking = useThread(id, ({ approval, elicitation }) => (approval ?? elicitation) !== undefined);
  const running = useThread(id, ({ activity }) => activity !== undefined);
  if (asking) return <CircleHelp className="warn" />;
  return running ? <Spinner /> : <MessageSquare />;
}

export function BooksGroup({ space, hostedBooks, conversations }: Group) {
  const name = space === null ? (hostedBooks ?? 'No books') : booksName(space);
  return (
    <section className="books-group" aria-label={name}>
      <header>
        <h2 className="clip grow">{name}</h2>
        {space !== null && (
          <IconButton
            icon={Plus}
            label={`New conversation on ${name}`}
            onClick={() => go({ kind: 'start', space })}
          />
        )}
      </header>
      {space !== null && <BooksLinks space={space} />}
      {conversations.map(({ id, title }) => (
        <PageLink
          key={id}
          page={{ kind: 'conversation', id }}
          icon={<ConversationIcon id={id} />}
          label={title || 'New conversation'}
        />
      ))}
    </section>
  );
}
