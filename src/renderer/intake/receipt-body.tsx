import { useState } from 'react';
import { requireAmount } from '../books/amounts.ts';
import { useChart } from '../books/records.ts';
import { ask } from '../bridge/ask.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import type { BodyProps } from './body-props.ts';

/** For a receipt, and for any document that may be one. */
export function ReceiptBody({ space, conversation, files: [file] }: BodyProps) {
  const [open, setOpen] = useState(false);
  const currency = useChart(space).value?.currency;
  if (!currency) return null;
  const keep = ({ vendor, date, total: typed }: Filled) => {
    const total = typed ? requireAmount(typed, currency) : undefined;
    return ask('keep-receipt', { space, conversation, attachment: file.id, vendor, date, total });
  };
  return (
    <>
      <button className="button" onClick={() => setOpen(true)}>
        Keep as a receipt…
      </button>
      {open && (
        <FormDialog
          title={`Keep ${file.name} as a receipt`}
          about="Fill in only what the file does not show. It is matched to its row, if just one fits."
          verb="Keep"
          onSubmit={async (filled) => keep(filled)}
          onClose={() => setOpen(false)}
        >
          <InputField label="Vendor" name="vendor" />
          <InputField label="Date" name="date" type="date" />
          <InputField label={`Total in ${currency}`} name="total" inputMode="decimal" />
        </FormDialog>
      )}
    </>
  );
}
