import { SquarePen } from 'lucide-react';
import { ProposalCard } from '../proposal/proposal-card.tsx';
import { go } from '../shell/navigation.ts';
import { Scroller } from '../ui/scroller.tsx';
import { BooksFrame, type BooksPageProps } from './books-frame.tsx';
import { NextStep } from './next-step.tsx';
import { Overview } from './overview.tsx';
import { useBooks } from './use-books.ts';

export function OverviewPage({ space }: BooksPageProps) {
  const { value: checked, problem } = useBooks(space, 'gl_close_checklist');
  const talk = (
    <button className="button" onClick={() => go({ kind: 'start', space })}>
      <SquarePen /> Talk about these books
    </button>
  );
  return (
    <BooksFrame space={space} title="Overview" actions={talk} problem={problem}>
      {checked && <NextStep space={space} checked={checked} />}
      {!problem && (
        <Scroller>
          <div className="books-page">
            <ProposalCard space={space} />
            <Overview space={space} />
          </div>
        </Scroller>
      )}
    </BooksFrame>
  );
}
