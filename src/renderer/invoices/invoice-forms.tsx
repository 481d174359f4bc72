import { requireAmount } from '../books/amounts.ts';
import { ReasonField } from '../books/fields.tsx';
import { decimalsOf, formatAmount, formatMoney } from '../format/money.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import type { Company, FormProps, Invoice } from './invoice.ts';
import { percentOf, requireRate } from './percent.ts';

export function CompanyForm({ company, submit, onClose }: FormProps & { company: Company }) {
  async function save({
    tax = '0',
    name,
    address,
    country,
    currency,
    tax_id = '',
    payment_instructions = '',
  }: Filled) {
    const rate = requireRate(tax);
    await submit('core_set_company_profile', {
      name,
      address,
      country,
      currency,
      tax_id,
      payment_instructions,
      tax_registered: rate > 0,
      tax_rate_bp: rate,
    });
  }
  const field = (
    label: string,
    name: 'name' | 'address' | 'country' | 'currency' | 'tax_id' | 'payment_instructions',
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
      {field('Country', 'country', true, 'Its name or its code, such as US.')}
      {field('Currency', 'currency', true, 'Three letters, such as USD.')}
      <InputField
        label="Sales tax or VAT, in percent"
        hint="Leave empty if none is charged."
        name="tax"
        defaultValue={company.tax_registered && company.tax_rate_bp ? percentOf(company.tax_rate_bp) : ''}
      />
      {field('Tax ID', 'tax_id', false)}
      {field('How to pay', 'payment_instructions', false)}
    </FormDialog>
  );
}

type InvoiceFormProps = FormProps & { invoice: Invoice };

export function IssueForm({ invoice: { id, customer, total, currency }, submit, onClose }: InvoiceFormProps) {
  return (
    <FormDialog
      title={`Issue the invoice to ${customer}, for ${formatMoney(total, currency)}?`}
      about="It gets its number, and can then be voided but not changed. Nothing is sent."
      verb="Issue"
      onSubmit={({ issued_on }) => submit('solo_issue_invoice', { issued_on, invoice_id: id })}
      onClose={onClose}
    >
      <InputField label="Dated" hint="Today, if left empty." name="issued_on" type="date" />
    </FormDialog>
  );
}

export function PaymentForm({
  invoice: { id, number, customer_id, currency, open },
  submit,
  onClose,
}: InvoiceFormProps) {
  const record = async ({ amount, received_at, reference }: Filled) =>
    submit('solo_record_payment', {
      received_at,
      reference,
      customer_id,
      invoice_id: id,
      amount: requireAmount(amount, currency),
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
      title={`Void ${number ?? 'the draft'} for ${customer}?`}
      verb="Void"
      onSubmit={({ reason = '' }) => submit('solo_void_invoice', { invoice_id: id, reason })}
      onClose={onClose}
    >
      <ReasonField required />
    </FormDialog>
  );
}
