import type { Attachment } from '../../contract/attachment.ts';
import { requireAmount } from '../books/amounts.ts';
import { useChart } from '../books/records.ts';
import { ask } from '../bridge/ask.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';

interface Props {
  space: string;
  file: Attachment;
  onKept: (summary: string) => void;
  onClose: () => void;
}

/** Clients send receipts among their statements. */
export function ReceiptDialog({ space, file, onKept, onClose }: Props) {
  const currency = useChart(space).value?.currency;
  if (!currency) return null;
  const keep = async ({ vendor, date, total: typed }: Filled) => {
    const total = typed ? requireAmount(typed, currency) : undefined;
    onKept(await ask('keep-receipt', { space, attachment: file.id, vendor, date, total }));
  };
  return (
    <FormDialog
      title={`Keep ${file.name} as a receipt`}
      about="Fill in only what the file does not show. It is matched to its row, if just one fits."
      verb="Keep"
      onSubmit={keep}
      onClose={onClose}
    >
      <InputField label="Vendor" name="vendor" />
      <InputField label="Date" name="date" type="date" />
      <InputField label={`Total in ${currency}`} name="total" inputMode="decimal" />
    </FormDialog>
  );
}
