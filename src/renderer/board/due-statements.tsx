import { CalendarClock } from 'lucide-react';
import { PageButton } from '../books/page-button.tsx';
import { count } from '../format/words.ts';
import { useClient } from './clients.ts';
import { dueWords } from './due-words.ts';

/** What the board counts as due. A grid of months ends with the last statement that came, so it cannot show them all. */
export function DueStatements({ space }: { space: string }) {
  const line = useClient(space);
  if (!line?.missing) return null;
  return (
    <p className="banner">
      <CalendarClock />
      <span className="grow">
        {count(line.missing, 'statement')} due. {dueWords(line).join('. ')}.
      </span>
      <PageButton space={space} view="ask">
        Ask the client
      </PageButton>
    </p>
  );
}
