import './review.css';
import { CircleCheck, ListChecks, Lock } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { NothingYet } from '../books/nothing-yet.tsx';
import { PageButton } from '../books/page-button.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { Doubts } from '../doubts/doubts.tsx';
import { count } from '../format/words.ts';
import { Empty } from '../ui/empty.tsx';
import { Problem } from '../ui/problem.tsx';
import { useFilling } from './filling.ts';
import { FillingBar, ProposeButton } from './propose-bar.tsx';
import { type Decision, useQueue } from './queue.ts';
import { ReviewTable } from './review-table.tsx';

/** Leads on to the step that is next for these books. */
function Reviewed({ space }: { space: string }) {
  const rows = useBooks(space, 'purch_transactions', { limit: 1 }).value?.count;
  const questions = useBooks(space, 'gl_ask_client', { limit: 1 }).value?.count;
  if (rows === undefined || questions === undefined) return <div className="grow" />;
  if (rows === 0)
    return (
      <NothingYet
        space={space}
        icon={ListChecks}
        title="Nothing to review"
        about="Imported rows wait here, by vendor, until they have a category."
      />
    );
  const about =
    questions > 0
      ? `The client has ${count(questions, 'row')} to explain.`
      : 'The period can be checked and closed.';
  return (
    <Empty icon={CircleCheck} title="Every row is reviewed" about={about}>
      {questions > 0 && (
        <PageButton space={space} view="ask" look="primary">
          See the questions
        </PageButton>
      )}
      <PageButton space={space} view="close" look={questions > 0 ? undefined : 'primary'}>
        See the close checklist
      </PageButton>
    </Empty>
  );
}

const Locked = ({ space, rows }: { space: string; rows: number }) => (
  <Empty
    icon={Lock}
    title="The rest is locked"
    about={`Unlock the period to review its ${count(rows, 'row')}.`}
  >
    <PageButton space={space} view="close" look="primary">
      See the close checklist
    </PageButton>
  </Empty>
);

export function ReviewPage({ space }: BooksPageProps) {
  const { receipt, ...writer } = useWrite(space);
  const { queue, lines, problem, decide } = useQueue(space, writer.write);
  const [remember, setRemember] = useState(true);
  const filling = useFilling(space);
  const proposed = lines.flatMap((line) => (line.category ? { line, category: line.category } : []));
  const sure = proposed.filter(({ line }) => line.sure);
  const blank = new Set(lines.flatMap(({ vendor, for_model }) => (for_model ? vendor.toLowerCase() : [])));
  const locked = queue?.lines.length === 0 ? queue.unreviewed : 0;
  const accepting = (some: Decision[]) => () => void (some.length > 0 && decide(some, remember));

  const actions = queue && lines.length > 0 && (
    <>
      <span className="quiet clip">{count(queue.unreviewed, 'row')} to review</span>
      <ProposeButton space={space} vendors={blank.size} running={filling?.state === 'running'} />
      <button
        className={sure.length > 0 ? 'button' : 'button primary'}
        disabled={proposed.length === 0}
        onClick={accepting(proposed)}
      >
        Accept {count(proposed.length, 'proposal')}
      </button>
      {sure.length > 0 && (
        <button className="button primary" onClick={accepting(sure)}>
          Accept {sure.length.toLocaleString()} sure
        </button>
      )}
    </>
  );
  return (
    <BooksFrame space={space} title="Review" actions={actions} problem={problem}>
      {filling?.state === 'failed' && <Problem text={filling.problem} />}
      {filling?.state === 'running' && <FillingBar space={space} {...filling} />}
      <Doubts space={space} writer={writer} alone={queue?.lines.length === 0} />
      {queue && lines.length > 0 && (
        <ReviewTable
          space={space}
          lines={lines}
          categories={queue.categories}
          codes={queue.codes}
          ask={queue.ask}
          onDecide={(decision) => void decide([decision], remember)}
          remember={remember}
          onRemember={setRemember}
          onAcceptAll={accepting(proposed)}
          onAcceptSure={accepting(sure)}
          writer={writer}
        />
      )}
      {queue &&
        lines.length === 0 &&
        (locked ? <Locked space={space} rows={locked} /> : <Reviewed space={space} />)}
      {receipt}
    </BooksFrame>
  );
}
