// A client's conversation, beside whatever page is shown.
import '../conversation/conversation.css';
import { Maximize2, SquarePen, X } from 'lucide-react';
import { useCallback, useEffect } from 'react';
import { attachFiles } from '../attachments/actions.ts';
import { DropZone } from '../attachments/drop-zone.tsx';
import { useBooksRevision } from '../books/commits.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { open } from '../conversation/actions.ts';
import { Composer } from '../conversation/composer/composer.tsx';
import { titleOf } from '../conversation/state/apply-event.ts';
import { useThread } from '../conversation/threads.ts';
import { Transcript } from '../conversation/transcript/transcript.tsx';
import { booksName } from '../format/words.ts';
import { ModelHelp } from '../models/model-help.tsx';
import { preferredModel, useStatus } from '../models/status.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { go, showTalk, toggleBeside, useNavigation } from './navigation.ts';

/** A conversation in which nothing has been said serves as a new one. */
async function talk(space: string, model: string | undefined, anew: boolean) {
  const latest = (await ask('conversations', {})).find((one) => one.space === space);
  if (latest && !(anew && latest.title)) showTalk(space, latest.id);
  else if (model) showTalk(space, (await ask('connect', { space, model })).details.id);
}

function Talk({ id, space }: { id: string; space: string }) {
  const details = useThread(id, (thread) => thread.details);
  useEffect(() => open(id), [id]);
  const revision = useBooksRevision(space);
  useEffect(() => {
    // Opening the conversation reports any trouble with it.
    if (revision) ask('check-receipts', { conversation: id }).catch(() => {});
  }, [id, revision]);
  return (
    <>
      {details ? <Transcript details={details} /> : <div className="grow" />}
      <Composer id={id} />
      <DropZone inPane label="Drop to attach" onDrop={({ files }) => attachFiles(id, files)} />
    </>
  );
}

export function ConversationPane({ space }: { space: string }) {
  const id = useNavigation(({ talks }) => talks.get(space));
  const details = useThread(id ?? '', (thread) => thread.details);
  const model = useStatus(({ value }) => value && preferredModel(value));
  const first = useLoaded(useCallback(async () => id ?? talk(space, model, false), [id, space, model]));
  const { run, problem } = useAction();
  return (
    <aside className="conversation-pane" aria-label="Conversation">
      <header className="title-bar">
        <div className="grow">
          <h2 className="clip">{details ? titleOf(details) : 'Conversation'}</h2>
          <p className="clip quiet">{booksName(space)}</p>
        </div>
        {model && (
          <IconButton
            icon={SquarePen}
            label="Start afresh"
            onClick={() => run(() => talk(space, model, true))}
          />
        )}
        {id && (
          <IconButton
            icon={Maximize2}
            label="Fill the window"
            onClick={() => go({ kind: 'conversation', id })}
          />
        )}
        <IconButton icon={X} label="Hide the conversation" onClick={toggleBeside} />
      </header>
      <Problem text={problem ?? first.problem} />
      {id ? (
        <Talk key={id} id={id} space={space} />
      ) : (
        <div className="column pane-help">
          <ModelHelp />
        </div>
      )}
    </aside>
  );
}
