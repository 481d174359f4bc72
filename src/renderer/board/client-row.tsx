import { Check, Clock, Ellipsis } from 'lucide-react';
import { memo } from 'react';
import type { ClientLine, NextStep } from '../../contract/practice.ts';
import { periodName, stepWords } from '../../contract/step-words.ts';
import type { BooksView } from '../books/page-names.ts';
import { count } from '../format/words.ts';
import { go } from '../shell/navigation.ts';
import { dueWords } from './due-words.ts';
import { takeStep } from './steps.ts';

/** A step that asks nothing of the bookkeeper does not look like a button. */
const LOOKS: Partial<Record<NextStep['step'], string>> = { none: 'row good', waiting: 'row quiet' };

interface Props {
  line: ClientLine;
  onEdit: (space: string) => void;
}

export const ClientRow = memo(function ClientRow({ line, onEdit }: Props) {
  const { space, closedThrough, unsettled, next, stale, problem } = line;
  const opening = (view: BooksView) => () => go({ kind: 'books', space, view });
  const counted = (number: number, view: BooksView, words: string, title?: string) => (
    <td className="figure">
      {number > 0 && (
        <button className="tally" aria-label={words} title={title ?? words} onClick={opening(view)}>
          {number.toLocaleString()}
        </button>
      )}
    </td>
  );
  return (
    <tr aria-busy={stale}>
      <th scope="row">
        <div className="who">
          <button onClick={opening('overview')}>{space}</button>
          {next && !problem && (
            <button
              className={unsettled > 0 ? 'warn' : 'quiet'}
              title={unsettled > 0 ? `Closed with ${count(unsettled, 'thing')} unsettled` : undefined}
              onClick={opening('close')}
            >
              {closedThrough ? `Closed to ${periodName(closedThrough)}` : 'No month closed'}
            </button>
          )}
        </div>
      </th>
      {problem ? (
        <td colSpan={4} className="clip bad" title={problem}>
          {problem}
        </td>
      ) : (
        <>
          {counted(
            line.missing,
            'import',
            `${count(line.missing, 'statement')} due`,
            dueWords(line).join('\n'),
          )}
          {counted(line.unreviewed, 'review', `${count(line.unreviewed, 'row')} to review`)}
          {counted(line.doubts, 'review', count(line.doubts, 'doubt'))}
          {counted(line.questions, 'ask', count(line.questions, 'question'))}
        </>
      )}
      <td className="next">
        {next && (
          <button className={LOOKS[next.step] ?? 'button small'} onClick={() => takeStep(line)}>
            {next.step === 'none' && <Check />}
            {next.step === 'waiting' && <Clock />}
            {stepWords(next)}
          </button>
        )}
        {stale && <small className="checking">Checking…</small>}
      </td>
      <td className="edit">
        <button className="icon-button" aria-label={`Edit ${space}`} onClick={() => onEdit(space)}>
          <Ellipsis />
        </button>
      </td>
    </tr>
  );
});
