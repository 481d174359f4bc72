import type { ToolInput } from '../../contract/books.ts';
import { useBooks } from '../books/use-books.ts';

export const usePayees = (space: string, period?: ToolInput<'gl_payees'>) =>
  useBooks(space, 'gl_payees', { ...period, limit: 100_000 });

/** What a field with `list={id}` offers as the person types. */
export function PayeeNames({ space, id }: { space: string; id: string }) {
  const payees = usePayees(space).value?.items ?? [];
  return (
    <datalist id={id}>
      {payees.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </datalist>
  );
}
