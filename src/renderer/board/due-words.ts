import type { ClientLine } from '../../contract/practice.ts';
import { periodName } from '../../contract/step-words.ts';

const NAMED = 3;

/** "Visa 4421: Oct 2026, Nov 2026", for each account. */
export const dueWords = ({ due }: ClientLine) =>
  due.map(({ account, months }) =>
    months.length > NAMED
      ? `${account}: ${months.length} months, between ${periodName(months[0]!)} and ${periodName(months.at(-1)!)}`
      : `${account}: ${months.map(periodName).join(', ')}`,
  );
