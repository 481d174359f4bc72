import type { ToolInput } from '../../contract/books.ts';
import { ACCOUNT_TYPES } from '../books/records.ts';
import { type Filled, FormDialog, InputField, MenuField } from '../ui/form-dialog.tsx';

interface Props {
  name?: string;
  type?: keyof typeof ACCOUNT_TYPES;
  onSubmit: (category: ToolInput<'gl_add_account'>) => Promise<void>;
  onClose: () => void;
}

export function AddCategory({ name, type = 'expense', onSubmit, onClose }: Props) {
  const add = ({ name = '', type, about, code }: Filled) =>
    onSubmit({ name, type: type as keyof typeof ACCOUNT_TYPES, about, code });
  return (
    <FormDialog title="Add a category" verb="Add" onSubmit={add} onClose={onClose}>
      <InputField label="Name" name="name" defaultValue={name} required />
      <MenuField label="Type" name="type" options={Object.entries(ACCOUNT_TYPES)} defaultValue={type} />
      <InputField label="What belongs in it" hint="A few words, which the model chooses by." name="about" />
      <InputField label="Code" hint="If the accountant numbers accounts." name="code" />
    </FormDialog>
  );
}
