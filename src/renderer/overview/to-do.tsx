import type { ClientLine, NextStep } from '../../contract/practice.ts';
import { periodName, stepWords } from '../../contract/step-words.ts';
import { useClient } from '../board/clients.ts';
import { dueWords } from '../board/due-words.ts';
import { hasWork, takeStep } from '../board/steps.ts';
import type { BooksView } from '../books/page-names.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { go } from '../shell/navigation.ts';

function headline({ step, count: things = 0, through = '' }: NextStep): string {
  switch (step) {
    case 'files':
      return 'Some files could not go in by themselves.';
    case 'review':
      return `${count(things, 'row')} ${things === 1 ? 'has' : 'have'} no category yet.`;
    case 'doubts':
      return 'Something is in doubt that could change a figure.';
    case 'statements':
      return 'Statements are due.';
    case 'questions':
      return 'The client has rows to explain.';
    case 'waiting':
      return 'The questions are out with the client.';
    case 'answers':
      return 'The client has answered.';
    case 'settle':
      return `${periodName(through)} is not ready to close: ${count(things, 'thing')} to settle.`;
    case 'close':
      return `${periodName(through)} is ready to close.`;
    case 'unsettled':
      return `${periodName(through)} was closed before it was ready.`;
    default:
      return 'Everything that has come in is done.';
  }
}

const workOf = (line: ClientLine): [number, NextStep['step'], BooksView, string][] => [
  [line.waiting, 'files', 'import', `${count(line.waiting, 'file')} to look at`],
  [line.unreviewed, 'review', 'review', `${count(line.unreviewed, 'row')} to review`],
  [line.doubts, 'doubts', 'review', count(line.doubts, 'doubt')],
  [line.questions, 'questions', 'ask', count(line.questions, 'question')],
  [line.missing, 'statements', 'import', `${count(line.missing, 'statement')} due`],
];

/** The same next step as on the board, and all the other work beside it. Empty books say what to do themselves. */
export function ToDo({ space }: { space: string }) {
  const line = useClient(space);
  if (!line?.next || line.next.step === 'start' || line.problem) return null;
  const { next, closedThrough, unsettled } = line;
  return (
    <section className="to-do card" aria-label="Next step" aria-busy={line.stale}>
      <div className="grow">
        <h2>{headline(next)}</h2>
        <ul>
          {next.step === 'statements' && dueWords(line).map((words) => <li key={words}>{words}</li>)}
          {workOf(line).map(
            ([number, step, view, words]) =>
              number > 0 &&
              step !== next.step && (
                <li key={words}>
                  <button className="text-link" onClick={() => go({ kind: 'books', space, view })}>
                    {words}
                  </button>
                </li>
              ),
          )}
          <li className={unsettled > 0 ? 'warn' : 'quiet'}>
            {closedThrough ? `Closed through ${formatDate(closedThrough)}` : 'No month is closed yet'}
            {unsettled > 0 && `, with ${count(unsettled, 'thing')} unsettled`}
          </li>
        </ul>
      </div>
      <button className={hasWork(line) ? 'button primary' : 'button'} onClick={() => takeStep(line)}>
        {next.step === 'none' ? 'See the reports' : stepWords(next)}
      </button>
    </section>
  );
}
