// A client's next step in words, for the board and the command alike.
import type { NextStep } from './practice.ts';

const some = (count: number, noun: string) => `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;

/** "Nov 2026" for a month or its last day, and otherwise the day. */
export function periodName(end: string): string {
  const date = new Date(end);
  const isWhole = end.length === 7 || new Date(date.getTime() + 86_400_000).getUTCDate() === 1;
  const day = isWhole ? undefined : 'numeric';
  return date.toLocaleDateString(undefined, { day, month: 'short', year: 'numeric', timeZone: 'UTC' });
}

export function stepWords({ step, count = 0, through = '' }: NextStep): string {
  switch (step) {
    case 'mend':
      return 'See what is wrong';
    case 'files':
      return `Look at ${some(count, 'file')}`;
    case 'start':
      return 'Import statements';
    case 'review':
      return `Review ${some(count, 'row')}`;
    case 'doubts':
      return `Settle ${some(count, 'doubt')}`;
    case 'statements':
      return `Get ${some(count, 'statement')}`;
    case 'questions':
      return `Ask ${some(count, 'question')}`;
    case 'waiting':
      return `Awaiting ${some(count, 'answer')}`;
    case 'answers':
      return `Accept ${some(count, 'answer')}`;
    case 'settle':
      return `Check ${periodName(through)}`;
    case 'close':
      return `Close ${periodName(through)}`;
    case 'unsettled':
      return `See ${count.toLocaleString()} left unsettled`;
    case 'none':
      return 'Up to date';
  }
}
