import { useId, useState } from 'react';
import { useBooks } from '../books/use-books.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { useDraftLines } from './draft-lines.tsx';
import type { Company, Draft, FormProps, Invoice } from './invoice.ts';

type Props = FormProps & { space: string; company: Company };

const daysIn = ({ days }: Filled) => (days ? Number(days) : undefined);

const DaysField = ({ draft }: { draft?: Draft }) => (
  <InputField
    label="Days to pay"
    hint={draft ? undefined : 'The customer’s usual terms, if left empty.'}
    name="days"
    type="number"
    min={0}
    max={999}
    defaultValue={draft?.due_in_days}
  />
);

export function NewDraftForm({ space, company, currency, submit, onClose }: Props & { currency: string }) {
  const lines = useDraftLines(company, currency);
  const customers = useBooks(space, 'core_customers', { limit: 100_000 }).value?.items ?? [];
  const [name, setName] = useState('');
  const list = useId();
  const known = customers.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());

  async function save(filled: Filled) {
    const draft = { lines: lines.read(), due_in_days: daysIn(filled) };
    if (!known) await submit('core_create_customer', { name, address: filled.address });
    await submit('solo_draft_invoice', { customer_id: known?.id ?? name, ...draft });
  }
  return (
    <FormDialog
      title="New invoice"
      about="It stays a draft until you issue it."
      verb="Save the draft"
      onSubmit={save}
      onClose={onClose}
    >
      <datalist id={list}>
        {customers.map((one) => (
          <option key={one.id}>{one.name}</option>
        ))}
      </datalist>
      <InputField
        label="Customer"
        list={list}
        required
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      {!known && <InputField label="Billing address" hint="For a new customer." name="address" required />}
      <DaysField />
      {lines.fields}
    </FormDialog>
  );
}

function LoadedDraftForm({ draft, company, submit, onClose }: Props & { draft: Draft }) {
  const lines = useDraftLines(company, draft.currency, draft);
  return (
    <FormDialog
      title={`Edit the draft for ${draft.customer}`}
      verb="Save the draft"
      onSubmit={async (filled) =>
        submit('solo_update_draft', {
          invoice_id: draft.id,
          lines: lines.read(),
          due_in_days: daysIn(filled),
        })
      }
      onClose={onClose}
    >
      <DaysField draft={draft} />
      {lines.fields}
    </FormDialog>
  );
}

export function EditDraftForm({ invoice, ...props }: Props & { invoice: Invoice }) {
  const { value: draft, problem } = useBooks(props.space, 'solo_get_invoice', { invoice_id: invoice.id });
  return draft ? <LoadedDraftForm draft={draft} {...props} /> : <Problem text={problem} />;
}
