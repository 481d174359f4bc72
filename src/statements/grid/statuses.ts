// A status that the vocabulary lacks may mean that no money moved. Without a running balance, only the person can say.
import { plural } from '../counting.ts';
import { caution, excerpt } from '../settle/questions.ts';
import type { Question } from '../statement.ts';
import { isBooked, isUnbooked } from '../vocabulary/wording.ts';
import type { GridRecord } from './cells.ts';
import type { Fields } from './fields.ts';

export function unknownStatuses(rows: readonly GridRecord[], { roles }: Fields): Question[] {
  const column = roles.indexOf('status');
  if (column < 0 || roles.includes('balance')) return [];
  const byStatus = Map.groupBy(rows, ({ cells }) => cells[column] ?? '');
  const statuses = [...byStatus.keys()].filter((status) => /\p{L}{2}/u.test(status));
  const odd = statuses.some(isBooked)
    ? statuses.filter((status) => !isBooked(status) && !isUnbooked(status))
    : [];
  return odd.slice(0, 3).map((status) => {
    const marked = byStatus.get(status)!;
    return caution(
      'status',
      `“${excerpt(status)}” is the status of ${plural(marked.length, 'row')}, from line ${marked[0]!.line} on. Remove any whose money did not move.`,
    );
  });
}
