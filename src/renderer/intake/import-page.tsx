import './intake.css';
import { FilePlus, FolderDown, FolderOpen } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useRef } from 'react';
import type { Attachment } from '../../contract/attachment.ts';
import { detach } from '../attachments/actions.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { PageButton } from '../books/page-button.tsx';
import { useBankAccounts, useChart, useStatements } from '../books/records.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { useThread } from '../conversation/threads.ts';
import { count } from '../format/words.ts';
import { Empty } from '../ui/empty.tsx';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { coverageOf } from './coverage.ts';
import { pickedFiles } from './dropped-files.ts';
import { HeldFiles } from './held-files.tsx';
import { heldStatements, placesOf } from './held-statements.ts';
import { importFiles, noteProblem, openTray } from './import-files.ts';
import { intakeOf, useIntake } from './intake.ts';
import { LockedFiles } from './locked-files.tsx';
import { MonthGrid } from './month-grid.tsx';
import { byAccount, WhichAccount } from './which-account.tsx';

const NO_FILES: Attachment[] = [];

/** A file that is being read again, after an answer, stays where the person has it open. */
const isOnItsWay = ({ state, statements }: Attachment) => state === 'reading' && statements.length === 0;

const isLocked = ({ state }: Attachment) => state === 'locked';

function AddButton({ space, folder, children }: { space: string; folder?: boolean; children: ReactNode }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className="button" onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          if (target.files) importFiles(space, pickedFiles(target.files));
          // Otherwise the same files could not be picked twice.
          target.value = '';
        }}
      />
    </>
  );
}

function Progress({ space, reading }: { space: string; reading: Attachment[] }) {
  const { tray, total, done, imported, repeats } = useIntake(space);
  const { id, name, progress } = reading[0] ?? {};
  if (done < total || name)
    return (
      <div className="tool-bar">
        <progress aria-label="Files read" value={done} max={total} />
        <span className="clip grow">
          Read {done.toLocaleString()} of {count(total, 'file')}{' '}
          <small>
            {name} {progress && `· ${progress.done} of ${count(progress.total, 'page')}`}
          </small>
        </span>
        {tray && id && progress && (
          <button className="button" onClick={() => void detach(tray, id).catch(noteProblem(space))}>
            Skip this file
          </button>
        )}
      </div>
    );
  if (total === 0 && imported === 0) return null;
  return (
    <div className="tool-bar">
      <output className="grow">
        {total > 0 && `Read ${count(total, 'file')}. `}
        {imported > 0 && `Imported ${count(imported, 'statement')}. `}
        {repeats.length > 0 && (
          <span className="quiet" title={repeats.join('\n')}>
            Skipped {count(repeats.length, 'duplicate')}: {repeats.slice(0, 4).join(', ')}
            {repeats.length > 4 ? '…' : '.'}
          </span>
        )}
      </output>
      {imported > 0 && (
        <PageButton space={space} view="review">
          Review the rows
        </PageButton>
      )}
    </div>
  );
}

export function ImportPage({ space }: BooksPageProps) {
  const { value: tray, problem } = useLoaded(useCallback(() => openTray(space), [space]));
  const { busy, unplaced, problems, total } = useIntake(space);
  const files = useThread(tray ?? '', ({ attachments }) => attachments);
  const held = useMemo(() => {
    const elsewhere = new Set([...busy, ...unplaced.map(({ file }) => file.id)]);
    const waiting = files.filter((file) => !isOnItsWay(file) && !isLocked(file) && !elsewhere.has(file.id));
    return waiting.length > 0 ? waiting : NO_FILES;
  }, [files, busy, unplaced]);

  const home = useChart(space).value?.currency;
  const accounts = useBankAccounts(space);
  const statements = useStatements(space);
  const locate = useCallback(
    () => heldStatements(space, held, intakeOf(space).settled, statements.value ?? []),
    [space, held, statements.value],
  );
  const { value: located } = useLoaded(locate);
  // Progress redraws the page several times a file, and the grid need not follow it.
  const grid = useMemo(() => {
    const coverage = coverageOf(accounts.value ?? [], statements.value ?? [], placesOf(located ?? []));
    return coverage.months.length > 0 && <MonthGrid space={space} {...coverage} />;
  }, [space, accounts.value, statements.value, located]);

  const actions = (
    <>
      <AddButton space={space}>
        <FilePlus /> Add files…
      </AddButton>
      <AddButton space={space} folder>
        <FolderOpen /> Add a folder…
      </AddButton>
    </>
  );
  return (
    <BooksFrame
      space={space}
      title="Import"
      actions={actions}
      problem={problem ?? accounts.problem ?? statements.problem}
    >
      <Progress space={space} reading={files.filter(isOnItsWay)} />
      <Scroller>
        <div className="records">
          <Problem text={problems.join('\n')} />
          {home && unplaced.length > 0 && (
            <section aria-label="Which account">
              <h2 className="spoken">Which account</h2>
              {[...byAccount(unplaced, home)].map(([key, group]) => (
                <WhichAccount key={key} space={space} group={group} home={home} />
              ))}
            </section>
          )}
          {tray && <LockedFiles space={space} tray={tray} files={files.filter(isLocked)} />}
          {grid}
          {tray && held.length > 0 && (
            <HeldFiles space={space} tray={tray} files={held} statements={located ?? []} />
          )}
          {statements.value?.length === 0 && files.length + total === 0 && (
            <Empty
              icon={FolderDown}
              title="Drop a folder of statements here"
              about="PDFs, scans, spreadsheets and bank exports, of any accounts. Duplicates are skipped."
            />
          )}
        </div>
      </Scroller>
    </BooksFrame>
  );
}
