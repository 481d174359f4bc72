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
}

/** Files that could not go in by themselves. Each opens to be repaired, and is then imported. */
export function HeldFiles({ space, tray, files, statements }: Props) {
  const { refusals } = useIntake(space);
  const { run, busy, problem } = useAction();
  return (
    <section className="held-files" aria-label="Needs a look">
      <div>
        <h2>Needs a look</h2>
        <p className="quiet">
          These are not in the books. Open one to check it against the original, or remove it and ask the
          client for another copy.
        </p>
      </div>
      {files.map((file) => {
        const settled = statements.filter((one) => one.file.id === file.id && one.settled);
        const left = file.statements.filter((_, index) => !settled.some((one) => one.index === index));
        const nameOf = (one: HeldStatement) => summaryOf(one).account ?? summaryOf(one).reference;
        const refusal = refusals[file.id];
        return (
          <div key={file.id} className="row">
            <AttachmentCard conversation={tray} id={file.id} otherwise="No statement rows were found in it" />
            <Problem text={refusal && withDatesInWords(refusal)} />
            {canImport(file) && left.some(isSound) && (
              <button
                className="button primary"
                aria-label={`Import ${file.name}`}
                disabled={busy}
                onClick={() => run(() => importWithSiblings(space, file, files))}
              >
                Import
              </button>
            )}
            {settled.length > 0 && <small>Already dealt with: {settled.map(nameOf).join(', ')}</small>}
          </div>
        );
      })}
      <Problem text={problem} />
    </section>
  );
}
