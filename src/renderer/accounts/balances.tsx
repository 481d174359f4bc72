// Balances that the person types, to check the books against.
import { useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { requireAmount } from '../books/amounts.ts';
import type { ChartAccount } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { Field } from '../ui/field.tsx';
import { FormDialog, InputField } from '../ui/form-dialog.tsx';

export type Balance = ToolItem<'gl_balances'>;

/** The books sign a card as its rows are. A person reads and types what is owed. Its own inverse. */
const asOwed = ({ kind, type }: ChartAccount, amount: number) =>
  kind && kind !== 'loan' && type === 'liability' ? 0 - amount : amount;

interface DialogProps {
  accounts: ChartAccount[];
  /** The id of the account that is chosen at first. */
  first: string | undefined;
  currencyOf: (id: string) => string;
  submit: Writer['submit'];
  onClose: () => void;
}

export function BalanceDialog({ accounts, first, currencyOf, submit, onClose }: DialogProps) {
  const offered = accounts
    .filter(({ type }) => type === 'asset' || type === 'liability')
    .sort((a, b) => Number(!a.kind) - Number(!b.kind) || a.name.localeCompare(b.name));
  const [id, setId] = useState(first);
  const account = offered.find((one) => one.id === id) ?? offered[0]!;
  const currency = currencyOf(account.id);
  return (
    <FormDialog
      title="Type a balance"
      about="From a statement, the bank’s website or a tax return. The books are checked against it, and nothing is posted."
      verb="Check"
      onSubmit={({ date = '', amount }) =>
        submit('gl_record_balance', {
          account: account.id,
          date,
          amount: asOwed(account, requireAmount(amount, currency)),
        })
      }
      onClose={onClose}
    >
      <Field label="Account">
        {(control) => (
          <select {...control} value={account.id} onChange={({ target }) => setId(target.value)}>
            {offered.map((one) => (
              <option key={one.id} value={one.id}>
                {one.name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <InputField
        label="Date"
        hint="The balance is of the end of this day."
        name="date"
        type="date"
        required
      />
      <InputField
        label={`${account.type === 'liability' ? 'Owed' : 'Balance'} in ${currency}`}
        name="amount"
        inputMode="decimal"
        required
      />
    </FormDialog>
  );
}

interface TableProps {
  account: ChartAccount;
  balances: Balance[];
  write: Writer['write'];
}

export function TypedBalances({ account, balances, write }: TableProps) {
  return (
    <table className="table records-table">
      <thead>
        <tr>
          <th style={{ width: 190 }}>Typed for</th>
          <th>Against the rows</th>
          <th className="figure" style={{ width: 116 }}>
            {account.type === 'liability' ? 'Owed' : 'Balance'}
          </th>
          <ActionsHead width={296} />
        </tr>
      </thead>
      <tbody>
        {balances.map(({ date, edge, amount, currency, gap, gap_from }) => (
          <tr key={`${date} ${edge} ${currency}`}>
            <td>{formatDate(date)}</td>
            <td className={gap ? 'clip warn' : edge === 'opening' ? 'quiet' : 'good'}>
              {gap && gap_from
                ? `${formatMoney(Math.abs(gap), currency)} off, since ${formatDate(gap_from)}`
                : edge === 'opening'
                  ? 'Opening balance'
                  : 'Agrees'}
            </td>
            <td className="figure">{formatMoney(asOwed(account, amount), currency)}</td>
            <RowActions>
              {edge === 'closing' && (
                <RowAction
                  label="Remove"
                  onClick={() => write('gl_remove_balance', { account: account.id, date, currency })}
                />
              )}
            </RowActions>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
