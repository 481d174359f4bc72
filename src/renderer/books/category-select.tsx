import type { ComponentProps } from 'react';
import { byType, type ChartAccount } from './records.ts';

type Props = ComponentProps<'select'> & { accounts: ChartAccount[]; blank?: string };

/** The chart as a menu, whose values are the accounts' names. */
export function CategorySelect({ accounts, blank = 'Choose…', ...select }: Props) {
  return (
    <select {...select}>
      <option value="">{blank}</option>
      {byType(accounts).map(({ title, accounts: some }) => (
        <optgroup key={title} label={title}>
          {some.map(({ id, name }) => (
            <option key={id} value={name}>
              {name}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
