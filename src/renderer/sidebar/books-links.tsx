import type { BooksView } from '../books/page-names.ts';
import { BOOKS_PAGES } from '../books/pages.ts';
import { useNavigation } from '../shell/navigation.ts';
import { PageLink } from './page-link.tsx';

/** Every page of the books that are open. Other books show one, which opens them. */
export function BooksLinks({ space }: { space: string }) {
  const open = useNavigation(({ page }) => page?.kind === 'books' && page.space === space);
  const views = open ? (Object.keys(BOOKS_PAGES) as BooksView[]) : ['overview' as const];
  return views.map((view) => {
    const entry = BOOKS_PAGES[view];
    const { icon: Icon, label } = entry;
    return (
      <PageLink
        key={view}
        page={{ kind: 'books', space, view }}
        icon={<Icon />}
        label={label}
        data-starts-group={'startsGroup' in entry || undefined}
      />
    );
  });
}
