import './intake.css';
import { FilePlus, FolderDown, FolderOpen } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import type { Attachment } from '../../contract/attachment.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useBankAccounts, useChart, useStatements } from '../books/records.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { useThread } from '../conversation/threads.ts';
import { Empty } from '../ui/empty.tsx';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { AccountQuestions } from './account-questions.tsx';
import { coverageOf } from './coverage.ts';
import { pickedFiles } from './dropped-files.ts';
import { HeldFiles } from './held-files.tsx';
import { heldStatements, placesOf } from './held-statements.ts';
import { importFiles, openTray } from './import-files.ts';
import { intakeOf, useIntake } from './intake.ts';
import { LockedFiles } from './locked-files.tsx';
import { MonthGrid } from './month-grid.tsx';
import { Progress } from './progress.tsx';
import { ReceiptDialog } from './receipt-dialog.tsx';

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
  const [receipt, setReceipt] = useState<Attachment>();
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
          {home && unplaced.length > 0 && <AccountQuestions {...{ space, unplaced, home }} />}
          {tray && <LockedFiles space={space} tray={tray} files={files.filter(isLocked)} />}
          {grid}
          {tray && held.length > 0 && (
            <HeldFiles
              space={space}
              tray={tray}
              files={held}
              statements={located ?? []}
              onReceipt={setReceipt}
            />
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
      {home && receipt && (
        <ReceiptDialog space={space} file={receipt} currency={home} onClose={() => setReceipt(undefined)} />
      )}
    </BooksFrame>
  );
}
