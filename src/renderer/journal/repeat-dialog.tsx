import type { Writer } from '../books/use-write.tsx';
import { FormDialog, InputField } from '../ui/form-dialog.tsx';
import type { Entry } from './entry-dialog.tsx';

interface Props {
  entry: Entry;
  submit: Writer['submit'];
  onClose: () => void;
}

export function RepeatDialog({ entry, submit, onClose }: Props) {
  return (
    <FormDialog
      title={`Repeat “${entry.memo}” monthly`}
      about="It is recorded now for each later month, on the same day of the month."
      verb="Repeat"
      onSubmit={({ through = '' }) => submit('gl_repeat_entry', { entry_id: entry.id, through })}
      onClose={onClose}
    >
      <InputField label="Through" name="through" type="date" min={entry.date} required />
    </FormDialog>
  );
}
