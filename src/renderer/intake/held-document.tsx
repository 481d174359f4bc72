import { useState } from 'react';
import { type Attachment, kindOf } from '../../contract/attachment.ts';
import type { HeldFile, Intake } from '../../contract/intake.ts';
import type { Json } from '../../contract/meta.ts';
import { AttachmentCard } from '../attachments/attachment-card.tsx';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { withDatesInWords } from '../format/time.ts';
import { booksName } from '../format/words.ts';
import { Questions } from '../inspector/questions.tsx';
import { useStatus } from '../models/status.ts';
import { Problem } from '../ui/problem.tsx';
import { BODIES } from './bodies.tsx';
import type { BodyProps } from './body-props.ts';

function ImportButton({ files: [file], take }: BodyProps) {
  const { run, busy, problem } = useAction();
  return (
    <>
      <button
        className="button primary"
        aria-label={`Import ${file.name}`}
        disabled={busy}
        onClick={() => run(take)}
      >
        Import
      </button>
      <Problem text={problem && withDatesInWords(problem)} />
    </>
  );
}

function ClientMenu({ value, onPick }: { value: string; onPick: (space: string) => void }) {
  const spaces = useStatus((status) => status.value?.spaces) ?? [];
  return (
    <select aria-label="Client" value={value} onChange={({ target }) => onPick(target.value)}>
      <option value="">Whose is it?</option>
      {spaces.map((space) => (
        <option key={space} value={space}>
          {booksName(space)}
        </option>
      ))}
    </select>
  );
}

/** A file that is no statement. Of several that go in together, the first has the button. */
export function HeldDocument({ space, intake, held }: { space?: string; intake: Intake; held: HeldFile }) {
  const { conversation, attachments } = intake;
  const [picked, pick] = useState('');
  const into = space ?? picked;
  const cardOf = (id: string) => attachments.find((card) => card.id === id)!;
  const file = cardOf(held.attachment);
  const files = (held.together ?? [file.id]).map(cardOf) as [Attachment];
  const Body = BODIES[kindOf(file)] ?? ImportButton;
  const offered = files[0] === file && (held.ready || kindOf(file) === 'other');
  const take = (details?: Json) =>
    ask('take-files', { space, into, attachments: files.map(({ id }) => id), details });
  return (
    <div id={`held-${file.id}`} className="held-document">
      <div className="row">
        <AttachmentCard
          conversation={conversation}
          id={file.id}
          otherwise="No statement rows were found in it"
        />
        {offered && !space && <ClientMenu value={picked} onPick={pick} />}
        {offered && into && <Body space={into} conversation={conversation} files={files} take={take} />}
      </div>
      {held.refusal ? <Problem text={withDatesInWords(held.refusal)} /> : <small>{held.waits}</small>}
      <Questions conversation={conversation} attachment={file} />
    </div>
  );
}
