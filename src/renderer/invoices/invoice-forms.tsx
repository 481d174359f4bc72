import { Plus } from 'lucide-react';
import { useId, useState } from 'react';
import { requireAmount } from '../books/amounts.ts';
import { useBooks } from '../books/use-books.ts';
import type { Writer } from '../books/use-write.tsx';
import { decimalsOf, formatAmount, parseAmount } from '../format/money.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { type Company, Customers, type Invoice } from './invoice.ts';

interface FormProps {
  submit: Writer['submit'];
  onClose: () => void;
}

/** In hundredths, which for a percentage are basis points. */
function hundredths(typed: string): number {
  const figure = parseAmount(typed, 2);
  if (figure === null) throw new Error(`“${typed}” is not a number with at most two decimals.`);
  return figure;
}

export function CompanyForm({ company, submit, onClose }: FormProps & { company: Company }) {
  async function save({ tax = '0', ...filled }: Filled) {
    const rate = hundredths(tax);
    const taxed = rate !== company.tax_rate_bp && { tax_registered: rate > 0, tax_rate_bp: rate };
    await submit('core_set_company_profile', { tax_id: '', payment_instructions: '', ...filled, ...taxed });
  }
  const field = (
    label: string,
    name: Exclude<keyof Company, 'tax_rate_bp'>,
    required = true,
    hint?: string,
  ) => <InputField label={label} hint={hint} name={name} defaultValue={company[name]} required={required} />;
  return (
    <FormDialog
      title="Business details"
      about="They are printed on each invoice."
      verb="Save"
      onSubmit={save}
      onClose={onClose}
    >
      {field('Name', 'name')}
      {field('Address', 'address')}
      {field('Country', 'country', true, 'Two letters, such as US.')}
      {field('Currency', 'currency', true, 'Three letters, such as USD.')}
      <InputField
        label="Sales tax or VAT, in percent"
        hint="Leave empty if none is charged."
        name="tax"
        defaultValue={company.tax_rate_bp ? formatAmount(company.tax_rate_bp, 2) : ''}
      />
      {field('Tax ID', 'tax_id', false)}
      {field('How to pay', 'payment_instructions', false)}
    </FormDialog>
  );
}

export function DraftForm({
  space,
  currency,
  submit,
  onClose,
}: FormProps & { space: string; currency: string }) {
  const customers = useBooks(space, 'core_customers', Customers, { limit: 100_000 }).value?.items ?? [];
  const [name, setName] = useState('');
  const [lines, setLines] = useState([1]);
  const list = useId();
  const known = customers.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());

  async function draft(filled: Filled) {
    const given = lines
      .filter((line) => filled[`description ${line}`] ?? filled[`rate ${line}`])
      .map((line) => ({
        description: filled[`description ${line}`],
        qty: hundredths(filled[`qty ${line}`] ?? '1') / 100,
        rate: requireAmount(filled[`rate ${line}`], currency),
      }));
    if (!known) await submit('core_create_customer', { name, address: filled.address });
    await submit('solo_draft_invoice', { customer_id: known?.id ?? name, lines: given });
  }
  return (
    <FormDialog
      title="New invoice"
      about="It stays a draft until you issue it."
      verb="Save the draft"
      onSubmit={draft}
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
      <div className="form-lines">
        {lines.map((line) => (
          <div key={line} className="row">
            <input
              className="grow"
              name={`description ${line}`}
              aria-label={`Description ${line}`}
              placeholder="Description"
              required={line === 1}
            />
            <input
              className="figure"
              name={`qty ${line}`}
              aria-label={`Quantity ${line}`}
              placeholder="Quantity: 1"
              inputMode="decimal"
            />
            <input
              className="figure"
              name={`rate ${line}`}
              aria-label={`Price ${line}`}
              placeholder={`Price, ${currency}`}
              inputMode="decimal"
              required={line === 1}
            />
          </div>
        ))}
        <div>
          <button
            type="button"
            className="button small"
            onClick={() => setLines([...lines, lines.length + 1])}
          >
            <Plus /> Add a line
          </button>
        </div>
      </div>
    </FormDialog>
  );
}

type InvoiceFormProps = FormProps & { invoice: Invoice };

export function PaymentForm({
  invoice: { id, number, customer_id, currency, open },
  submit,
  onClose,
}: InvoiceFormProps) {
  const record = async (filled: Filled) =>
    submit('solo_record_payment', {
      ...filled,
      customer_id,
      invoice_id: id,
      amount: requireAmount(filled.amount, currency),
    });
  return (
    <FormDialog title={`Record a payment of ${number}`} verb="Record" onSubmit={record} onClose={onClose}>
      <InputField
        label={`Amount in ${currency}`}
        name="amount"
        required
        defaultValue={formatAmount(open, decimalsOf(currency))}
      />
      <InputField label="Received on" hint="Today, if left empty." name="received_at" type="date" />
      <InputField label="Reference" name="reference" />
    </FormDialog>
  );
}

export function VoidForm({ invoice: { id, number, customer }, submit, onClose }: InvoiceFormProps) {
  return (
    <FormDialog
      title={`Void ${number ?? 'the draft'} to ${customer}?`}
      verb="Void"
      onSubmit={({ reason }) => submit('solo_void_invoice', { invoice_id: id, reason })}
      onClose={onClose}
    >
      <InputField label="Why" name="reason" required />
    </FormDialog>
  );
}
