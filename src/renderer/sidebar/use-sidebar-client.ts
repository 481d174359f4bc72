import { useEffect } from 'react';
import type { Conversation } from '../../contract/conversation.ts';
import { useClients, useWatchClient, useWatchClients } from '../board/clients.ts';
import { showTalk, useNavigation } from '../shell/navigation.ts';

/** The client whose page or conversation was shown last. At first it is the one who was last talked about. */
export function useSidebarClient(conversations: Conversation[] | undefined) {
  const page = useNavigation((state) => state.page);
  const client = useNavigation((state) => state.client);
  const lines = useClients(({ value }) => value);
  const { id, space } =
    conversations?.find((one) => page?.kind === 'conversation' && one.id === page.id) ?? {};
  useEffect(() => {
    if (id && space) showTalk(space, id);
  }, [id, space]);

  const inUse = page?.kind === 'books' ? page.space : (space ?? undefined);
  useWatchClient(inUse);
  useWatchClients(page !== undefined && inUse === undefined);

  useEffect(() => {
    if (!lines || !conversations || inUse !== undefined || lines.some((line) => line.space === client))
      return;
    const active = lines.flatMap((line) => (line.archived ? [] : line.space));
    const latest = conversations.find((one) => active.includes(one.space ?? ''));
    useNavigation.setState({ client: latest?.space ?? active[0] });
  }, [lines, conversations, inUse, client]);
  return client;
}
