import { useState } from 'react';
import type { ToolInput } from '../../contract/books.ts';
import { ACCOUNT_TYPES } from '../books/records.ts';
import { Choice } from '../ui/field.tsx';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { type Chart, PlaceFields, placeIn } from './place-fields.tsx';

type Type = keyof typeof ACCOUNT_TYPES;

const TYPES = Object.entries(ACCOUNT_TYPES).map(([value, label]) => ({ value: value as Type, label }));

interface Props {
  name?: string;
  type?: Type;
  /** With it, the form also asks for a kind and a parent. */
  chart?: Chart;
  onSubmit: (category: ToolInput<'gl_add_account'>) => Promise<void>;
  onClose: () => void;
}

export function AddCategory({ name, type: first = 'expense', chart, onSubmit, onClose }: Props) {
  const [type, setType] = useState(first);
  const add = ({ name = '', about, code, ...rest }: Filled) =>
    onSubmit({ name, type, about, code, ...placeIn(rest) });
  return (
    <FormDialog title="Add a category" verb="Add" onSubmit={add} onClose={onClose}>
      <InputField label="Name" name="name" defaultValue={name} required />
      <Choice label="Type" options={TYPES} value={type} onChange={setType} />
      {chart && <PlaceFields key={type} chart={chart} type={type} />}
      <InputField label="What belongs in it" hint="A few words, which the model chooses by." name="about" />
      <InputField label="Code" hint="If the accountant numbers accounts." name="code" />
    </FormDialog>
  );
}
