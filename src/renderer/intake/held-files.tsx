import { useEffect, useEffectEvent, useRef } from 'react';
import { kindOf } from '../../contract/attachment.ts';
import type { HeldFile, Intake } from '../../contract/intake.ts';
import { AttachmentCard } from '../attachments/attachment-card.tsx';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { withDatesInWords } from '../format/time.ts';
import { count } from '../format/words.ts';
import { Problem } from '../ui/problem.tsx';
import { HeldDocument } from './held-document.tsx';

interface Props {
  space?: string;
  intake: Intake;
}

/** Opens a file that waits, as a click on its card does. */
export const openHeld = (file: string) =>
  document.getElementById(`held-${file}`)?.querySelector<HTMLElement>('[aria-haspopup]')?.click();

function HeldRow({ space, intake, held }: Props & { held: HeldFile }) {
  const { ready, refusal, settled } = held;
  const file = intake.attachments.find(({ id }) => id === held.attachment)!;
  const { run, busy, problem } = useAction();
  const take = (reconciledOnly: boolean) =>
    run(() => ask('import-held', { space, attachments: [file.id], reconciledOnly }));

  // A file that now adds up goes in when it is closed, as it would have at first. `close` does not bubble.
  const row = useRef<HTMLDivElement>(null);
  const closed = useEffectEvent(() => take(true));
  useEffect(() => {
    const listening = new AbortController();
    row.current?.addEventListener('close', () => closed(), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const dealtWith = file.statements.filter((_, index) => settled.includes(index));
  return (
    <div ref={row} id={`held-${file.id}`} className="row">
      <AttachmentCard
        conversation={intake.conversation}
        id={file.id}
        otherwise="No statement rows were found in it"
      />
      <Problem text={problem ?? (refusal && withDatesInWords(refusal))} />
      {ready && (
        <button
          className="button primary"
          aria-label={`Import ${file.name}`}
          disabled={busy}
          onClick={() => take(false)}
        >
          Import
        </button>
      )}
      {dealtWith.length > 0 && (
        <small>Already dealt with: {dealtWith.map((one) => one.account ?? one.reference).join(', ')}</small>
      )}
    </div>
  );
}

/** Files that could not go in by themselves. Each opens to be repaired. */
export function HeldFiles(props: Props) {
  const { space, intake } = props;
  const { run, busy, problem } = useAction();
  const attachments = intake.held.filter(({ ready }) => ready).map(({ attachment }) => attachment);
  return (
    <section className="held-files" aria-label="Needs a look">
      <header className="row">
        <div className="grow">
          <h2>Needs a look</h2>
          <p className="quiet">
            These are not in the books. Open one to repair it, or remove it and ask for another copy.
          </p>
        </div>
        {attachments.length > 1 && (
          <button
            className="button"
            disabled={busy}
            onClick={() => run(() => ask('import-held', { space, attachments }))}
          >
            Import {count(attachments.length, 'file')}
          </button>
        )}
      </header>
      <Problem text={problem} />
      {intake.held.map((held) => {
        const file = intake.attachments.find(({ id }) => id === held.attachment)!;
        const Row = file.state === 'ready' && kindOf(file) !== 'statement' ? HeldDocument : HeldRow;
        return <Row key={held.attachment} {...props} held={held} />;
      })}
    </section>
  );
}
