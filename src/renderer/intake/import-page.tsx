import { FolderDown } from 'lucide-react';
import { useMemo } from 'react';
import type { Intake } from '../../contract/intake.ts';
import { DueStatements } from '../board/due-statements.tsx';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useBooks } from '../books/use-books.ts';
import { Empty } from '../ui/empty.tsx';
import { AddButtons } from './add-buttons.tsx';
import { useIntake } from './intake.ts';
import { MonthGrid } from './month-grid.tsx';
import { Tray } from './tray.tsx';

const isBare = ({ attachments, files }: Intake) => attachments.length + files.total === 0;

export function ImportPage({ space }: BooksPageProps) {
  const { value: intake, problem } = useIntake(space);
  const coverage = useBooks(space, 'purch_coverage', { waiting: intake?.atHand ?? [] });
  // Progress redraws the page several times a second, and the grid need not follow it.
  const grid = useMemo(
    () => coverage.value && <MonthGrid space={space} {...coverage.value} />,
    [space, coverage.value],
  );
  const covered = coverage.value?.months.length;
  return (
    <BooksFrame
      space={space}
      title="Import"
      actions={<AddButtons space={space} />}
      problem={problem ?? coverage.problem}
    >
      {intake && (
        <Tray space={space} intake={intake}>
          <DueStatements space={space} />
          {Boolean(covered) && grid}
          {covered === 0 && isBare(intake) && (
            <Empty
              icon={FolderDown}
              title="Drop a folder of statements here"
              about="PDFs, scans, spreadsheets and bank exports, of any accounts. Duplicates are skipped."
            />
          )}
        </Tray>
      )}
    </BooksFrame>
  );
}
