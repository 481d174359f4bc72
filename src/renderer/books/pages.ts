// The pages of a client's books, in the order of the sidebar.
import { BookOpen, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BooksPageProps } from './books-frame.tsx';
import { OverviewPage } from './overview-page.tsx';

interface BooksPage {
  label: string;
  icon: LucideIcon;
  Page: (props: BooksPageProps) => ReactNode;
}

export const BOOKS_PAGES = {
  overview: { label: 'Overview', icon: BookOpen, Page: OverviewPage },

  // The steps from a folder of statements to a closed period.

  // The records.

  // What they add up to.
} satisfies Record<string, BooksPage>;

export type BooksView = keyof typeof BOOKS_PAGES;
