import { useCallback, useState } from 'react';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import type { BodyProps } from '../intake/body-props.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { BillDialog, type GivenBill } from './bill-dialog.tsx';

type Read = Pick<GivenBill, 'vendor' | 'number' | 'date' | 'lines'> & {
  due?: string;
  currency: string | null;
};

/** Beside the card of a bill. What was read is only a draft until the person has seen it. */
export function BillBody({ space, conversation, files: [file], take }: BodyProps) {
  const [open, setOpen] = useState(false);
  const load = useCallback(
    () => ask('document', { conversation, attachment: file.id }),
    [conversation, file.id],
  );
  const [read, ...more] = (useLoaded(load, file).value as Read[] | undefined) ?? [];
  if (!read) return null;
  const { due, currency, ...bill } = read;
  return (
    <>
      <button className="button primary" onClick={() => setOpen(true)}>
        Enter as {more.length > 0 ? 'bills' : 'a bill'}…
      </button>
      {open && more.length > 0 && (
        <FormDialog
          title={`Enter the ${more.length + 1} bills of ${file.name}`}
          about="Each takes the category that the file gives, or its vendor’s usual one. Any other waits in Ask client."
          verb="Enter"
          onSubmit={() => take()}
          onClose={() => setOpen(false)}
        />
      )}
      {open && more.length === 0 && (
        <BillDialog
          space={space}
          title={`Enter ${file.name} as a bill`}
          verb="Enter"
          bill={{ ...bill, due_on: due, currency: currency ?? undefined }}
          onSubmit={take}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
