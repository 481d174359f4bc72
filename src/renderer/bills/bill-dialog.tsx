// A bill as the person types it, changes it, or checks what was read from its file.
import './bills.css';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { ToolInput } from '../../contract/books.ts';
import { requireAmount } from '../books/amounts.ts';
import { CategorySelect } from '../books/category-select.tsx';
import { useChart } from '../books/records.ts';
import { useBooks } from '../books/use-books.ts';
import { decimalsOf, formatAmount } from '../format/money.ts';
import { Field } from '../ui/field.tsx';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';

export type GivenBill = ToolInput<'purch_add_bill'>;
type Line = Partial<NonNullable<GivenBill['lines']>[number]>;

interface Props {
  space: string;
  title: string;
  verb: string;
  bill?: Partial<GivenBill>;
  onSubmit: (bill: GivenBill) => Promise<unknown>;
  onClose: () => void;
}

export function BillDialog({ space, bill = {}, onSubmit, ...dialog }: Props) {
  const chart = useChart(space).value;
  const payees = useBooks(space, 'gl_payees', { limit: 2000 }).value?.items ?? [];
  const [lines, setLines] = useState<Line[]>(bill.lines?.length ? bill.lines : [{}]);
  if (!chart) return null;
  const currency = bill.currency ?? chart.currency;
  const accounts = chart.items.filter(({ kind, subtype }) => !kind && subtype !== 'payable');
  const given = ({ vendor = '', number, date = '', due_on, ...typed }: Filled): GivenBill => ({
    vendor,
    number,
    date,
    due_on,
    currency,
    lines: lines
      .map(({ note }, at) => ({
        amount: requireAmount(typed[`amount-${at}`], currency),
        category: typed[`category-${at}`],
        note,
      }))
      .filter(({ amount }) => amount !== 0),
  });
  return (
    <FormDialog
      {...dialog}
      about="It is an expense on its date, or on the cash basis when it is paid. Type a credit note with a minus."
      onSubmit={async (filled) => onSubmit(given(filled))}
    >
      <InputField label="Vendor" name="vendor" list="bill-vendors" defaultValue={bill.vendor} required />
      <InputField label="Number" name="number" defaultValue={bill.number} />
      <InputField label="Date" name="date" type="date" defaultValue={bill.date} required />
      <InputField
        label="Due"
        hint="In 30 days, if you leave it empty."
        name="due_on"
        type="date"
        defaultValue={bill.due_on}
      />
      {lines.map(({ amount, category }, at) => (
        <Field key={at} label={at === 0 ? `Amount in ${currency}` : `Amount ${at + 1}`}>
          {(control) => (
            <div className="row bill-line">
              <input
                {...control}
                name={`amount-${at}`}
                inputMode="decimal"
                defaultValue={amount && formatAmount(amount, decimalsOf(currency))}
                required={at === 0}
              />
              <CategorySelect
                aria-label={at === 0 ? 'Category' : `Category ${at + 1}`}
                name={`category-${at}`}
                accounts={accounts}
                blank="The vendor’s usual category"
                defaultValue={category}
              />
            </div>
          )}
        </Field>
      ))}
      <div className="bill-more">
        <button type="button" className="button small" onClick={() => setLines([...lines, {}])}>
          <Plus /> Another category
        </button>
        <datalist id="bill-vendors">
          {payees.map(({ id, name }) => (
            <option key={id}>{name}</option>
          ))}
        </datalist>
      </div>
    </FormDialog>
  );
}
