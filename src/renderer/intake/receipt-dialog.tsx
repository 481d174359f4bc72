import type { Attachment } from '../../contract/attachment.ts';
import { requireAmount } from '../books/amounts.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { keepReceipt } from './import-files.ts';

interface Props {
  space: string;
  file: Attachment;
  currency: string;
  onClose: () => void;
}

/** Clients send receipts among their statements. */
export function ReceiptDialog({ space, file, currency, onClose }: Props) {
  const keep = async ({ total, ...filled }: Filled) =>
    keepReceipt(space, file, { ...filled, ...(total && { total: requireAmount(total, currency) }) });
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
