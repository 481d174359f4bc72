import type { ToolInput, ToolOutput } from '../../contract/books.ts';
import type { Writer } from '../books/use-write.tsx';
import { Field } from '../ui/field.tsx';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { W9Files } from './w9-files.tsx';

export type Detailed = ToolOutput<'gl_1099'>['forms'][number]['payee'];
type Change = ToolInput<'gl_update_payee'>;

const ENTITIES: Record<NonNullable<Change['entity']>, string> = {
  '': 'Not known',
  individual: 'Individual or sole proprietor',
  partnership: 'Partnership',
  c_corporation: 'C corporation',
  s_corporation: 'S corporation',
  exempt: 'Tax-exempt or government',
};
const PROVIDES: Record<NonNullable<Change['provides']>, string> = {
  '': 'Not known',
  legal: 'Legal services',
  medical: 'Medical services',
  goods: 'Goods, telephone, freight or storage',
  other: 'Something else',
};
const NETWORK = { '': 'Not known', true: 'As goods and services', false: 'As friends and family' };

export const taxIdWords = ({ tax_id_last4 }: Pick<Detailed, 'tax_id_last4'>) =>
  tax_id_last4 && `••••• ${tax_id_last4}`;

interface MenuProps {
  label: string;
  hint?: string;
  name: string;
  options: Record<string, string>;
  value: string | boolean | undefined;
}

const Menu = ({ name, options, value, ...field }: MenuProps) => (
  <Field {...field}>
    {(control) => (
      <select {...control} name={name} defaultValue={String(value ?? '')}>
        {Object.entries(options).map(([key, title]) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </select>
    )}
  </Field>
);

/** Only what differs, so that a form left as it was writes nothing. */
function changesIn(filled: Filled, payee: Detailed): Omit<Change, 'payee'> {
  const { address = '', entity = '', provides = '', paid_by_network, tax_id, forget } = filled;
  const given = {
    address,
    entity,
    provides,
    w9_on_file: 'w9_on_file' in filled,
    paid_by_network: paid_by_network ? paid_by_network === 'true' : '',
  };
  const changed = Object.entries(given).filter(
    ([name, now]) => now !== (payee[name as keyof typeof given] ?? ''),
  );
  return { ...Object.fromEntries(changed), ...((tax_id || forget) && { tax_id: tax_id ?? '' }) };
}

interface Props {
  space: string;
  payee: Detailed;
  submit: Writer['submit'];
  onClose: () => void;
}

export function DetailsDialog({ space, payee, submit, onClose }: Props) {
  async function save(filled: Filled) {
    const changes = changesIn(filled, payee);
    if (Object.keys(changes).length > 0) await submit('gl_update_payee', { payee: payee.id, ...changes });
  }
  return (
    <FormDialog
      title={payee.name}
      about="What a form 1099 needs. Their W-9 has most of it."
      verb="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Address">
        {(control) => (
          <textarea
            {...control}
            className="payee-address"
            name="address"
            rows={2}
            defaultValue={payee.address}
          />
        )}
      </Field>
      <InputField label="W-9 on file" type="checkbox" name="w9_on_file" defaultChecked={payee.w9_on_file} />
      <W9Files space={space} payee={payee.id} />
      <Menu
        label="Kind of entity"
        hint="For an LLC, choose how it is taxed."
        name="entity"
        options={ENTITIES}
        value={payee.entity}
      />
      <InputField
        label="Tax ID"
        hint="Sealed, and shown as its last four."
        name="tax_id"
        placeholder={taxIdWords(payee) ?? '12-3456789'}
        autoComplete="off"
        spellCheck={false}
      />
      {payee.tax_id_last4 && <InputField label="Remove this number" type="checkbox" name="forget" />}
      <Menu
        label="Paid for"
        hint="Law and medical corporations count."
        name="provides"
        options={PROVIDES}
        value={payee.provides}
      />
      <Menu
        label="PayPal or Venmo payments"
        hint="Those for goods and services are left out."
        name="paid_by_network"
        options={NETWORK}
        value={payee.paid_by_network}
      />
    </FormDialog>
  );
}
