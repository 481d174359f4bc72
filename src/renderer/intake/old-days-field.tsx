import { useBooks } from '../books/use-books.ts';
import { formatDate } from '../format/time.ts';
import { MenuField } from '../ui/form-dialog.tsx';

/** Shown where a file that starts on `from` reaches back into the days that moved in. */
export function OldDaysField({ space, from }: { space: string; from: string }) {
  const through = useBooks(space, 'gl_move_in_proof').value?.through;
  if (!through || from > through) return null;
  return (
    <MenuField
      label={`Its lines through ${formatDate(through)}`}
      name="old_days"
      options={[
        ['leave', 'Leave out: they moved in'],
        ['post', 'Post them'],
      ]}
    />
  );
}
