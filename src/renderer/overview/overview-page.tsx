import './overview.css';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { Overview } from '../books/overview.tsx';
import { useBooks } from '../books/use-books.ts';
import { ProposalCard } from '../proposal/proposal-card.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { Owed } from './owed.tsx';
import { ToDo } from './to-do.tsx';
import { Trend } from './trend.tsx';

export function OverviewPage({ space }: BooksPageProps) {
  const { value: trend, problem } = useBooks(space, 'gl_trend');
  return (
    <BooksFrame space={space} title="Overview" problem={problem}>
      {trend && (
        <Scroller>
          <div className="books-page">
            <ToDo space={space} />
            <ProposalCard space={space} />
            {trend.months.length > 0 && (
              <>
                <Trend {...trend} />
                <Owed {...trend} />
              </>
            )}
            <Overview space={space} />
          </div>
        </Scroller>
      )}
    </BooksFrame>
  );
}
