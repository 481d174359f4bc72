import type { ToolItem } from '../../contract/books.ts';
import { CategorySelect } from '../books/category-select.tsx';
import { useChart } from '../books/records.ts';
import { useBooks } from '../books/use-books.ts';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { Field } from '../ui/field.tsx';
import { FormDialog, MenuField } from '../ui/form-dialog.tsx';

export type Bill = ToolItem<'purch_bills'>;

interface Props {
  space: string;
  bill: Bill;
  /** The vendor's other open bills, which the same row may have paid. */
  others: Bill[];
  submit: Writer['submit'];
  onClose: () => void;
}

export function PayDialog({ space, bill, others, submit, onClose }: Props) {
  const rows = useBooks(space, 'purch_bill_candidates', { bill_id: bill.id }).value?.items;
  const accounts = useChart(space).value?.items.filter(({ kind }) => !kind) ?? [];
  if (!rows) return null;
  return (
    <FormDialog
      title={`Which row paid ${bill.vendor}?`}
      about={`${formatMoney(bill.open, bill.currency)} is open. A smaller row pays a part. A check that the bank does not show yet is entered on Accounts first.`}
      verb="Match"
      onSubmit={({ row = '', rest, ...ticked }) =>
        submit('purch_pay_bill', {
          transaction_id: row,
          bills: [bill.id, ...Object.keys(ticked)].map((bill_id) => ({ bill_id })),
          rest,
        })
      }
      onClose={onClose}
    >
      <MenuField
        label="Row"
        name="row"
        options={[
          ['', rows.length > 0 ? 'Choose…' : 'No row could have paid it'],
          ...rows.map(({ id, date, vendor, amount }): [string, string] => [
            id,
            `${formatMoney(-amount, bill.currency)} · ${formatDate(date)} · ${vendor}`,
          ]),
        ]}
      />
      {others.map(({ id, number, date, open }) => (
        <Field key={id} label={`Also ${number ?? formatDate(date)}, ${formatMoney(open, bill.currency)}`}>
          {(control) => <input {...control} type="checkbox" name={id} />}
        </Field>
      ))}
      <Field label="The rest" hint="Only if the row is more than is owed, as with a late fee.">
        {(control) => (
          <CategorySelect {...control} name="rest" accounts={accounts} blank="Nothing is left over" />
        )}
      </Field>
    </FormDialog>
  );
}
