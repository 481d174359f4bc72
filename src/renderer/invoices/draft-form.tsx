import { Plus } from 'lucide-react';
import { useId, useState } from 'react';
import type { ToolInput } from '../../contract/books.ts';
import { requireAmount } from '../books/amounts.ts';
import { useBooks } from '../books/use-books.ts';
import { decimalsOf, formatAmount } from '../format/money.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { type FormProps, hundredths } from './invoice-forms.tsx';
import type { Draft, Invoice } from './invoice.ts';

const quantity = (qty: number) => qty.toLocaleString(undefined, { maximumFractionDigits: 6 });

/** The form's lines and terms as the books take them. A line keeps what the form does not show, such as its tax. */
function draftIn(filled: Filled, currency: string, before: Draft['lines'] = []) {
  const numbers = new Set(
    Object.keys(filled).flatMap((field) => /^(?:description|rate) (\d+)$/.exec(field)?.[1] ?? []),
  );
  const lines = [...numbers].map((line): ToolInput<'solo_draft_invoice'>['lines'][number] => {
    const [kept, qty = '1'] = [before[Number(line) - 1], filled[`qty ${line}`]];
    const rate = requireAmount(filled[`rate ${line}`], currency);
    return {
      tax_rate_bp: kept?.tax_rate_bp,
      ref: kept?.ref,
      description: filled[`description ${line}`] ?? '',
      qty: kept && qty === quantity(kept.qty) ? kept.qty : hundredths(qty) / 100,
      rate: Math.abs(rate),
      discount: rate < 0,
    };
  });
  return { lines, ...(filled.days && { due_in_days: Number(filled.days) }) };
}

function Terms({ currency, draft }: { currency: string; draft?: Draft }) {
  const [count, setCount] = useState(draft?.lines.length ?? 1);
  return (
    <>
      <InputField
        label="Days to pay"
        hint={draft ? undefined : 'The customer’s usual terms, if left empty.'}
        name="days"
        type="number"
        min={0}
        max={999}
        defaultValue={draft?.due_in_days}
      />
      <div className="form-lines">
        {Array.from({ length: count }, (_, index) => {
          const [line, kept] = [index + 1, draft?.lines[index]];
          return (
            <div key={line} className="row">
              <input
                className="grow"
                name={`description ${line}`}
                aria-label={`Description ${line}`}
                placeholder="Description"
                defaultValue={kept?.description}
                required={count === 1}
              />
              <input
                className="figure"
                name={`qty ${line}`}
                aria-label={`Quantity ${line}`}
                placeholder="Quantity: 1"
                inputMode="decimal"
                defaultValue={kept && quantity(kept.qty)}
              />
              <input
                className="figure"
                name={`rate ${line}`}
                aria-label={`Price ${line}`}
                placeholder={`Price, ${currency}`}
                inputMode="decimal"
                defaultValue={kept && formatAmount(kept.rate, decimalsOf(currency))}
                required={count === 1}
              />
            </div>
          );
        })}
        <div className="row">
          <button type="button" className="button small" onClick={() => setCount(count + 1)}>
            <Plus /> Add a line
          </button>
          <small>An empty line is left out. A price below zero is a discount.</small>
        </div>
      </div>
    </>
  );
}

export function NewDraftForm({
  space,
  currency,
  submit,
  onClose,
}: FormProps & { space: string; currency: string }) {
  const customers = useBooks(space, 'core_customers', { limit: 100_000 }).value?.items ?? [];
  const [name, setName] = useState('');
  const list = useId();
  const known = customers.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());

  async function save(filled: Filled) {
    const draft = draftIn(filled, currency);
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
      <Terms currency={currency} />
    </FormDialog>
  );
}

export function EditDraftForm({
  space,
  invoice,
  submit,
  onClose,
}: FormProps & { space: string; invoice: Invoice }) {
  const { id: invoice_id, customer, currency } = invoice;
  const { value: draft, problem } = useBooks(space, 'solo_get_invoice', { invoice_id });
  if (!draft) return <Problem text={problem} />;
  return (
    <FormDialog
      title={`Edit the draft for ${customer}`}
      verb="Save the draft"
      onSubmit={async (filled) =>
        submit('solo_update_draft', { invoice_id, ...draftIn(filled, currency, draft.lines) })
      }
      onClose={onClose}
    >
      <Terms currency={currency} draft={draft} />
    </FormDialog>
  );
}
