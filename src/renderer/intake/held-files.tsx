import type { Attachment } from '../../contract/attachment.ts';
import { AttachmentCard } from '../attachments/attachment-card.tsx';
import { useAction } from '../bridge/use-action.ts';
import { Problem } from '../ui/problem.tsx';
import type { Held } from './coverage.ts';
import { canImport, findAccount, importWithSiblings } from './import-files.ts';
import { useIntake } from './intake.ts';

/** Where in the grid these files would go. */
export async function placeHeld(space: string, files: Attachment[]): Promise<Held[]> {
  const placed = files.flatMap(({ name, statements }) =>
    statements.map(async (statement) => {
      const { account_id: account } = await findAccount(space, statement);
      const { periodStart, periodEnd: to } = statement;
      return account && to
        ? [{ account, from: periodStart ?? to, to, text: `${name} is not imported yet.` }]
        : [];
    }),
  );
  return (await Promise.all(placed)).flat();
}

/** Files that could not go in by themselves. Each opens to be repaired, and is then imported. */
export function HeldFiles({ space, tray, files }: { space: string; tray: string; files: Attachment[] }) {
  const { refusals } = useIntake(space);
  const { run, busy, problem } = useAction();
  return (
    <section className="held-files" aria-label="Needs a look">
      <div>
        <h2>Needs a look</h2>
        <p className="quiet">These are not in the books. Open one to check it against the original.</p>
      </div>
      {files.map((file) => (
        <div key={file.id} className="row">
          <AttachmentCard conversation={tray} id={file.id} otherwise="No statement rows were found in it" />
          <Problem text={refusals[file.id]} />
          {canImport(file) && (
            <button
              className="button primary"
              aria-label={`Import ${file.name}`}
              disabled={busy}
              onClick={() => run(() => importWithSiblings(space, file, files))}
            >
              Import
            </button>
          )}
        </div>
      ))}
      <Problem text={problem} />
    </section>
  );
}
