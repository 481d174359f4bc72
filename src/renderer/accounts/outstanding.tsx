// Checks and deposits that the bank does not show yet.
import type { ToolItem } from '../../contract/books.ts';
import { requireAmount } from '../books/amounts.ts';
import type { BankAccount } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { FormDialog, InputField, MenuField } from '../ui/form-dialog.tsx';

export type Outstanding = ToolItem<'purch_outstanding'>;

interface DialogProps {
  account: BankAccount;
  submit: Writer['submit'];
  onClose: () => void;
}

export function OutstandingDialog({ account: { id, name, currency }, submit, onClose }: DialogProps) {
  return (
    <FormDialog
      title={`Enter a check or deposit on ${name}`}
      about="It counts from its own date, waits in Review for a category, and is outstanding until the bank shows it."
      verb="Enter"
      onSubmit={({ way, date = '', description = '', check_number, amount }) => {
        const size = Math.abs(requireAmount(amount, currency));
        const row = { date, description, amount: way === 'in' ? size : -size };
        // The bank knows a check that was paid in by no number of this account's.
        return submit('purch_add_outstanding', {
          account_id: id,
          rows: [way === 'in' ? row : { ...row, check_number }],
        });
      }}
      onClose={onClose}
    >
      <MenuField
        label="Kind"
        name="way"
        options={[
          ['out', 'Check or payment'],
          ['in', 'Deposit'],
        ]}
      />
      <InputField label="Date" name="date" type="date" required />
      <InputField label="Paid to, or from" name="description" required />
      <InputField label="Check number" hint="A check with its number clears by itself." name="check_number" />
      <InputField label={`Amount in ${currency}`} name="amount" inputMode="decimal" required />
    </FormDialog>
  );
}

export function OutstandingRows({ rows, write }: { rows: Outstanding[]; write: Writer['write'] }) {
  return (
    <table className="table records-table">
      <thead>
        <tr>
          <th style={{ width: 190 }}>Outstanding since</th>
          <th>Item</th>
          <th className="figure" style={{ width: 116 }}>
            Amount
          </th>
          <ActionsHead width={296} />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, date, description, check_number, amount, currency }) => (
          <tr key={id}>
            <td>{formatDate(date)}</td>
            <td className="clip">
              {description} {check_number && <small>Check {check_number}</small>}
            </td>
            <td className="figure">{formatMoney(amount, currency)}</td>
            <RowActions>
              <RowAction
                label="Remove"
                onClick={() =>
                  write('purch_discard_transaction', { transaction_id: id, reason: 'It will not clear' })
                }
              />
            </RowActions>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
