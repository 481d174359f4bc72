import { threadOf } from '../conversation/threads.ts';
import { go, type Page, useNavigation } from '../shell/navigation.ts';
import { PRACTICE } from './practice.tsx';

function spaceOf(page: Page | undefined) {
  if (page?.kind === 'conversation') return threadOf(page.id).details?.space;
  return page?.kind === 'books' || page?.kind === 'start' ? page.space : undefined;
}

/** Offers the real books that are in view, so that a statement does not go to whichever client is listed first. */
export function newConversation() {
  const space = spaceOf(useNavigation.getState().page);
  go(space && space !== PRACTICE ? { kind: 'start', space } : { kind: 'start' });
}
