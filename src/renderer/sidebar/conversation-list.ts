import { useCallback } from 'react';
import { create } from 'zustand';
import type { Conversation } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';

export const SEARCH_FIELD = 'conversation-search';
export function focusSearch() {
  const field = document.querySelector<HTMLInputElement>(`#${SEARCH_FIELD}`);
  field?.focus();
  field?.select();
}

const useRevision = create(() => 0);
export const noteListChanged = () => useRevision.setState((revision) => revision + 1, true);

export function useConversations(search: string) {
  const load = useCallback(() => ask('conversations', search ? { search } : {}), [search]);
  return useLoaded(load, useRevision());
}

export interface Group {
  space: string | null;
  /** The server that holds these books, where they are not on this computer. */
  hostedBooks?: string;
  conversations: Conversation[];
}

/** Books by name, so that they keep their places; conversations without books come last. */
export function groupByBooks(conversations: Conversation[], emptyToo: string[]): Group[] {
  const bySpace = Map.groupBy(conversations, ({ space }) => space);
  const local = [...new Set([...bySpace.keys(), ...emptyToo])]
    .filter((space) => space !== null)
    .sort((a, b) => a.localeCompare(b))
    .map((space) => ({ space, conversations: bySpace.get(space) ?? [] }));
  const others = [...Map.groupBy(bySpace.get(null) ?? [], ({ hostedBooks }) => hostedBooks)]
    .sort(([a], [b]) => (a === undefined ? 1 : b === undefined ? -1 : a.localeCompare(b)))
    .map(([hostedBooks, held]) => ({ space: null, hostedBooks, conversations: held }));
  return [...local, ...others];
}
