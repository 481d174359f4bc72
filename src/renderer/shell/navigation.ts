import { create } from 'zustand';
import type { BooksView } from '../books/page-names.ts';
import type { RowFilter } from '../books/row-filter.ts';

/** What fills the middle pane. */
export type Page =
  | { kind: 'welcome' }
  | { kind: 'board' }
  | { kind: 'start'; space?: string }
  | { kind: 'conversation'; id: string }
  | { kind: 'books'; space: string; view: BooksView; filter?: RowFilter }
  | { kind: 'models' }
  | { kind: 'settings' }
  | { kind: 'server'; name?: string }
  | { kind: 'doctor' }
  | { kind: 'about' };

interface Navigation {
  /** Undefined until the host has said whether there are books. */
  page?: Page;
  /** Whose places are in the sidebar. */
  client?: string;
  /** The conversation that each client last showed. */
  talks: ReadonlyMap<string, string>;
  /** Whether the client's conversation stands beside the page. */
  beside: boolean;
  booksPane: boolean;
  dialog?: 'search' | 'switch' | 'add-client';
}

export const useNavigation = create<Navigation>(() => ({
  talks: new Map(),
  beside: false,
  booksPane: false,
}));

export const go = (page: Page) =>
  useNavigation.setState(({ client }) => ({ page, client: page.kind === 'books' ? page.space : client }));

/** For a link in a conversation, which stays in view. */
export function goBeside(page: Page) {
  useNavigation.setState({ beside: true });
  go(page);
}

export const openRows = (space: string, filter: RowFilter) =>
  go({ kind: 'books', space, view: 'transactions', filter });
export const openDialog = (dialog: Navigation['dialog']) => useNavigation.setState({ dialog });
export const toggleBooksPane = () => useNavigation.setState(({ booksPane }) => ({ booksPane: !booksPane }));

export const showTalk = (client: string, id: string) =>
  useNavigation.setState(({ talks }) => ({ client, talks: new Map(talks).set(client, id) }));

export const forgetTalk = (id: string) =>
  useNavigation.setState(({ talks }) => ({ talks: new Map([...talks].filter(([, one]) => one !== id)) }));

/** The client whose conversation stands beside the page, if one does. */
export const clientBeside = ({ page, client, beside }: Navigation) =>
  beside && page && page.kind !== 'conversation' && page.kind !== 'start' ? client : undefined;

/** From a conversation that fills the window, it steps aside for the client's Overview. */
export function toggleBeside() {
  const navigation = useNavigation.getState();
  const { page, client } = navigation;
  if (client === undefined) return;
  if (page?.kind === 'conversation' || page?.kind === 'start')
    goBeside({ kind: 'books', space: client, view: 'overview' });
  else useNavigation.setState({ beside: !navigation.beside });
}

export function conversationOf(navigation: Navigation) {
  const { page, talks } = navigation;
  return page?.kind === 'conversation' ? page.id : talks.get(clientBeside(navigation) ?? '');
}

/** In the pane, if that is open on the same client. */
export function showConversation({ id, space }: { id: string; space: string | null }) {
  if (space !== null && clientBeside(useNavigation.getState()) === space) showTalk(space, id);
  else go({ kind: 'conversation', id });
}
