import { requireAmount, totalTyped } from '../books/amounts.ts';
import { CategorySelect } from '../books/category-select.tsx';
import type { ChartAccount } from '../books/records.ts';
import { useLines } from '../books/use-lines.tsx';
import type { Writer } from '../books/use-write.tsx';
import { decimalsOf, formatAmount, formatMoney } from '../format/money.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import type { Transaction } from './rows.ts';

const BLANK = { category: '', amount: '', note: '' };

interface Props {
  row: Transaction;
  accounts: ChartAccount[];
  submit: Writer['submit'];
  onClose: () => void;
}

/** Parts are typed by their size. The last one takes what is left, unless it is given its own amount. */
export function SplitDialog({ row, accounts, submit, onClose }: Props) {
  const { id: transaction_id, currency } = row;
  const sign = row.amount < 0 ? -1 : 1;
  const figure = (minor: number) => formatAmount(minor, decimalsOf(currency));
  const {
    lines: parts,
    add,
    bound,
    removeButton,
  } = useLines(
    'Part',
    row.parts?.map(({ category, amount, note = '' }) => ({
      category,
      note,
      amount: figure(amount * sign),
    })) ?? [{ ...BLANK, category: row.status === 'unreviewed' ? '' : row.category }, BLANK],
    1,
  );
  const left =
    row.amount * sign -
    totalTyped(
      parts.map(({ amount }) => amount),
      currency,
    );
  const takesRest = (index: number) => index === parts.length - 1 && !parts[index]!.amount.trim();

  function save() {
    if (parts.length === 1)
      return submit('purch_review_transaction', {
        transaction_id,
        category: parts[0]!.category,
        always: false,
      });
    return submit('purch_split_transaction', {
      transaction_id,
      parts: parts.map(({ category, amount, note }, index) => ({
        category,
        amount: sign * (takesRest(index) ? left : requireAmount(amount, currency)),
        note: note.trim() || undefined,
      })),
    });
  }

  return (
    <FormDialog
      title={`Split ${row.vendor}, ${formatMoney(row.amount, currency)}`}
      about="A part that goes the other way, such as a fee kept from a payout, takes a minus sign."
      verb={parts.length === 1 ? 'Remove the split' : 'Split'}
      onSubmit={save}
      onClose={onClose}
    >
      <div className="form-lines">
        {parts.map((_, index) => (
          <div key={index} className="row">
            <CategorySelect className="grow" required accounts={accounts} {...bound(index, 'category')} />
            <input
              className="figure"
              required={!takesRest(index) && parts.length > 1}
              placeholder={takesRest(index) ? figure(left) : 'Amount'}
              {...bound(index, 'amount')}
            />
            <input className="grow" placeholder="Note" {...bound(index, 'note')} />
            {removeButton(index)}
          </div>
        ))}
        <div className="row">
          <button type="button" className="button" onClick={() => add(BLANK)}>
            Add a part
          </button>
          {left !== 0 && parts.length > 1 && !takesRest(parts.length - 1) && (
            <output className="grow figure warn">
              {formatMoney(Math.abs(left), currency)} {left > 0 ? 'left over' : 'too much'}
            </output>
          )}
        </div>
      </div>
    </FormDialog>
  );
}
