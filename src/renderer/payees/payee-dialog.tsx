import { useId } from 'react';
import { count } from '../format/words.ts';
import { FormDialog, InputField } from '../ui/form-dialog.tsx';
import { PayeeNames } from './payee-names.tsx';

interface Props {
  space: string;
  rows: number;
  /** An empty name is none. */
  onSubmit: (payee: string) => Promise<void>;
  onClose: () => void;
}

export function PayeeDialog({ space, rows, onSubmit, onClose }: Props) {
  const names = useId();
  return (
    <FormDialog
      title={`Payee of ${count(rows, 'row')}`}
      about="No other row changes."
      verb="Set"
      onSubmit={({ payee = '' }) => onSubmit(payee)}
      onClose={onClose}
    >
      <InputField label="Payee or customer" hint="Leave it empty for none." name="payee" list={names} />
      <PayeeNames space={space} id={names} />
    </FormDialog>
  );
}
