import { X } from 'lucide-react';
import { CategorySelect } from '../books/category-select.tsx';
import { type ChartAccount, useStatements } from '../books/records.ts';
import type { RowFilter } from '../books/row-filter.ts';
import { DayInput } from '../ui/day-input.tsx';
import { focusOn } from './places.ts';

const STATUSES = {
  unreviewed: 'To review',
  purchase: 'Purchases',
  recurring: 'Recurring',
  income: 'Income',
  transfer: 'Transfers',
  fee: 'Fees',
  refund: 'Refunds',
  ignored: 'Ignored',
};

interface Props {
  space: string;
  accounts: ChartAccount[];
  filter: RowFilter;
  onChange: (filter: RowFilter) => void;
}

export function FilterBar({ space, accounts, filter, onChange }: Props) {
  const statement = useStatements(space).value?.find(({ id }) => id === filter.source_id);
  const set = (name: keyof RowFilter, value?: string) => onChange({ ...filter, [name]: value || undefined });
  const bound = (name: keyof RowFilter, label: string) => ({
    'aria-label': label,
    // A page that opens this one may name an account by its id.
    value: accounts.find(({ id }) => id === filter[name])?.name ?? filter[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => set(name, target.value),
  });
  const day = (name: 'from' | 'to', label: string) => (
    <DayInput aria-label={label} value={filter[name]} onDay={(to) => set(name, to)} />
  );
  const chip = (name: keyof RowFilter, text?: string) =>
    filter[name] && (
      <button className="button" aria-pressed title="Remove this filter" onClick={() => set(name)}>
        <span className="clip">{text ?? filter[name]}</span> <X />
      </button>
    );

  return (
    <search className="tool-bar filter-bar">
      <input
        type="search"
        aria-label="Search transactions"
        placeholder="Search words or an amount"
        defaultValue={filter.q}
        onChange={({ target }) => set('q', target.value.trim())}
        onKeyDown={({ key }) => (key === 'Enter' || key === 'ArrowDown') && focusOn('rows')}
      />
      {chip('vendor')}
      {chip('payee_id', filter.payee_id === 'none' ? 'No payee' : undefined)}
      {chip('source_id', statement?.name)}
      <select {...bound('account', 'Account')}>
        <option value="">All accounts</option>
        {accounts
          .filter(({ kind }) => kind)
          .map(({ id, name }) => (
            <option key={id} value={name}>
              {name}
            </option>
          ))}
      </select>
      <CategorySelect {...bound('category', 'Category')} accounts={accounts} blank="All categories" />
      <select {...bound('status', 'Kind of row')}>
        <option value="">All rows</option>
        {Object.entries(STATUSES).map(([status, label]) => (
          <option key={status} value={status}>
            {label}
          </option>
        ))}
      </select>
      <span className="row">
        {day('from', 'From')} to {day('to', 'To')}
      </span>
    </search>
  );
}
