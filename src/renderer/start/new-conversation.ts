import { go, useNavigation } from '../shell/navigation.ts';
import { PRACTICE } from './practice.tsx';

/** Offers the real books that are in the sidebar, so that a statement does not go to whichever client is listed first. */
export function newConversation() {
  const { client } = useNavigation.getState();
  go({ kind: 'start', space: client === PRACTICE ? undefined : client });
}
