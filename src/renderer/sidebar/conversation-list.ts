import { create } from 'zustand';
import type { Conversation } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';

const useRevision = create(() => 0);
export const noteListChanged = () => useRevision.setState((revision) => revision + 1, true);

const load = () => ask('conversations', {});
export const useConversations = () => useLoaded(load, useRevision());

/** The sidebar's lists, each with its heading: the client's, those on books kept elsewhere, and those on none. */
export function groupConversations(all: Conversation[], client: string | undefined) {
  const rank = ({ space, hostedBooks }: Conversation) => (space !== null ? 0 : hostedBooks ? 1 : 2);
  const listed = all
    .filter(({ space }) => space === null || space === client)
    .sort((a, b) => rank(a) - rank(b));
  return [
    ...Map.groupBy(listed, ({ space, hostedBooks }) =>
      space === null ? (hostedBooks ?? 'No books') : 'Conversations',
    ),
  ];
}
