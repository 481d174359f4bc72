import { ACCOUNT_TYPES } from '../books/records.ts';
import { type Filled, FormDialog, InputField, MenuField } from '../ui/form-dialog.tsx';

interface Props {
  name?: string;
  type?: keyof typeof ACCOUNT_TYPES;
  /** Given the arguments of `gl_add_account`. */
  onSubmit: (filled: Filled) => Promise<void>;
  onClose: () => void;
}

export function AddCategory({ name, type = 'expense', ...dialog }: Props) {
  return (
    <FormDialog title="Add a category" verb="Add" {...dialog}>
      <InputField label="Name" name="name" defaultValue={name} required />
      <MenuField label="Type" name="type" options={Object.entries(ACCOUNT_TYPES)} defaultValue={type} />
      <InputField label="What belongs in it" hint="A few words, which the model chooses by." name="about" />
      <InputField label="Code" hint="If the accountant numbers accounts." name="code" />
    </FormDialog>
  );
}
