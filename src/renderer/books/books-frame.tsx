import './books.css';
import './records.css';
import type { ReactNode } from 'react';
import { booksName } from '../format/words.ts';
import { Problem } from '../ui/problem.tsx';
import type { RowFilter } from './row-filter.ts';

export interface BooksPageProps {
  space: string;
  filter?: RowFilter;
}

interface Props {
  space: string;
  title: string;
  /** Controls at the right end of the title bar. */
  actions?: ReactNode;
  problem?: string;
  /** Laid out as a column that fills the page, so a `Scroller` among them takes the room that is left. */
  children?: ReactNode;
}

/** What every page of the books stands in. Whose books they are comes first. */
export function BooksFrame({ space, title, actions, problem, children }: Props) {
  return (
    <main className="page books-frame">
      <header className="title-bar">
        <h1 className="row grow">
          <span className="clip whose">{booksName(space)}</span> {title}
        </h1>
        {actions}
      </header>
      <Problem text={problem} />
      {children}
    </main>
  );
}
