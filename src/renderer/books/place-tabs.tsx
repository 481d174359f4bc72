import { go, useNavigation } from '../shell/navigation.ts';
import { BOOKS_PAGES, PLACES, viewsOf } from './pages.ts';

/** The pages that share a place in the sidebar with the one that is shown. */
export function PlaceTabs() {
  const page = useNavigation((state) => state.page);
  if (page?.kind !== 'books') return null;
  const { place } = BOOKS_PAGES[page.view];
  const views = viewsOf(place);
  if (views.length < 2) return null;
  return (
    <div className="place-tabs" role="tablist" aria-label={PLACES[place]}>
      {views.map((view) => (
        <button
          key={view}
          role="tab"
          aria-selected={view === page.view}
          onClick={() => go({ kind: 'books', space: page.space, view })}
        >
          {BOOKS_PAGES[view].label}
        </button>
      ))}
    </div>
  );
}
