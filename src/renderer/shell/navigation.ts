import { create } from 'zustand';

/** What fills the middle pane. */
export type Page =
  | { kind: 'start'; space?: string }
  | { kind: 'conversation'; id: string }
  | { kind: 'books'; space: string }
  | { kind: 'settings' }
  | { kind: 'server'; name?: string }
  | { kind: 'about' };

interface Navigation {
  /** Undefined until the host has said whether there is a conversation to reopen. */
  page?: Page;
  booksPane: boolean;
}

export const useNavigation = create<Navigation>(() => ({ booksPane: false }));

export const go = (page: Page) => useNavigation.setState({ page });
export const toggleBooksPane = () => useNavigation.setState(({ booksPane }) => ({ booksPane: !booksPane }));

export const conversationOf = ({ page }: Navigation) => (page?.kind === 'conversation' ? page.id : undefined);
