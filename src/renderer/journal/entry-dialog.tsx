import './journal.css';
import { useId } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { requireAmount, totalTyped } from '../books/amounts.ts';
import { CategorySelect } from '../books/category-select.tsx';
import type { ChartAccount } from '../books/records.ts';
import { useLines } from '../books/use-lines.tsx';
import type { Writer } from '../books/use-write.tsx';
import { decimalsOf, formatAmount, formatMoney } from '../format/money.ts';
import { PayeeNames } from '../payees/payee-names.tsx';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';

export type Entry = ToolItem<'gl_entries'>;

const BLANK = { account: '', payee: '', debit: '', credit: '' };
const TITLES = { new: 'New journal entry', copy: 'Copy of a journal entry', edit: 'Change a journal entry' };

interface Props {
  space: string;
  purpose: keyof typeof TITLES;
  /** The one to copy or to change. */
  entry?: Entry;
  hasLater?: boolean;
  accounts: ChartAccount[];
  currency: string;
  submit: Writer['submit'];
  onClose: () => void;
}

export const LaterField = () => <InputField label="Its later repeats too" name="and_later" type="checkbox" />;

export function EntryDialog({ space, purpose, entry, hasLater, accounts, currency, submit, onClose }: Props) {
  const names = useId();
  const typed = (amount?: number) => (amount ? formatAmount(amount, decimalsOf(currency)) : '');
  const first = entry?.lines.map(({ account, payee = '', debit, credit }) => ({
    account,
    payee,
    debit: typed(debit),
    credit: typed(credit),
  }));
  const { lines, add, bound, removeButton } = useLines('Line', first ?? [BLANK, BLANK], 2);
  const total = (side: 'debit' | 'credit') =>
    totalTyped(
      lines.map((line) => line[side]),
      currency,
    );
  const gap = total('debit') - total('credit');
  // A bank or card account changes only through its statements.
  const open = accounts.filter(({ kind }) => !kind || kind === 'loan');

  const save = ({ date = '', memo = '', reverse, and_later }: Filled) => {
    const given = {
      date,
      memo,
      reverse: reverse !== undefined,
      lines: lines.map(({ account, payee, debit, credit }) => ({
        account,
        payee: payee.trim() || undefined,
        debit: requireAmount(debit, currency),
        credit: requireAmount(credit, currency),
      })),
    };
    return entry && purpose === 'edit'
      ? submit('gl_update_entry', { ...given, entry_id: entry.id, and_later: and_later !== undefined })
      : submit('gl_record_entry', { ...given, currency });
  };

  return (
    <FormDialog
      title={TITLES[purpose]}
      verb={purpose === 'edit' ? 'Save' : 'Record'}
      onSubmit={save}
      onClose={onClose}
    >
      <InputField
        label="Date"
        name="date"
        type="date"
        defaultValue={purpose === 'edit' ? entry?.date : undefined}
        required
      />
      <InputField label="Memo" name="memo" defaultValue={entry?.memo} required />
      <InputField
        label="Reverse it"
        hint="On the first of the next month, as for an accrual."
        name="reverse"
        type="checkbox"
        defaultChecked={Boolean(entry?.reversed_on) && !entry?.void}
      />
      {purpose === 'edit' && hasLater && <LaterField />}
      <div className="form-lines entry-lines">
        {lines.map((_, index) => (
          <div key={index} className="row">
            <CategorySelect className="grow" required accounts={open} {...bound(index, 'account')} />
            <input placeholder="Payee" list={names} {...bound(index, 'payee')} />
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
      <PayeeNames space={space} id={names} />
    </FormDialog>
  );
}
