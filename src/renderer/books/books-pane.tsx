import { booksName } from '../format/words.ts';
import { Overview } from './overview.tsx';

/** A conversation's books, live beside it. */
export function BooksPane({ space }: { space: string }) {
  return (
    <aside className="books-pane" aria-label={booksName(space)}>
      <header className="title-bar">
        <h2 className="clip">{booksName(space)}</h2>
      </header>
      <div className="scroller">
        <Overview space={space} />
      </div>
    </aside>
  );
}
