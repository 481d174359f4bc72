import { create } from 'zustand';
import type { BooksView } from '../books/page-names.ts';
import type { RowFilter } from '../books/row-filter.ts';

/** What fills the middle pane. */
export type Page =
  | { kind: 'welcome' }
  | { kind: 'start'; space?: string }
  | { kind: 'conversation'; id: string }
  | { kind: 'books'; space: string; view: BooksView; filter?: RowFilter }
  | { kind: 'intake' }
  | { kind: 'models' }
  | { kind: 'settings' }
  | { kind: 'server'; name?: string }
  | { kind: 'doctor' }
  | { kind: 'about' };

interface Navigation {
  /** Undefined until the host has said whether there is a conversation to reopen. */
  page?: Page;
  booksPane: boolean;
}

export const useNavigation = create<Navigation>(() => ({ booksPane: false }));

export const go = (page: Page) => useNavigation.setState({ page });
export const openRows = (space: string, filter: RowFilter) =>
  go({ kind: 'books', space, view: 'transactions', filter });
export const toggleBooksPane = () => useNavigation.setState(({ booksPane }) => ({ booksPane: !booksPane }));

export const conversationOf = ({ page }: Navigation) => (page?.kind === 'conversation' ? page.id : undefined);
