import { requireAmount, totalTyped } from '../books/amounts.ts';
import { CategorySelect } from '../books/category-select.tsx';
import type { ChartAccount } from '../books/records.ts';
import { useLines } from '../books/use-lines.tsx';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';

const BLANK = { account: '', debit: '', credit: '' };

interface Props {
  accounts: ChartAccount[];
  currency: string;
  submit: Writer['submit'];
  onClose: () => void;
}

export function EntryDialog({ accounts, currency, submit, onClose }: Props) {
  const { lines, add, bound, removeButton } = useLines('Line', [BLANK, BLANK], 2);
  const total = (side: 'debit' | 'credit') =>
    totalTyped(
      lines.map((line) => line[side]),
      currency,
    );
  const gap = total('debit') - total('credit');
  // A bank or card account changes only through its statements.
  const open = accounts.filter(({ kind }) => !kind);

  const save = ({ date = '', memo = '', reverse }: Filled) =>
    submit('gl_record_entry', {
      date,
      memo,
      reverse: reverse !== undefined,
      lines: lines.map(({ account, debit, credit }) => ({
        account,
        debit: requireAmount(debit, currency),
        credit: requireAmount(credit, currency),
      })),
    });

  return (
    <FormDialog title="New journal entry" verb="Record" onSubmit={save} onClose={onClose}>
      <InputField label="Date" name="date" type="date" required />
      <InputField label="Memo" name="memo" required />
      <InputField
        label="Reverse it"
        hint="On the first of the next month, as for an accrual."
        name="reverse"
        type="checkbox"
      />
      <div className="form-lines">
        {lines.map((_, index) => (
          <div key={index} className="row">
            <CategorySelect className="grow" required accounts={open} {...bound(index, 'account')} />
            <input className="figure" placeholder="Debit" {...bound(index, 'debit')} />
            <input className="figure" placeholder="Credit" {...bound(index, 'credit')} />
            {removeButton(index)}
          </div>
        ))}
        <div className="row">
          <button type="button" className="button" onClick={() => add(BLANK)}>
            Add a line
          </button>
          <output className={gap === 0 ? 'grow figure good' : 'grow figure warn'}>
            {gap !== 0 && `${formatMoney(Math.abs(gap), currency)} more to ${gap > 0 ? 'credit' : 'debit'}`}
            {gap === 0 && total('debit') > 0 && 'It balances'}
          </output>
        </div>
      </div>
    </FormDialog>
  );
}
