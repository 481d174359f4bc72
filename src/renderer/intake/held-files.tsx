import { useEffect, useEffectEvent, useRef } from 'react';
import type { Attachment } from '../../contract/attachment.ts';
import { AttachmentCard } from '../attachments/attachment-card.tsx';
import { useAction } from '../bridge/use-action.ts';
import { withDatesInWords } from '../format/time.ts';
import { Problem } from '../ui/problem.tsx';
import type { HeldStatement } from './held-statements.ts';
import { canImport, importWithSiblings, isSound } from './import-files.ts';
import { summaryOf, useIntake } from './intake.ts';

interface Props {
  space: string;
  tray: string;
  files: Attachment[];
  statements: HeldStatement[];
  onReceipt: (file: Attachment) => void;
}

/** Opens a file that waits, as a click on its card does. */
export const openHeld = (file: string) =>
  document.getElementById(`held-${file}`)?.querySelector<HTMLElement>('[aria-haspopup]')?.click();

const nameOf = (one: HeldStatement) => summaryOf(one).account ?? summaryOf(one).reference;

function HeldFile({ space, tray, files, statements, onReceipt, file }: Props & { file: Attachment }) {
  const refusal = useIntake(space).refusals[file.id];
  const { run, busy, problem } = useAction();
  const settled = statements.filter((one) => one.file.id === file.id && one.settled);
  const left = file.statements.filter((_, index) => !settled.some((one) => one.index === index));
  const ready = canImport(file) && left.some(isSound);
  const take = () => run(() => importWithSiblings(space, file, files));

  // A file that now adds up goes in when it is closed, as it would have at first. `close` does not bubble.
  const row = useRef<HTMLDivElement>(null);
  const closed = useEffectEvent(() => {
    if (ready && left.every(({ check }) => check === 'reconciled')) take();
  });
  useEffect(() => {
    const listening = new AbortController();
    row.current?.addEventListener('close', () => closed(), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <div ref={row} id={`held-${file.id}`} className="row">
      <AttachmentCard conversation={tray} id={file.id} otherwise="No statement rows were found in it" />
      <Problem text={problem ?? (refusal && withDatesInWords(refusal))} />
      {ready && (
        <button className="button primary" aria-label={`Import ${file.name}`} disabled={busy} onClick={take}>
          Import
        </button>
      )}
      {file.state === 'ready' && file.statements.length === 0 && (
        <button className="button" onClick={() => onReceipt(file)}>
          Keep as a receipt…
        </button>
      )}
      {settled.length > 0 && <small>Already dealt with: {settled.map(nameOf).join(', ')}</small>}
    </div>
  );
}

/** Files that could not go in by themselves. Each opens to be repaired. */
export function HeldFiles(props: Props) {
  return (
    <section className="held-files" aria-label="Needs a look">
      <div>
        <h2>Needs a look</h2>
        <p className="quiet">
          These are not in the books. Open one to repair it, or remove it and ask for another copy.
        </p>
      </div>
      {props.files.map((file) => (
        <HeldFile key={file.id} {...props} file={file} />
      ))}
    </section>
  );
}
