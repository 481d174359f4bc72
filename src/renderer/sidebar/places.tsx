import { ArrowRight } from 'lucide-react';
import type { ClientLine } from '../../contract/practice.ts';
import { stepWords } from '../../contract/step-words.ts';
import { useClient, useClients } from '../board/clients.ts';
import { nextLine, takeStep } from '../board/steps.ts';
import { BOOKS_PAGES, type Place, PLACES, viewsOf } from '../books/pages.ts';
import { go, useNavigation } from '../shell/navigation.ts';
import { moveInSidebar } from './arrow-keys.ts';
import { SidebarLink } from './page-link.tsx';

const CLOSING = ['settle', 'close', 'unsettled'];

const workIn = ({ waiting, missing, unreviewed, doubts, questions, next }: ClientLine) =>
  ({
    import: waiting + missing,
    review: unreviewed + doubts,
    ask: questions,
    close: next && CLOSING.includes(next.step) ? (next.count ?? 1) : 0,
  }) as Partial<Record<Place, number>>;

export function Places({ space }: { space: string }) {
  const shown = useNavigation(({ page }) =>
    page?.kind === 'books' ? BOOKS_PAGES[page.view].place : undefined,
  );
  const line = useClient(space);
  return (Object.keys(PLACES) as Place[]).map((place) => {
    const view = viewsOf(place)[0]!;
    const Icon = BOOKS_PAGES[view].icon;
    const work = (line && workIn(line)[place]) || undefined;
    return (
      <SidebarLink
        key={place}
        icon={<Icon />}
        label={PLACES[place]}
        current={place === shown}
        aria-description={work ? `${work} to do` : undefined}
        onClick={() => go({ kind: 'books', space, view })}
      >
        {work && (
          <small className="work" aria-hidden>
            {work.toLocaleString()}
          </small>
        )}
      </SidebarLink>
    );
  });
}

/** It leads through this client's month, and then on to the next client who has work. */
export function NextStepLink({ space }: { space: string }) {
  const page = useNavigation((state) => state.page);
  const line = useClients(({ value = [] }) => nextLine(value, space, page));
  if (!line?.next || page?.kind !== 'books') return null;
  return (
    <button className="page-link next-step" onClick={() => takeStep(line)} onKeyDown={moveInSidebar}>
      <ArrowRight />
      <span className="grow">
        <small className="clip">{line.space === space ? 'Next step' : `Next client: ${line.space}`}</small>{' '}
        <span className="clip">{stepWords(line.next)}</span>
      </span>
    </button>
  );
}
