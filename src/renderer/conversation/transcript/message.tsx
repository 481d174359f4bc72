import { Pencil } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import { mayHaveWritten, type MessageEntry } from '../../../contract/events.ts';
import { AttachmentCard } from '../../attachments/attachment-card.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { editLast, retry, setEdit } from '../actions.ts';
import { CopyButton } from './copy-button.tsx';
import { canRetry } from '../state/apply-event.ts';
import { useThread } from '../threads.ts';

function Editor({ entry: { conversation, id }, text }: { entry: MessageEntry; text: string }) {
  const wrote = useThread(conversation, ({ entries }) =>
    entries.some((entry) => entry.id > id && mayHaveWritten(entry)),
  );
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, []);

  const ready = text.trim() !== '';
  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') setEdit(conversation, undefined);
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    if (ready) retry(conversation, text);
  }
  return (
    <div className="message-editor">
      <textarea
        ref={box}
        aria-label="New wording"
        value={text}
        onChange={({ target }) => setEdit(conversation, target.value)}
        onKeyDown={onKeyDown}
      />
      <div className="row">
        <small className="grow">
          {wrote
            ? 'The answer below stays, and so does what it wrote or proposed.'
            : 'This replaces the answer below, which wrote nothing.'}
        </small>
        <button className="button" onClick={() => setEdit(conversation, undefined)}>
          Cancel
        </button>
        <button className="button primary" disabled={!ready} onClick={() => retry(conversation, text)}>
          Send again
        </button>
      </div>
    </div>
  );
}

export function Message({ entry, latest }: { entry: MessageEntry; latest: boolean }) {
  const { conversation, attachments, text, retries } = entry;
  const editable = useThread(conversation, (thread) => latest && canRetry(thread));
  const edit = useThread(conversation, (thread) => (latest ? thread.edit : undefined));
  return (
    <div className="message">
      {/* The earlier try stands above, with the files. */}
      {retries ? (
        <small>Sent again</small>
      ) : (
        attachments.map((id) => <AttachmentCard key={id} conversation={conversation} id={id} />)
      )}
      {edit === undefined ? (
        <div className="said">
          <div className="small-actions">
            {text && <CopyButton label="Copy message" text={text} />}
            {editable && <IconButton icon={Pencil} label="Edit" onClick={() => editLast(conversation)} />}
          </div>
          {text && <p>{text}</p>}
        </div>
      ) : (
        <Editor entry={entry} text={edit} />
      )}
    </div>
  );
}
