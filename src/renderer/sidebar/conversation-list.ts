import { useCallback } from 'react';
import { create } from 'zustand';
import type { Conversation } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';

export const SEARCH_FIELD = 'conversation-search';
export const focusSearch = () => document.getElementById(SEARCH_FIELD)?.focus();

const useRevision = create(() => 0);
export const noteListChanged = () => useRevision.setState((revision) => revision + 1, true);

export function useConversations(search: string) {
  const load = useCallback(() => ask('conversations', search ? { search } : {}), [search]);
  return useLoaded(load, useRevision());
}

export interface Group {
  space: string | null;
  conversations: Conversation[];
}

/** Books by name, so that they keep their places; conversations without books come last. */
export function groupByBooks(conversations: Conversation[], emptyToo: string[]): Group[] {
  const bySpace = Map.groupBy(conversations, ({ space }) => space);
  return [...new Set([...bySpace.keys(), ...emptyToo])]
    .sort((a, b) => (a === null ? 1 : b === null ? -1 : a.localeCompare(b)))
    .map((space) => ({ space, conversations: bySpace.get(space) ?? [] }));
}
