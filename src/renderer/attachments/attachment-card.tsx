import './attachments.css';
import { FileLock, FileSpreadsheet, FileText, FileX, Folder, X } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { type Attachment, kindOf } from '../../contract/attachment.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { useThread } from '../conversation/threads.ts';
import { withDatesInWords } from '../format/time.ts';
import { capitalised, count } from '../format/words.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { detach } from './actions.ts';
import { KindMenu } from './kind-menu.tsx';
import { describeRows, verdictOn } from './verdict.ts';

function Icon({ state, statements, folder }: Attachment) {
  if (folder) return <Folder />;
  if (state === 'reading') return <Spinner />;
  if (state === 'locked') return <FileLock className="warn" />;
  if (state === 'failed') return <FileX className="bad" />;
  return statements.length > 0 ? <FileSpreadsheet /> : <FileText />;
}

function Contents({
  statements,
  questions,
  notes = [],
  folder,
  document,
  otherwise,
}: Attachment & { otherwise: string }) {
  if (folder) return <small>A folder of {count(folder.files, 'file')}</small>;
  if (statements.length === 0 && !document) return <small>{otherwise}</small>;
  return (
    <>
      {document?.summary && <small>{withDatesInWords(document.summary)}</small>}
      {document?.facts && (
        <small>{withDatesInWords(document.facts.map((fact) => fact.join(' ')).join(' · '))}</small>
      )}
      {document?.fault && <small className="bad">{withDatesInWords(document.fault)}</small>}
      {statements.map((statement) => {
        const { tone, brief } = verdictOn(statement);
        return (
          <small key={statement.reference}>
            {statements.length > 1 && statement.account && `${statement.account} · `}
            {describeRows(statement)} · <span className={tone}>{brief}</span>
          </small>
        );
      })}
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
      {questions.length > 0 && <small className="warn">{count(questions.length, 'question')} for you</small>}
    </>
  );
}

function Progress({ name, progress }: Attachment) {
  if (!progress) return <small>Reading…</small>;
  return (
    <small className="row">
      <progress aria-label={`Reading ${name}`} value={progress.done} max={progress.total} />
      {progress.done} of {count(progress.total, 'page')}
    </small>
  );
}

function PasswordForm({ onSubmit }: { onSubmit: (password: string) => void }) {
  const [password, setPassword] = useState('');
  function submit(event: SubmitEvent) {
    event.preventDefault();
    onSubmit(password);
  }
  return (
    <form className="row" onSubmit={submit}>
      <input
        type="password"
        aria-label="Password"
        placeholder="Password"
        required
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
      <button className="button">Unlock</button>
    </form>
  );
}

interface Props {
  conversation: string;
  id: string;
  /** What to say of a file that is no statement. */
  otherwise?: string;
}

export function AttachmentCard({ conversation, id, otherwise = 'Not a statement; attached as text' }: Props) {
  const attachment = useThread(conversation, ({ attachments }) => attachments.find((one) => one.id === id));
  const [open, setOpen] = useState(false);
  const { run, problem } = useAction();
  if (!attachment) return null;
  const { name, state } = attachment;

  const unlock = (password: string) =>
    run(() => ask('reread', { conversation, attachment: id, options: { password } }));

  return (
    <section className="attachment" aria-label={name}>
      <Icon {...attachment} />
      <div className="grow">
        {state === 'ready' ? (
          <button className="attachment-name clip" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            {name}
          </button>
        ) : (
          <p className="attachment-name clip">{name}</p>
        )}
        {state === 'reading' && <Progress {...attachment} />}
        {state === 'ready' && !attachment.folder && (
          <KindMenu
            conversation={conversation}
            id={id}
            kind={kindOf(attachment)}
            why={attachment.why}
            run={run}
          />
        )}
        {state === 'ready' && <Contents {...attachment} otherwise={otherwise} />}
        {attachment.problem && (
          <small className={state === 'failed' ? 'bad' : ''}>
            {capitalised(attachment.problem.replace(`${name}: `, ''))}
          </small>
        )}
        {state === 'locked' && <PasswordForm onSubmit={unlock} />}
        <Problem text={problem} />
      </div>
      {!attachment.sent && (
        <IconButton
          icon={X}
          label={state === 'reading' ? `Cancel reading ${name}` : `Remove ${name}`}
          onClick={() => run(() => detach(conversation, id))}
        />
      )}
      {open && (
        <Inspector conversation={conversation} attachment={attachment} onClose={() => setOpen(false)} />
      )}
    </section>
  );
}
