import './books.css';
import './records.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { DropZone } from '../attachments/drop-zone.tsx';
import { withDatesInWords } from '../format/time.ts';
import { booksName } from '../format/words.ts';
import { importFiles } from '../intake/intake.ts';
import { BesideButton } from '../shell/beside-button.tsx';
import { go } from '../shell/navigation.ts';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { useIsReading } from './call-books.ts';
import { noteCommit } from './commits.ts';
import { PlaceTabs } from './place-tabs.tsx';

export type { BooksPageProps } from './pages.ts';

interface Props {
  space: string;
  title: string;
  /** Controls at the right end of the title bar. */
  actions?: ReactNode;
  /** Why the page could not be read. */
  problem?: string;
  /** Laid out as a column that fills the page, so a `Scroller` among them takes the room that is left. */
  children?: ReactNode;
}

/** Its style holds it back for a moment, so that only a slow read shows it. */
function Reading({ space }: { space: string }) {
  return (
    useIsReading(space) && (
      <p className="reading row">
        <Spinner /> Reading the books…
      </p>
    )
  );
}

/** What every page of the books stands in. Whose books they are comes first, and statements may be dropped on it. */
export function BooksFrame({ space, title, actions, problem, children }: Props) {
  // The keys go on from the page's top, not from the link that led here, unless the page has a better place.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest('main')) heading.current?.focus();
  }, []);
  return (
    <main className="page books-frame">
      <header className="title-bar">
        <h1 ref={heading} tabIndex={-1} className="row grow">
          <span className="clip whose" title={booksName(space)}>
            {booksName(space)}
          </span>{' '}
          {title}
        </h1>
        <div className="row title-actions">
          {actions}
          <BesideButton />
        </div>
      </header>
      <PlaceTabs />
      {problem && (
        <div className="row page-problem">
          <Problem text={withDatesInWords(problem)} />
          <button className="button" onClick={() => noteCommit(space)}>
            Try again
          </button>
        </div>
      )}
      {children}
      <Reading space={space} />
      <DropZone
        label={`Drop to import into ${booksName(space)}`}
        onDrop={({ files }) => {
          importFiles(space, files);
          go({ kind: 'books', space, view: 'import' });
        }}
      />
    </main>
  );
}
