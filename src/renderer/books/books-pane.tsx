import { booksName } from '../format/words.ts';
import { Scroller } from '../ui/scroller.tsx';
import { Overview } from './overview.tsx';

/** A conversation's books, live beside it. */
export function BooksPane({ space }: { space: string }) {
  return (
    <aside className="books-pane" aria-label={booksName(space)}>
      <header className="title-bar">
        <h2 className="clip">{booksName(space)}</h2>
      </header>
      <Scroller>
        <Overview space={space} />
      </Scroller>
    </aside>
  );
}
