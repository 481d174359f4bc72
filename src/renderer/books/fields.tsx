// Fields that several of the books' dialogs have.
import { InputField, MenuField } from '../ui/form-dialog.tsx';

export const ReasonField = ({ required }: { required?: boolean }) => (
  <InputField label="Reason" hint="For the audit log." name="reason" required={required} />
);

/** Where a merge or a move goes. Nothing is chosen at first, so that a stray Return merges nothing. */
export const IntoField = ({ options }: { options: [value: string, label: string][] }) => (
  <MenuField
    label="Into"
    name="into"
    options={[['', 'Choose…'], ...options.toSorted((a, b) => a[1].localeCompare(b[1]))]}
  />
);
