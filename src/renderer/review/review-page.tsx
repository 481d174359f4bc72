import './review.css';
import { CircleCheck } from 'lucide-react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useWrite } from '../books/use-write.tsx';
import { count } from '../format/words.ts';
import { useFilling } from './filling.ts';
import { FillingBar, ProposeButton } from './propose-bar.tsx';
import { useQueue } from './queue.ts';
import { ReviewTable } from './review-table.tsx';

export function ReviewPage({ space }: BooksPageProps) {
  const { write, undo, receipt } = useWrite(space);
  const { queue, lines, problem, decide } = useQueue(space, write);
  const filling = useFilling(space);
  const proposed = lines.flatMap((line) => (line.category ? { line, category: line.category } : []));
  const blank = new Set(lines.flatMap(({ vendor, category }) => (category ? [] : vendor.toLowerCase())));

  const actions = queue && lines.length > 0 && (
    <>
      <span className="quiet clip">{count(queue.unreviewed, 'row')} to review</span>
      <ProposeButton space={space} vendors={blank.size} running={filling?.state === 'running'} />
      <button
        className="button primary"
        disabled={proposed.length === 0}
        onClick={() => void decide(proposed)}
      >
        Accept {count(proposed.length, 'proposal')}
      </button>
    </>
  );
  return (
    <BooksFrame
      space={space}
      title="Review"
      actions={actions}
      problem={problem ?? (filling?.state === 'failed' ? filling.problem : undefined)}
    >
      {filling?.state === 'running' && <FillingBar space={space} {...filling} />}
      {queue && lines.length > 0 && (
        <ReviewTable
          space={space}
          lines={lines}
          categories={queue.categories}
          ask={queue.ask}
          onDecide={(decision) => void decide([decision])}
          onUndo={undo}
        />
      )}
      {queue && lines.length === 0 && (
        <div className="empty">
          <CircleCheck />
          <h2>Nothing to review</h2>
          <p>Rows wait here, by vendor, from when they are imported until they have a category.</p>
        </div>
      )}
      {receipt}
    </BooksFrame>
  );
}
