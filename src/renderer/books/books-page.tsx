import { SquarePen } from 'lucide-react';
import { booksName } from '../format/words.ts';
import { ProposalCard } from '../proposal/proposal-card.tsx';
import { go } from '../shell/navigation.ts';
import { TitleBar } from '../shell/title-bar.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { Overview } from './overview.tsx';

/** The books by themselves, which need no model. */
export function BooksPage({ space }: { space: string }) {
  return (
    <main className="page">
      <TitleBar title="Overview" subtitle={booksName(space)}>
        <button className="button" onClick={() => go({ kind: 'start', space })}>
          <SquarePen /> Talk about these books
        </button>
      </TitleBar>
      <Scroller>
        <div className="books-page">
          <ProposalCard space={space} />
          <Overview space={space} />
        </div>
      </Scroller>
    </main>
  );
}
