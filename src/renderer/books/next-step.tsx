import type { Checked } from '../closing/findings.tsx';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { PageButton } from './page-button.tsx';
import type { BooksView } from './page-names.ts';

function stepOf({
  through,
  locked_through: locked,
  blockers,
  closed_anyway: anyway,
  unreviewed,
}: Checked): [string, BooksView, string] {
  if (locked && locked >= through)
    return anyway
      ? [
          `Closed through ${formatDate(locked)}, with ${count(anyway.unsettled.length, 'thing')} unsettled.`,
          'close',
          'See the close checklist',
        ]
      : [`Closed through ${formatDate(locked)}.`, 'reports', 'See the reports'];
  if (blockers.some(({ kind }) => kind === 'unreviewed'))
    return [
      `${count(unreviewed, 'row')} to review, up to ${formatDate(through)}.`,
      'review',
      'Review the rows',
    ];
  const state =
    blockers.length > 0 ? `is not ready: ${count(blockers.length, 'thing')} to settle` : 'is ready to close';
  return [`The period ending ${formatDate(through)} ${state}.`, 'close', 'See the close checklist'];
}

/** Where the work on these books stands. */
export function NextStep({ space, checked }: { space: string; checked: Checked }) {
  if (checked.accounts.length === 0) return null;
  const [state, view, label] = stepOf(checked);
  return (
    <div className="tool-bar">
      <p className="grow">{state}</p>
      <PageButton space={space} view={view} filter={view === 'reports' ? { to: checked.through } : undefined}>
        {label}
      </PageButton>
    </div>
  );
}
