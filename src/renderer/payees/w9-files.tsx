import { useBooks } from '../books/use-books.ts';
import { useSave } from '../exports/use-save.tsx';
import { Field } from '../ui/field.tsx';

/** What the client sent as this payee's W-9, to copy the details from. */
export function W9Files({ space, payee }: { space: string; payee: string }) {
  const { value } = useBooks(space, 'gl_w9_files', { payee });
  const saver = useSave(space);
  return (
    <>
      {value?.files.map(({ name, path }, at) => (
        <Field key={at} label={`Their W-9: ${name}`} hint="This file is kept unencrypted.">
          {(control) => (
            <button {...control} type="button" className="button" onClick={() => saver.saveKept(name, path)}>
              Save a copy…
            </button>
          )}
        </Field>
      ))}
      {saver.notice}
    </>
  );
}
