// Where each next step is taken.
import type { ClientLine, NextStep } from '../../contract/practice.ts';
import type { BooksView } from '../books/page-names.ts';
import { go, type Page, useNavigation } from '../shell/navigation.ts';
import { refreshClient, useClients } from './clients.ts';

const VIEWS: Record<NextStep['step'], BooksView> = {
  mend: 'export',
  files: 'import',
  start: 'import',
  review: 'review',
  doubts: 'review',
  statements: 'import',
  questions: 'ask',
  waiting: 'ask',
  answers: 'ask',
  settle: 'close',
  close: 'close',
  unsettled: 'close',
  none: 'reports',
};

export function takeStep({ space, next }: ClientLine) {
  const view = next ? VIEWS[next.step] : 'overview';
  go({ kind: 'books', space, view, filter: view === 'reports' ? { to: next?.through } : undefined });
}

export const hasWork = ({ next, archived }: ClientLine) =>
  !archived && next !== null && next.step !== 'none' && next.step !== 'waiting';

/** The client's own step, unless there is none or its page is shown. Then it is that of the next client with work. */
export function nextLine(lines: ClientLine[], client: string | undefined, page: Page | undefined) {
  const at = lines.findIndex(({ space }) => space === client);
  const own = lines[at];
  const isThere = page?.kind === 'books' && own?.next && page.view === VIEWS[own.next.step];
  if (own && hasWork(own) && !isThere) return own;
  return [...lines.slice(at + 1), ...lines.slice(0, Math.max(at, 0))].find(hasWork);
}

/** For the key, which may be pressed before the sidebar has counted what was just done. */
export async function takeNextStep() {
  const { client, page } = useNavigation.getState();
  if (page?.kind === 'books') await refreshClient(page.space);
  const line = nextLine(useClients.getState().value ?? [], client, page);
  if (line) takeStep(line);
}
