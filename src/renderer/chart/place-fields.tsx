import { useState } from 'react';
import type { ToolOutput } from '../../contract/books.ts';
import { CategorySelect } from '../books/category-select.tsx';
import type { ChartAccount } from '../books/records.ts';
import { Field } from '../ui/field.tsx';
import { type Filled, InputField } from '../ui/form-dialog.tsx';

export type Chart = ToolOutput<'gl_chart'>;

interface Props {
  chart: Chart;
  type: ChartAccount['type'];
  /** Absent for a new one, whose kind may be left to its name or its parent. */
  account?: ChartAccount;
}

/** Where an account stands in the reports. */
export function PlaceFields({ chart, type, account }: Props) {
  const [subtype, setSubtype] = useState<string>(account?.subtype ?? '');
  const parents = chart.items
    .filter((one) => one.type === type && one.id !== account?.id)
    .sort((a, b) => a.name.localeCompare(b.name));
  const waits = ['receivable', 'accrued_income', 'payable', 'accrual'].includes(subtype);
  return (
    <>
      <Field
        label="Kind"
        hint={waits ? 'The cash basis counts its entries when they are paid.' : 'Reports add up each kind.'}
      >
        {(control) => (
          <select
            {...control}
            name="subtype"
            value={subtype}
            onChange={({ target }) => setSubtype(target.value)}
          >
            {!account && <option value="">The usual</option>}
            {chart.subtypes
              .filter((one) => one.type === type)
              .map((one) => (
                <option key={one.subtype} value={one.subtype}>
                  {one.title}
                </option>
              ))}
          </select>
        )}
      </Field>
      <Field label="Under">
        {(control) => (
          <CategorySelect
            {...control}
            name="parent"
            accounts={parents}
            blank="No other account"
            defaultValue={parents.find(({ id }) => id === account?.parent_id)?.name}
          />
        )}
      </Field>
      <InputField
        label="Contra account"
        hint="It lessens the others, as accumulated depreciation does."
        name="contra"
        type="checkbox"
        defaultChecked={account?.contra}
      />
    </>
  );
}

export const placeIn = ({ subtype, parent, contra }: Filled) => ({
  subtype: subtype as ChartAccount['subtype'] | undefined,
  parent,
  contra: contra === undefined ? undefined : true,
});
