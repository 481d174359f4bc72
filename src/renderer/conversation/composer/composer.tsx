import './composer.css';
import { ArrowUp } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, useEffect, useRef } from 'react';
import { attachFiles, pasteText } from '../../attachments/actions.ts';
import { AttachButton } from '../../attachments/attach-button.tsx';
import { AttachmentCard } from '../../attachments/attachment-card.tsx';
import { useAction } from '../../bridge/use-action.ts';
import { ModelHelp } from '../../models/model-help.tsx';
import { OfferingsMenu } from '../../offerings/offerings-menu.tsx';
import { SignInBanners } from '../../servers/sign-in.tsx';
import { PRACTICE, PracticeHint } from '../../start/practice.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Problem } from '../../ui/problem.tsx';
import { editLast, open, saveCard, send, setDraft } from '../actions.ts';
import { useThread } from '../threads.ts';

function Troubles({ id }: { id: string }) {
  const model = useThread(id, ({ details }) => details?.model);
  const serverProblems = useThread(id, (thread) => thread.serverProblems);
  // Each turn says the same in a notice.
  const begun = useThread(id, ({ entries }) => entries.length > 0);
  const problem = useThread(id, (thread) => thread.problem);
  const servers = useThread(id, ({ details }) => details?.servers);
  return (
    <>
      {model && <ModelHelp model={model} />}
      {servers && <SignInBanners names={servers} onSignedIn={() => open(id)} />}
      {!begun && serverProblems.map((text) => <Problem key={text} text={text} />)}
      <Problem text={problem} />
    </>
  );
}

export function Composer({ id }: { id: string }) {
  const draft = useThread(id, (thread) => thread.draft);
  const idle = useThread(id, ({ details, activity }) => details !== undefined && !activity);
  const waiting = useThread(id, (thread) => thread.attachments).filter(({ sent }) => !sent);
  const hasServers = useThread(id, ({ details }) => Boolean(details?.servers.length));
  const practising = useThread(id, ({ details }) => details?.space === PRACTICE);
  const pasting = useAction();
  const box = useRef<HTMLTextAreaElement>(null);
  const editing = useThread(id, ({ edit }) => edit !== undefined);
  // At first, and whenever the editor or the button that began a turn goes, the keyboard belongs here.
  useEffect(() => {
    if (!editing) box.current?.focus();
  }, [editing]);
  useEffect(() => {
    if (document.activeElement === document.body) box.current?.focus();
  }, [idle]);

  const reading = pasting.busy || waiting.some(({ state }) => state === 'reading');
  const ready = idle && !reading && (draft.trim() !== '' || waiting.some(({ state }) => state === 'ready'));

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'ArrowUp' && draft === '') {
      event.preventDefault();
      editLast(id);
    }
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (ready) send(id, draft);
    // A key that is still down from sending the message agrees to nothing.
    else if (idle && draft === '' && waiting.length === 0 && !event.repeat) saveCard(id);
  }

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const { clipboardData, currentTarget } = event;
    const text = clipboardData.getData('text/plain');
    // Cells copied from a spreadsheet come with a picture of themselves, so lines of text win over files.
    if (text.trim().includes('\n')) {
      event.preventDefault();
      pasting.run(() => pasteText(id, text, currentTarget.selectionStart, currentTarget.selectionEnd));
    } else if (clipboardData.files.length > 0) {
      event.preventDefault();
      attachFiles(id, clipboardData.files);
    }
  }

  return (
    <div className="composer column">
      <Troubles id={id} />
      <Problem text={pasting.problem} />
      {practising && <PracticeHint id={id} onTake={() => box.current?.focus()} />}
      {hasServers && /^\/.*$/.test(draft) && (
        <OfferingsMenu conversation={id} typed={draft.slice(1)} box={box} />
      )}
      <div className="message-box">
        {waiting.length > 0 && (
          <div className="waiting-attachments">
            {waiting.map((attachment) => (
              <AttachmentCard key={attachment.id} conversation={id} id={attachment.id} />
            ))}
          </div>
        )}
        <AttachButton conversation={id} />
        <textarea
          ref={box}
          aria-label="Message"
          placeholder={`Ask, or drop in a statement${hasServers ? '. Type / for prompts' : ''}`}
          value={draft}
          onChange={(event) => setDraft(id, event.target.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
        <IconButton
          className="send"
          icon={ArrowUp}
          label="Send"
          disabled={!ready}
          onClick={() => send(id, draft)}
        />
      </div>
    </div>
  );
}
